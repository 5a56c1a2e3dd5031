//! The layout of a plain grid in text, as a value. It is guessed from the text or stated by a judge's
//! problem, and the strict reader obeys it either way.

use mazekit_grid::Layout;

use super::Spelling;
use crate::ReadError;
use crate::input::ReaderInput;
use crate::source::Line;

/// How the next maze is written. What its symbols stand for is in the [`Legend`](crate::tiles::Legend).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    /// Whether the number of mazes stands before the first.
    pub(super) is_counted: bool,
    pub(super) sizes: Sizes,
    pub(super) spelling: Spelling,
    /// A row with one tile more than this begins with its name.
    pub(super) named_columns: Option<usize>,
    /// Without a rule, the ends are looked for as in any other format.
    pub(super) ends: Option<EndsRule>,
    /// Where text may follow the rows, this is asked about each line that is unlike them.
    pub(super) is_footer: Option<FooterTest>,
}

pub(super) type FooterTest = fn(&mut ReaderInput, OddLine) -> Result<bool, ReadError>;

/// A line that is unlike the rows above it.
#[derive(Clone, Copy)]
pub(super) struct OddLine {
    pub(super) line: Line,
    pub(super) spelling: Spelling,
    /// Whether it holds nothing but tiles.
    pub(super) is_readable: bool,
    pub(super) follows_blank: bool,
}

/// What gives each maze its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sizes {
    /// `ROWS COLS` stands before it.
    RowsCols,
    /// `COLS ROWS` stands before it.
    ColsRows,
    /// The side of a square stands before it.
    Side,
    /// `LAYERS ROWS COLS` stands before it.
    Layers,
    /// The only maze has this size.
    Fixed(Layout),
    /// The only maze has a row on each line.
    #[default]
    Lines,
}

impl Sizes {
    pub(super) fn are_written(self) -> bool {
        !matches!(self, Self::Fixed(_) | Self::Lines)
    }
}

/// Where a problem's ends are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndsRule {
    /// Top left and bottom right.
    Corners,
    /// At symbols.
    Marks {
        /// The start's symbol.
        start: u8,
        /// The goal's symbol, if there is a goal.
        goal: Option<u8>,
    },
    /// At pairs of `row col` after the size.
    Header {
        /// The number of the first row and column.
        origin: usize,
    },
    /// At such pairs after the rows.
    Footer {
        /// The number of the first row and column.
        origin: usize,
    },
}

impl EndsRule {
    /// The symbols of the start and the goal, where they have one.
    pub fn marks(self) -> [Option<u8>; 2] {
        if let Self::Marks { start, goal } = self { [Some(start), goal] } else { [None; 2] }
    }
}

/// The layout that a judge's problem states. Line breaks do not matter in it, nor does letter case.
#[derive(Clone, Copy, Debug)]
pub struct StatedLayout {
    /// Whether the number of mazes stands before the first.
    pub is_counted: bool,
    /// Tiles that do not just fill a fixed size are read as [`Sizes::Lines`].
    pub sizes: Sizes,
    /// Without tiles, a maze is only its size and its ends, and is all floor.
    pub has_tiles: bool,
    /// Whether the problem parts its tiles. A maze may be packed all the same, but not half and half.
    pub is_spaced: bool,
    /// Whether a parted tile may be a number of several characters.
    pub has_numbers: bool,
    /// The wall and the floor, unless the options name others.
    pub symbols: Option<[u8; 2]>,
    /// The ends, unless the options give others.
    pub ends: EndsRule,
    /// Without a goal, a maze's goals repeat the starts that were read. That list may be empty, which its
    /// starts cannot.
    pub has_goal: bool,
    /// Whether the start's symbol, and the goal's, may stand more than once.
    pub may_repeat: [bool; 2],
}

impl StatedLayout {
    pub(super) fn dialect(self) -> Dialect {
        let Self { is_counted, sizes, is_spaced, has_numbers, symbols, ends, .. } = self;
        let has_semicolons =
            ends.marks().iter().flatten().chain(symbols.iter().flatten()).any(|&it| it == b';');
        let spelling = Spelling::Loose { is_spaced, has_semicolons, has_numbers };
        Dialect { is_counted, sizes, spelling, named_columns: None, ends: Some(ends), is_footer: None }
    }
}
