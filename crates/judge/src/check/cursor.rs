//! A place in an output, and the small things that can be read there.

use crate::lines::around;
use crate::problem::Comparison;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'t> {
    text: &'t [u8],
    pub(super) at: usize,
    /// Whether any run of spaces and line breaks is as good as any other.
    by_tokens: bool,
}

impl<'t> Cursor<'t> {
    pub(super) fn new(text: &'t [u8], compare: Comparison) -> Self {
        let this = Self { text: text.trim_ascii_end(), at: 0, by_tokens: compare == Comparison::Tokens };
        if this.by_tokens { this.run(|byte| byte.is_ascii_whitespace()).1 } else { this }
    }

    /// Passes the white space between two tokens, unless this is the middle of one.
    fn gap(self) -> Option<Self> {
        let after = self.run(|byte| byte.is_ascii_whitespace()).1;
        (after.is_at_end() || self.text[..after.at].last().is_none_or(u8::is_ascii_whitespace))
            .then_some(after)
    }

    pub(super) fn rest(self) -> &'t [u8] {
        &self.text[self.at..]
    }

    pub(super) fn is_at_end(self) -> bool {
        self.rest().is_empty()
    }

    fn after(self, bytes: usize) -> Self {
        Self { at: self.at + bytes, ..self }
    }

    /// This line's number and column, from 1, and the whole line.
    pub(super) fn line(self) -> (usize, usize, &'t [u8]) {
        let (line, start, end) = around(self.text, self.at);
        let column = String::from_utf8_lossy(&self.text[start..self.at]).chars().count() + 1;
        (line, column, &self.text[start..end])
    }

    /// The next line that is not empty, with its number.
    pub(super) fn next_text(self) -> (usize, &'t [u8]) {
        let (line, _, text) = self.after(self.rest().len() - self.rest().trim_ascii_start().len()).line();
        (line, text)
    }

    /// Passes spaces and the line's end. The output's end stands for any number of them.
    pub(super) fn line_end(self) -> Option<Self> {
        if self.by_tokens {
            return self.gap();
        }
        let spaces = self.rest().iter().take_while(|byte| matches!(byte, b' ' | b'\t' | b'\r')).count();
        match self.rest().get(spaces) {
            Some(b'\n') => Some(self.after(spaces + 1)),
            Some(_) => None,
            None => Some(self.after(spaces)),
        }
    }

    /// Passes exactly this text, but for spaces at the ends of lines.
    pub(super) fn text(self, text: &str) -> Option<Self> {
        text.bytes().try_fold(self, |cursor, byte| match byte {
            _ if cursor.by_tokens && byte.is_ascii_whitespace() => cursor.gap(),
            b'\n' => cursor.line_end(),
            _ if cursor.rest().first() == Some(&byte) => Some(cursor.after(1)),
            b' ' | b'\t' | b'\r' => cursor.line_end().map(|_| cursor),
            _ => None,
        })
    }

    /// Passes a whole number, written as programs print them: no `+` and no leading zero.
    pub(super) fn number(self) -> Option<(i64, Self)> {
        let sign = usize::from(self.rest().starts_with(b"-"));
        let (digits, after) = self.after(sign).run(|byte| byte.is_ascii_digit());
        if digits.starts_with(b"0") && digits.len() + sign > 1 {
            return None;
        }
        Some((str::from_utf8(&self.text[self.at..after.at]).ok()?.parse().ok()?, after))
    }

    /// Passes every byte for which `belongs` holds.
    pub(super) fn run(self, belongs: impl Fn(u8) -> bool) -> (&'t [u8], Self) {
        let len = self.rest().iter().take_while(|&&byte| belongs(byte)).count();
        (&self.rest()[..len], self.after(len))
    }
}
