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
    /// Which of those that line has, in a few words such as "CRLF".
    pub untidiness: Option<&'static str>,
}

impl Problem {
    /// Holds an input to the problem's layout, line by line, and to its limits and promises.
    ///
    /// # Errors
    /// The first thing that it does not keep. If the source fails, the error has that as its
    /// [`source`](std::error::Error::source).
    pub fn validate(&self, source: impl Read, name: &str) -> Result<Valid, ReadError> {
        self.validated(source, name).map(|(_, valid)| valid)
    }

    pub(crate) fn validated(&self, source: impl Read, name: &str) -> Result<(Test<'_>, Valid), ReadError> {
        let mut copying = Copying { source, copy: Vec::new() };
        let test = self.read_and_solve(&mut copying, name)?;
        let (cases, is_stated) = (test.levels.len(), self.input.size != SizeLine::Any);
        let mut text = Vec::new();
        let decoded = mazekit_formats::decode_text(&copying.copy[..]).read_to_end(&mut text);
        decoded.map_err(|error| ReadError::io(name, error))?;
        let mut lines = Lines { name, text: if is_stated { &text } else { &[] }, at: 0, is_stated };

        lines.expect(self.input.opening(cases).as_bytes())?;
        let mut tiles = 0;
        for (nth, (level, found)) in test.levels.iter().zip(&test.solutions).enumerate() {
            let (start, mut wanted) = (lines.skip_empty(), Vec::new());
            self.input.write_case(level, &mut wanted);
            lines.expect(&wanted)?;
            let too_many = (nth == self.limits.cases.most)
                .then(|| (TooLarge, format!("is one too many: the cases may number {}", self.limits.cases)));
            tiles += level.index_count();
            let too_large = (tiles > self.limits.tiles).then(|| {
                (TooLarge, format!("brings the tiles to {tiles}, but they may number {}", self.limits.tiles))
            });
            if let Some((kind, breach)) =
                too_many.or_else(|| self.breach(level, found, self.promises.route)).or(too_large)
            {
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
        let untidy = if is_stated {
            first_untidiness(&copying.copy, &test.input())
        } else {
            first_untidiness(&copying.copy, &tidied(&text))
        };
        let (untidy_line, untidiness) = untidy.unzip();
        Ok((test, Valid { cases, untidy_line, untidiness }))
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
        for wanted in wanted
            .split_inclusive(|&byte| byte == b'\n')
            .filter(|&line| line != b"\n")
            .take(if self.is_stated { usize::MAX } else { 0 })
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

/// A text with single spaces, no empty lines and a newline after each line.
fn tidied(text: &[u8]) -> Vec<u8> {
    let lines = text.split(|byte| b"\r\n".contains(byte)).map(|line| Vec::from_iter(words(line)).join(&b' '));
    lines.filter(|line| !line.is_empty()).flat_map(|line| line.into_iter().chain([b'\n'])).collect()
}

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The line, from 1, in which a text first differs from a tidy one of the same words, and how.
fn first_untidiness(text: &[u8], tidy: &[u8]) -> Option<(usize, &'static str)> {
    let shared = text.iter().zip(tidy).take_while(|(this, that)| this == that).count();
    let begins_line = shared == 0 || text[shared - 1] == b'\n';
    let what = match (&text[shared..], tidy.get(shared)) {
        ([], None) => return None,
        ([0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..], _) => "a byte order mark",
        ([b'\r', b'\n', ..], _) => "CRLF",
        ([b'\r', ..], _) => "a carriage return",
        ([b'\t', ..], _) => "a tab",
        ([b' ', ..], _) => "a stray space",
        ([b'\n', ..], _) if begins_line => "an empty line",
        (_, Some(b'\n')) if begins_line => "a missing empty line",
        ([], _) => "a missing newline",
        _ => "a stray character",
    };
    Some((crate::lines::around(text, shared).0, what))
}
