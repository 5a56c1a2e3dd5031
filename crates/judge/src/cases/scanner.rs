//! Reads characters from a source, and never further than they are asked for, so that someone who types
//! a case gets its answer at once.

use std::fmt::Display;
use std::io::{self, Read};

use mazekit_error::{ErrorKind, Location};
use mazekit_formats::ReadError;

use crate::error::in_file;

const CAPACITY: usize = 1 << 16;
/// How much of the current line is kept, to show in a message.
const KEPT: usize = 1 << 12;

pub(super) struct Scanner<'a> {
    source: Box<dyn Read + 'a>,
    name: String,
    buffer: Box<[u8]>,
    at: usize,
    end: usize,
    has_ended: bool,
    /// How many whole lines have left the buffer, and how many bytes of the line that it now begins with.
    dropped: (usize, usize),
}

/// A character as if typed on an ASCII keyboard, and the bytes it really took.
pub(super) type Peeked = (char, usize);

impl<'a> Scanner<'a> {
    pub(super) fn new(source: impl Read + 'a, name: String) -> Self {
        let (source, buffer) = (Box::new(mazekit_formats::decode_text(source)), vec![0; CAPACITY].into());
        Self { source, name, buffer, at: 0, end: 0, has_ended: false, dropped: (0, 0) }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// What can be had without waiting.
    #[inline]
    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    #[inline]
    pub(super) fn skip(&mut self, bytes: usize) {
        self.at += bytes;
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Result<Option<Peeked>, ReadError> {
        match self.buffered().first() {
            Some(&byte) if byte.is_ascii() => Ok(Some((byte.into(), 1))),
            _ => self.peek_slowly(),
        }
    }

    #[cold]
    fn peek_slowly(&mut self) -> Result<Option<Peeked>, ReadError> {
        let width = |bytes: &[u8]| bytes.first().map_or(1, |first| first.leading_ones().clamp(1, 4) as usize);
        while self.buffered().len() < width(self.buffered()) && !self.has_ended {
            self.refill()?;
        }
        let bytes = self.buffered();
        let Some(chunk) = bytes[..bytes.len().min(4)].utf8_chunks().next() else { return Ok(None) };
        Ok(Some(match chunk.valid().chars().next() {
            Some(wide @ '！'..='～') => (char::from((u32::from(wide) - 0xFEE0) as u8), wide.len_utf8()),
            Some(symbol) => (symbol, symbol.len_utf8()),
            None => (char::REPLACEMENT_CHARACTER, 1),
        }))
    }

    /// Reads on until the buffer holds the rest of this line or this many bytes, if it has the room.
    pub(super) fn await_line(&mut self, bytes: usize) -> Result<(), ReadError> {
        let bytes = bytes.min(CAPACITY - KEPT);
        while self.buffered().len() < bytes
            && !self.has_ended
            && memchr::memchr(b'\n', self.buffered()).is_none()
        {
            self.refill()?;
        }
        Ok(())
    }

    fn refill(&mut self) -> Result<(), ReadError> {
        // Keeping the last line that has text lets "the input ends" point at it.
        let text = self.buffer[..self.at].trim_ascii_end();
        let line_start = memchr::memrchr(b'\n', text).map_or(0, |newline| newline + 1);
        let cut = line_start.max(self.at.saturating_sub(KEPT));
        let (line, start, _) = crate::lines::around(&self.buffer[..cut], cut);
        self.dropped = (self.dropped.0 + line - 1, cut - start + if line == 1 { self.dropped.1 } else { 0 });
        self.buffer.copy_within(cut..self.end, 0);
        (self.at, self.end) = (self.at - cut, self.end - cut);
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(read) => (self.end, self.has_ended) = (self.end + read, read == 0),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(ReadError::io(&self.name, error)),
        }
        Ok(())
    }

    /// An error at the next character.
    #[cold]
    pub(super) fn fault(&self, kind: ErrorKind, cause: impl Display) -> ReadError {
        self.fault_at(kind, self.at, cause)
    }

    /// An error at the start of the last word read.
    #[cold]
    pub(super) fn fault_in_last_word(&self, kind: ErrorKind, cause: impl Display) -> ReadError {
        let before = self.buffer[..self.at].trim_ascii_end();
        self.fault_at(kind, before.iter().rposition(u8::is_ascii_whitespace).map_or(0, |gap| gap + 1), cause)
    }

    /// An error just after the last word read.
    #[cold]
    pub(super) fn fault_at_end(&self, kind: ErrorKind, cause: impl Display) -> ReadError {
        self.fault_at(kind, self.buffer[..self.at].trim_ascii_end().len(), cause)
    }

    fn fault_at(&self, kind: ErrorKind, offset: usize, cause: impl Display) -> ReadError {
        let (line, start, end) = crate::lines::around(&self.buffer[..self.end], offset);
        let (lost, line) = (if line == 1 { self.dropped.1 } else { 0 }, self.dropped.0 + line);
        if lost > 0 {
            // The start of the line is gone, so it cannot be quoted, and the column counts bytes.
            let location = Location::file(&self.name).at(line, lost + offset + 1);
            return ReadError::new(kind, location, cause.to_string());
        }
        in_file(kind, &self.name, cause).in_line(line, &self.buffer[start..end], offset - start)
    }
}
