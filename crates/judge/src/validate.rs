//! Checks an input file against a problem's layout, limits and promises.

use std::io::{self, Read};

use mazekit_error::ErrorKind::{self, Malformed, TooLarge};
use mazekit_formats::ReadError;

use crate::error::in_file;
use crate::problem::SizeLine;
use crate::{Problem, Test};

/// An input that keeps its problem's layout, limits and promises.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Valid {
    /// How many cases it holds.
    pub cases: usize,
    /// The first line whose bytes a strict reader may trip over: by a byte order mark, a carriage
    /// return, spare spaces, being empty or lacking its newline.
    pub untidy_line: Option<usize>,
}

impl Problem {
    /// Holds an input to the problem's layout, line by line, and to its limits and promises.
    ///
    /// # Errors
    /// The first thing that it does not keep. If the source fails, the error has that as its
    /// [`source`](std::error::Error::source).
    pub fn validate(&self, source: impl Read, name: &str) -> Result<Valid, ReadError> {
        let mut copying = Copying { source, copy: Vec::new() };
        let test = Test::new(self, self.read_all(&mut copying, name)?, "");
        let (cases, is_stated) = (test.mazes.len(), self.input.size != SizeLine::Any);
        let mut text = Vec::new();
        let decoded = mazekit_formats::decode_text(&copying.copy[..]).read_to_end(&mut text);
        decoded.map_err(|error| ReadError::io(name, error))?;
        let mut lines = Lines { name, text: if is_stated { &text } else { &[] }, at: 0, is_stated };

        lines.expect(self.input.opening(cases).as_bytes())?;
        for (nth, (maze, route)) in test.mazes.iter().zip(&test.routes).enumerate() {
            let (start, mut wanted) = (lines.skip_empty(), Vec::new());
            self.input.write_case(maze, &mut wanted);
            lines.expect(&wanted)?;
            let too_many = (nth == self.limits.cases.most)
                .then(|| (TooLarge, format!("is one too many: the cases may number {}", self.limits.cases)));
            if let Some((kind, breach)) = too_many.or_else(|| self.breach(maze, route.as_ref())) {
                return Err(lines.fault(kind, start, format!("case {} {breach}", nth + 1)));
            }
        }
        lines.expect(self.input.closing().as_bytes())?;
        if lines.skip_empty() < lines.text.len() {
            let cause = "this problem's input ends after the last maze";
            return Err(lines.fault(Malformed, lines.at, cause.into()));
        }
        if cases < self.limits.cases.least {
            let cause = format!("the cases number {cases}, but may number {}", self.limits.cases);
            return Err(in_file(Malformed, name, cause));
        }
        Ok(Valid { cases, untidy_line: first_difference(&copying.copy, &test.input()).filter(|_| is_stated) })
    }
}

/// Keeps what is read, so that an input is refused at its first fault and not after its last byte.
struct Copying<R> {
    source: R,
    copy: Vec<u8>,
}

impl<R: Read> Read for Copying<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.source.read(buffer)?;
        self.copy.extend_from_slice(&buffer[..read]);
        Ok(read)
    }
}

/// Compares an input with the one we would write, word by word and line by line.
struct Lines<'a> {
    name: &'a str,
    text: &'a [u8],
    at: usize,
    /// Without a stated layout there is nothing to compare.
    is_stated: bool,
}

impl Lines<'_> {
    fn skip_empty(&mut self) -> usize {
        self.at = self.text.len() - self.text[self.at..].trim_ascii_start().len();
        self.at
    }

    fn expect(&mut self, wanted: &[u8]) -> Result<(), ReadError> {
        fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
            line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
        }
        for wanted in
            wanted.split_inclusive(|&byte| byte == b'\n').take(if self.is_stated { usize::MAX } else { 0 })
        {
            let rest = &self.text[self.skip_empty()..];
            let line = &rest[..memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
            if !words(line).eq(words(wanted)) {
                let shown = crate::lines::quoted(wanted);
                let cause = format!("in this problem's layout, this line is {shown}");
                return Err(self.fault(Malformed, self.at, cause));
            }
            self.at += line.len();
        }
        Ok(())
    }

    fn fault(&self, kind: ErrorKind, offset: usize, cause: String) -> ReadError {
        if self.is_stated {
            crate::lines::fault(kind, self.text, self.name, offset, cause)
        } else {
            in_file(kind, self.name, cause)
        }
    }
}

/// The line, from 1, in which two texts first differ.
fn first_difference(text: &[u8], other: &[u8]) -> Option<usize> {
    let shared = text.iter().zip(other).take_while(|(this, that)| this == that).count();
    (text != other).then(|| crate::lines::around(text, shared).0)
}
