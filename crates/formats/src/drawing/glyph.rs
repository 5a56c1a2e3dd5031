//! What each character of a drawing draws. A glyph's *arms* are the directions in which lines leave
//! its middle. A *post* is a glyph where walls meet, and a *rule* is a line of text that holds posts.

use crate::symbol::chars;

/// The arms of a glyph, as bits.
pub(super) const UP: u8 = 1;
pub(super) const DOWN: u8 = 2;
pub(super) const LEFT: u8 = 4;
pub(super) const RIGHT: u8 = 8;
pub(super) const UPRIGHT: u8 = UP | DOWN;
pub(super) const ACROSS: u8 = LEFT | RIGHT;

/// The light box glyph for each set of arms.
pub(super) const LIGHT: [char; 16] =
    ['·', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The arms of U+2500 to U+257F, a hexadecimal digit each. The three diagonals have none.
const BOX_ARMS: &[u8; 128] = b"\
    cc33cc33cc33aaaa666699995555bbbbbbbb77777777eeeeeeeeddddddddffff\
    ffffffffffffcc33c3aaa666999555bbb777eeedddfffa65900041824182c3c3";

/// The family of characters that a drawing is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineStyle {
    /// `-` and `|` between posts of this character.
    Posts(char),
    Boxes,
    Underscores,
}

impl LineStyle {
    pub(super) fn arms(self, glyph: char) -> u8 {
        match (self, glyph) {
            (Self::Boxes, '─'..='╿') => {
                char::from(BOX_ARMS[glyph as usize - '─' as usize]).to_digit(16).unwrap_or(0) as u8
            }
            (Self::Boxes, _) => 0,
            (_, '|' | '│' | '¦') => UPRIGHT,
            (Self::Posts(_), '-' | '–' | '—' | '─' | '=') | (Self::Posts('+') | Self::Underscores, '_') => {
                ACROSS
            }
            _ => 0,
        }
    }

    /// Whether walls meet or end at this glyph, if it is on a line of posts.
    pub(super) fn is_post(self, glyph: char) -> bool {
        match self {
            Self::Posts('.') => matches!(glyph, '.' | ':' | '\''),
            Self::Posts(post) => glyph == post,
            Self::Boxes => glyph == LIGHT[0] || !matches!(self.arms(glyph), 0 | UPRIGHT | ACROSS),
            Self::Underscores => false,
        }
    }

    /// Whether a line runs between rows of cells.
    pub(super) fn is_rule(self, line: &[char]) -> bool {
        let starts_with_post =
            || line.iter().find(|glyph| !glyph.is_whitespace()).is_some_and(|&glyph| self.is_post(glyph));
        match self {
            Self::Posts('+') => line.contains(&'+'),
            Self::Posts(_) => {
                let joins = |a, b| self.is_post(a) && self.arms(b) == ACROSS;
                starts_with_post()
                    || line.windows(2).any(|pair| joins(pair[0], pair[1]) || joins(pair[1], pair[0]))
            }
            _ => line.iter().any(|&glyph| self.arms(glyph) & ACROSS != 0 || self.is_post(glyph)),
        }
    }
}

/// Whether a glyph fills a place that is no part of the maze.
pub(super) fn is_fill(glyph: char) -> bool {
    matches!(glyph, '#' | '░' | '▒' | '▓' | '█')
}

/// Fills `line` with the characters of `text`. The dashes of an arrow such as `-->` are no wall, so
/// they become blanks.
pub(super) fn decode<'a>(text: &[u8], line: &'a mut Vec<char>) -> &'a [char] {
    line.clear();
    line.extend(chars(text).map(|(_, glyph)| glyph));
    if memchr::memchr2(b'<', b'>', text).is_some() {
        for run in line.chunk_by_mut(|&a, &b| matches!((a, b), ('-', '-' | '>') | ('<', '-'))) {
            if run.first() == Some(&'<') || run.last() == Some(&'>') {
                run.iter_mut().filter(|glyph| **glyph == '-').for_each(|glyph| *glyph = ' ');
            }
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weight_of_line_has_the_light_one_s_arms() {
        let arms =
            |glyphs: &str| glyphs.chars().map(|glyph| LineStyle::Boxes.arms(glyph)).collect::<Vec<_>>();
        assert_eq!(arms(&String::from_iter(LIGHT)), Vec::from_iter(0..16));
        assert_eq!(arms(" ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"), Vec::from_iter(0..16));
        assert_eq!(arms("║╝╗╣╚╔╠═╩╦╬╭╮╯╰"), arms("│┘┐┤└┌├─┴┬┼┌┐┘└"));
    }
}
