//! [`Move`]: the steps between neighbouring places, and their letters.

use std::fmt;

/// One step to a neighbouring place. Each move has one letter, so a route is a plain string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
#[non_exhaustive]
pub enum Move {
    /// `U`: to the row above (square, triangle).
    Up = b'U',
    /// `D`: to the row below (square, triangle).
    Down = b'D',
    /// `L`: back along the row (square, hex, triangle).
    Left = b'L',
    /// `R`: forward along the row (square, hex, triangle).
    Right = b'R',
    /// `Q`: up and to the left (hex).
    UpLeft = b'Q',
    /// `W`: up and to the right (hex).
    UpRight = b'W',
    /// `Z`: down and to the left (hex).
    DownLeft = b'Z',
    /// `X`: down and to the right (hex).
    DownRight = b'X',
    /// `I`: towards the centre (polar).
    In = b'I',
    /// `A`: anticlockwise along the ring (polar).
    Anticlockwise = b'A',
    /// `C`: clockwise along the ring (polar).
    Clockwise = b'C',
    /// `O`: outwards, to the first such neighbour counting clockwise (polar).
    Out = b'O',
    /// `2`: outwards, to the second such neighbour (polar).
    Out2 = b'2',
    /// `3`: from the centre to its third neighbour (polar).
    Out3 = b'3',
    /// `4`: from the centre to its fourth neighbour (polar).
    Out4 = b'4',
    /// `5`: from the centre to its fifth neighbour (polar).
    Out5 = b'5',
    /// `6`: from the centre to its sixth neighbour (polar).
    Out6 = b'6',
}

use Move::*;

impl Move {
    pub(crate) const SQUARE: [Move; 4] = [Up, Down, Left, Right];
    pub(crate) const HEX: [Move; 6] = [UpLeft, UpRight, DownLeft, DownRight, Left, Right];
    pub(crate) const POLAR: [Move; 9] = [In, Anticlockwise, Clockwise, Out, Out2, Out3, Out4, Out5, Out6];

    /// The ASCII letter or digit that stands for this move.
    #[inline]
    pub const fn letter(self) -> char {
        self as u8 as char
    }

    /// The move that a letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        let all = Self::SQUARE.into_iter().chain(Self::HEX).chain(Self::POLAR);
        all.into_iter().find(|step| step.letter().eq_ignore_ascii_case(&letter))
    }
}

/// Prints the move's letter.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
