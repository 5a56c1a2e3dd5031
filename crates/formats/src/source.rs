//! Reads a file as lines, with any amount of look-ahead. It reads only when it has to, so that a
//! terminal or a pipe is never waited on for input that is not needed yet.
//!
//! Bytes are *held* from when they are read until they are *passed*, and can be looked at in between.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::sync::Arc;

use crate::ReadError;
use crate::error::Cause;
use crate::symbol::is_blank;

/// How many bytes are asked for at a time. It is large enough to need few system calls, and small
/// enough that the bytes are still in the cache when they are parsed.
const CHUNK: usize = 1 << 16;

/// The most that is ever held at once. It fits the largest maze as one line of `0, 1, …`.
const MOST_HELD: u64 = 1 << 32;

/// Wraps a source of text so that it yields UTF-8 with no byte order mark, as every reader here
/// does with its own.
///
/// UTF-16 is told by its byte order mark, and converted. Any other bytes pass through unchecked, so
/// the result need not be valid UTF-8. Reading from it fails only if `source` does.
///
/// ```
/// let utf_16 = b"\xff\xfe0\0 \x001\0";
/// assert_eq!(std::io::read_to_string(mazekit_formats::decode_text(&utf_16[..]))?, "0 1");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn decode_text(source: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Where a line lies in its file. It can be looked at until the source has passed it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) number: usize,
    start: u64,
    end: u64,
    next: u64,
}

/// A regular file, which never keeps a reader waiting and can be read out of turn.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix reads out of turn"))]
pub(crate) struct SourceFile {
    pub(crate) file: Arc<File>,
    /// Where the source begins in the file.
    first: u64,
    len: u64,
    pub(crate) threads: usize,
}

impl SourceFile {
    pub(crate) fn new(mut file: Arc<File>, threads: usize) -> Option<Self> {
        let len = file.metadata().ok().filter(|about| about.is_file())?.len();
        Some(Self { first: file.stream_position().ok()?, file, len, threads })
    }
}

pub(crate) struct Source<'a> {
    /// The file that `inner` reads, if it is known.
    pub(crate) file: Option<SourceFile>,
    inner: Box<dyn Read + 'a>,
    name: String,
    buffer: Vec<u8>,
    filled: usize,
    /// The file offset of the buffer's first byte.
    base: u64,
    /// Everything before this file offset has been passed.
    cursor: u64,
    /// The number of the line at the cursor.
    number: usize,
    ended: bool,
    /// The line at the cursor with the offset of its rest, if its start has been passed. It stays held
    /// whole, so that an error can quote it.
    begun: Option<(Line, usize)>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(inner: impl Read + 'a, name: String) -> Self {
        let (inner, buffer) = (Box::new(inner), Vec::new());
        Self {
            file: None,
            inner,
            name,
            buffer,
            filled: 0,
            base: 0,
            cursor: 0,
            number: 1,
            ended: false,
            begun: None,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// From here on, reads the source as text in any Unicode encoding.
    pub(crate) fn start_decoding(&mut self) {
        let read_already = io::Cursor::new(self.held().to_vec());
        let inner = std::mem::replace(&mut self.inner, Box::new(io::empty()));
        // A terminal would wait for a second end of file.
        let unread = inner.take(if self.ended { 0 } else { u64::MAX });
        self.inner = Box::new(decode_text(read_already.chain(unread)));
        (self.filled, self.base, self.ended) = (0, self.cursor, false);
    }

    /// What has been read and not yet passed.
    #[inline]
    pub(crate) fn held(&self) -> &[u8] {
        self.held_from(self.cursor)
    }

    #[inline]
    fn held_from(&self, offset: u64) -> &[u8] {
        &self.buffer[(offset - self.base) as usize..self.filled]
    }

    /// Reads until `len` bytes are held or the source ends, and gives all that are held.
    pub(crate) fn hold(&mut self, len: usize) -> Result<&[u8], ReadError> {
        while self.held().len() < len && self.read_more()? {}
        Ok(self.held())
    }

    /// What is held, which in a regular file is first made up to `len` bytes if it can be. A failure shows at
    /// the next read.
    #[inline]
    pub(crate) fn held_ahead(&mut self, len: usize) -> &[u8] {
        if self.held().len() < len && self.file.is_some() {
            _ = self.read_more();
        }
        self.held()
    }

    /// The offsets in the file of all that has not been passed, if its bytes come through unchanged.
    #[cfg(unix)]
    pub(crate) fn rest_of_file(&mut self) -> Option<std::ops::Range<u64>> {
        let SourceFile { file, first, len, .. } = self.file.as_mut()?;
        // A decoder that drops or converts bytes, or keeps any back, has taken more than it has given.
        let is_unchanged = file.stream_position().ok()? == *first + self.base + self.filled as u64;
        is_unchanged.then_some(*first + self.cursor..*len)
    }

    /// Passes bytes of [the rest of the file](Self::rest_of_file), held or not, in which this many lines end.
    #[cfg(unix)]
    pub(crate) fn pass_in_file(&mut self, bytes: u64, lines: usize) -> Result<(), ReadError> {
        (self.cursor, self.number) = (self.cursor + bytes, self.number + lines);
        if let Some(SourceFile { file, first, .. }) = &mut self.file
            && self.cursor > self.base + self.filled as u64
        {
            (self.base, self.filled) = (self.cursor, 0);
            file.seek(io::SeekFrom::Start(*first + self.cursor))
                .map_err(|error| ReadError::io(&self.name, error))?;
        }
        Ok(())
    }

    /// Reads once more if the first line is not yet held whole, and gives all that is held.
    pub(crate) fn hold_line(&mut self, usual_len: usize) -> Result<&[u8], ReadError> {
        let is_partial = |held: &[u8]| held.len() < usual_len && !held.contains(&b'\n');
        if is_partial(self.held()) {
            self.read_more()?;
        }
        Ok(self.held())
    }

    /// Passes held bytes, in which this many lines end.
    #[inline]
    pub(crate) fn pass_bytes(&mut self, bytes: usize, lines: usize) {
        self.cursor += bytes as u64;
        self.number += lines;
    }

    /// Passes this line and all before it.
    pub(crate) fn pass(&mut self, line: Line) {
        (self.cursor, self.number, self.begun) = (line.next, line.number + 1, None);
    }

    /// Passes all before byte `offset` of this line.
    pub(crate) fn pass_to(&mut self, line: Line, offset: usize) {
        (self.cursor, self.number, self.begun) = (line.start, line.number, Some((line, offset)));
    }

    /// Passes a line that has been begun, if the rest of it `is_spent`.
    pub(crate) fn pass_rest_if(&mut self, is_spent: impl Fn(&[u8]) -> bool) {
        if let Some((line, _)) = self.begun.filter(|&(line, _)| is_spent(self.rest(line))) {
            self.pass(line);
        }
    }

    #[inline]
    pub(crate) fn is_inside_line(&self) -> bool {
        self.begun.is_some()
    }

    /// The offset of what has not been passed of this line.
    pub(crate) fn start_in(&self, line: Line) -> usize {
        self.begun.filter(|(begun, _)| begun.start == line.start).map_or(0, |(_, offset)| offset)
    }

    /// What has not been passed of this line.
    pub(crate) fn rest(&self, line: Line) -> &[u8] {
        &self.text(line)[self.start_in(line)..]
    }

    /// What has been read beyond this line.
    pub(crate) fn held_after(&self, line: Line) -> &[u8] {
        self.held_from(line.next)
    }

    /// Reads on from the cursor without passing anything.
    pub(crate) fn look_ahead(&mut self) -> impl Read {
        LookAhead { source: self, offset: 0 }
    }

    /// The first line that has not been passed whole.
    pub(crate) fn line(&mut self) -> Result<Option<Line>, ReadError> {
        match self.begun {
            Some((line, _)) => Ok(Some(line)),
            None => self.line_at(self.cursor, self.number),
        }
    }

    pub(crate) fn line_after(&mut self, line: Line) -> Result<Option<Line>, ReadError> {
        self.line_at(line.next, line.number + 1)
    }

    /// Passes blank lines, and gives the next other one.
    pub(crate) fn filled_line(&mut self) -> Result<Option<Line>, ReadError> {
        self.line_unless(is_blank)
    }

    /// Passes blank lines, and tells whether `line` is the next other one.
    pub(crate) fn is_next_filled(&mut self, line: Line) -> Result<bool, ReadError> {
        Ok(self.filled_line()?.is_some_and(|next| next.number == line.number))
    }

    /// Passes lines for as long as what is left of each `is_spent`, and gives the next other one.
    pub(crate) fn line_unless(
        &mut self,
        is_spent: impl Fn(&[u8]) -> bool,
    ) -> Result<Option<Line>, ReadError> {
        loop {
            match self.line()? {
                Some(line) if is_spent(self.rest(line)) => self.pass(line),
                found => return Ok(found),
            }
        }
    }

    /// The next line after this one that is not blank.
    pub(crate) fn filled_line_after(&mut self, mut line: Line) -> Result<Option<Line>, ReadError> {
        loop {
            match self.line_after(line)? {
                Some(next) if is_blank(self.text(next)) => line = next,
                found => return Ok(found),
            }
        }
    }

    /// A line's bytes, without its ending.
    pub(crate) fn text(&self, line: Line) -> &[u8] {
        &self.held_from(line.start)[..(line.end - line.start) as usize]
    }

    /// The bytes from the cursor to the end of this line.
    pub(crate) fn text_through(&self, line: Line) -> &[u8] {
        &self.held()[..(line.end - self.cursor) as usize]
    }

    /// A line ends at LF, CRLF or a lone CR, or at the CRCRLF that Python's `csv` writes on Windows.
    fn line_at(&mut self, start: u64, number: usize) -> Result<Option<Line>, ReadError> {
        let mut end = start;
        loop {
            let unsearched = self.held_from(end);
            if let Some(len) = memchr::memchr2(b'\n', b'\r', unsearched) {
                end += len as u64;
                break;
            }
            end += unsearched.len() as u64;
            if !self.read_more()? {
                return Ok((end > start).then_some(Line { number, start, end, next: end }));
            }
        }
        // A CR at the end of the buffer may be the first part of a longer line ending.
        while matches!(self.held_from(end), b"\r" | b"\r\r") && self.read_more()? {}
        let ending = match self.held_from(end) {
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        Ok(Some(Line { number, start, end, next: end + ending }))
    }

    /// Reads once, and says whether anything came.
    fn read_more(&mut self) -> Result<bool, ReadError> {
        if self.ended {
            return Ok(false);
        }
        let passed = (self.cursor - self.base) as usize;
        // The held bytes move to the front only if at least as many were passed. Otherwise a long
        // look-ahead would copy the same bytes again and again.
        if passed >= self.filled - passed {
            self.buffer.copy_within(passed..self.filled, 0);
            (self.filled, self.base) = (self.filled - passed, self.cursor);
        }
        if self.held().len() as u64 > MOST_HELD {
            return Err(
                self.fail(Cause::too_large("one line, drawing, array or picture may take at most 4 GiB"))
            );
        }
        // Small files are common, so the first read is small too.
        let room = self.filled + if self.buffer.is_empty() { CHUNK / 16 } else { CHUNK };
        if self.buffer.len() < room {
            if self.buffer.try_reserve(room - self.buffer.len()).is_err() {
                return Err(self.fail(Cause::too_large(
                    "out of memory: one line, drawing, array or picture must fit in it",
                )));
            }
            self.buffer.resize(room, 0);
        }
        loop {
            match self.inner.read(&mut self.buffer[self.filled..room]) {
                Ok(len) => {
                    (self.filled, self.ended) = (self.filled + len, len == 0);
                    return Ok(!self.ended);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadError::io(&self.name, error)),
            }
        }
    }

    /// A fault of the file as a whole.
    pub(crate) fn fail(&self, cause: impl Into<Cause>) -> ReadError {
        cause.into().in_file(&self.name)
    }

    /// A fault at byte `offset` of a line.
    pub(crate) fn fail_in(&self, line: Line, offset: usize, cause: impl Into<Cause>) -> ReadError {
        self.fail(cause).in_line(line.number, self.text(line), offset)
    }

    /// A fault `offset` held bytes past the cursor.
    pub(crate) fn fail_ahead(&self, offset: usize, cause: impl Into<Cause>) -> ReadError {
        let (before, after) = self.held().split_at(offset);
        let start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |end| end + 1);
        let end = offset + memchr::memchr2(b'\n', b'\r', after).unwrap_or(after.len());
        let count = |ending| memchr::memchr_iter(ending, before).count();
        let lines = if before.contains(&b'\n') { count(b'\n') } else { count(b'\r') };
        self.fail(cause).in_line(self.number + lines, &self.held()[start..end], offset - start)
    }

    /// A fault of a line that is empty, or missing at the end of the file.
    pub(crate) fn fail_at(&self, number: usize, cause: impl Into<Cause>) -> ReadError {
        self.fail(cause).in_line(number, b"", 0)
    }

    /// A fault of the file's end, once everything has been passed.
    pub(crate) fn fail_at_end(&self, cause: impl Into<Cause>) -> ReadError {
        self.fail_at(self.number, cause)
    }
}

struct LookAhead<'s, 'a> {
    source: &'s mut Source<'a>,
    offset: usize,
}

impl Read for LookAhead<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let held = self.source.hold(self.offset + 1).map_err(io::Error::other)?;
        (&held[self.offset..]).read(buffer).inspect(|len| self.offset += len)
    }
}
