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
    /// `Q`: up and to the left (hex, or a square's diagonal).
    UpLeft = b'Q',
    /// `W`: up and to the right (hex, or a square's diagonal).
    UpRight = b'W',
    /// `Z`: down and to the left (hex, or a square's diagonal).
    DownLeft = b'Z',
    /// `X`: down and to the right (hex, or a square's diagonal).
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
    /// `-`: to the layer before.
    LayerBefore = b'-',
    /// `+`: to the layer after.
    LayerAfter = b'+',
    /// `1`: two up and one right (knight).
    Knight1 = KNIGHT | b'1',
    /// `2`: one up and two right (knight).
    Knight2 = KNIGHT | b'2',
    /// `3`: one down and two right (knight).
    Knight3 = KNIGHT | b'3',
    /// `4`: two down and one right (knight).
    Knight4 = KNIGHT | b'4',
    /// `5`: two down and one left (knight).
    Knight5 = KNIGHT | b'5',
    /// `6`: one down and two left (knight).
    Knight6 = KNIGHT | b'6',
    /// `7`: one up and two left (knight).
    Knight7 = KNIGHT | b'7',
    /// `8`: two up and one left (knight).
    Knight8 = KNIGHT | b'8',
}

/// A knight's moves share their digits with the polar ones. This bit, which no letter has, tells them apart.
const KNIGHT: u8 = 0x80;

use Move::*;

impl Move {
    pub(crate) const SQUARE: [Move; 4] = [Up, Down, Left, Right];
    pub(crate) const HEX: [Move; 6] = [UpLeft, UpRight, DownLeft, DownRight, Left, Right];
    pub(crate) const POLAR: [Move; 9] = [In, Anticlockwise, Clockwise, Out, Out2, Out3, Out4, Out5, Out6];

    /// The ASCII letter or digit that stands for this move.
    #[inline]
    pub const fn letter(self) -> char {
        (self as u8 & !KNIGHT) as char
    }

    /// The layers, rows and columns that this move adds among squares. A polar move has none.
    ///
    /// ```
    /// assert_eq!(mazekit_grid::Move::Knight1.offset(), Some([0, -2, 1]));
    /// ```
    pub const fn offset(self) -> Option<[isize; 3]> {
        Some(match self {
            Up => [0, -1, 0],
            Down => [0, 1, 0],
            Left => [0, 0, -1],
            Right => [0, 0, 1],
            UpLeft => [0, -1, -1],
            UpRight => [0, -1, 1],
            DownLeft => [0, 1, -1],
            DownRight => [0, 1, 1],
            LayerBefore => [-1, 0, 0],
            LayerAfter => [1, 0, 0],
            Knight1 => [0, -2, 1],
            Knight2 => [0, -1, 2],
            Knight3 => [0, 1, 2],
            Knight4 => [0, 2, 1],
            Knight5 => [0, 2, -1],
            Knight6 => [0, 1, -2],
            Knight7 => [0, -1, -2],
            Knight8 => [0, -2, -1],
            _ => return None,
        })
    }

    /// The move through a side that a letter of either case stands for. A digit is a polar move.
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
