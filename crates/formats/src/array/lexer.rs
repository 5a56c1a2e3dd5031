//! Splits source code into tokens. It knows just enough of the syntax that JSON, C, Python and
//! similar languages share to find lists of tiles.

use crate::symbol::chars;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// Any opening bracket, and whether it follows a name, as in `maze[5]` or `range(5)`.
    Open {
        bracket: char,
        follows_name: bool,
    },
    Close,
    /// `=` or `:`.
    Assign,
    /// `#define`.
    Define,
    /// The end of a line, or `;`.
    Break,
    Word(&'a [u8]),
    /// What stands between quotes.
    Quoted(&'a [u8]),
}

impl Token<'_> {
    /// How many brackets are open after this token, if `depth` were before it.
    pub(super) fn depth_after(self, depth: usize) -> usize {
        match self {
            Self::Open { .. } => depth + 1,
            Self::Close => depth.saturating_sub(1),
            _ => depth,
        }
    }
}

/// The tokens of some text, with their byte offsets. Commas and comments are left out.
pub(super) fn tokens(text: &[u8]) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (offset, text.get(offset..).filter(|rest| !rest.is_empty())?);
            let (len, token) = first_token(rest, start.checked_sub(1).map(|before| text[before]));
            offset += len;
            if let Some(token) = token {
                return Some((start, token));
            }
        }
    })
}

/// The length of what `text` begins with, and its token if it has one.
fn first_token(text: &[u8], before: Option<u8>) -> (usize, Option<Token<'_>>) {
    let mut symbols = chars(text);
    let Some((_, first)) = symbols.next() else { return (text.len(), None) };
    let (len, second) = symbols.clone().next().unwrap_or((text.len(), '\n'));
    let line_len = || memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len());
    match (first, second) {
        (' ' | '\t' | ',', _) => (len, None),
        ('\n' | '\r' | ';', _) => (len, Some(Token::Break)),
        ('=' | ':', _) => (len, Some(Token::Assign)),
        (']' | '}' | ')', _) => (len, Some(Token::Close)),
        ('[' | '{' | '(', _) => {
            let follows_name = before.is_some_and(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            (len, Some(Token::Open { bracket: first, follows_name }))
        }
        ('/', '/') => (line_len(), None),
        ('/', '*') => (memchr::memmem::find(text, b"*/").map_or(text.len(), |end| end + 2), None),
        ('#', 'd') if text.starts_with(b"#define ") => (7, Some(Token::Define)),
        // Java prints a list of characters without quotes, so `#,` and `#]` are walls.
        ('#', _) if !matches!(second, ',' | ']' | '}') => (line_len(), None),
        ('"' | '\'', _) => {
            let end = closing_quote(&text[len..], first).map_or_else(line_len, |inside| len + inside);
            (
                chars(&text[end..]).nth(1).map_or(text.len(), |(next, _)| end + next),
                Some(Token::Quoted(&text[len..end])),
            )
        }
        _ => {
            let ends_word = |symbol| " \t\r\n,;=:[]{}()\"'/".contains(symbol);
            let end = symbols.find(|&(_, symbol)| ends_word(symbol)).map_or(text.len(), |(end, _)| end);
            (end, Some(Token::Word(&text[..end])))
        }
    }
}

/// Where the quote closes, if it does so on this line.
fn closing_quote(text: &[u8], quote: char) -> Option<usize> {
    let mut is_escaped = false;
    let (end, found) = chars(text).find(|&(_, symbol)| {
        let closes = symbol == quote && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        closes || matches!(symbol, '\n' | '\r')
    })?;
    (found == quote).then_some(end)
}
