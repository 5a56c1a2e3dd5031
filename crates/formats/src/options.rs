//! What a caller can say about a file that the file may not say itself.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use mazekit_grid::Pos;

use crate::Format;
use crate::symbol::{Symbol, plain};

/// How to read a file. The default tells everything from the content.
///
/// ```
/// use mazekit_formats::{End, ReadOptions};
///
/// let mut options = ReadOptions::default();
/// options.wall = Some("0".into());
/// options.goals.push(End::Edge);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, in place of detection.
    pub from: Option<Format>,
    /// These symbols are walls, and all others floor: some characters, a number or a list of numbers
    /// such as `12,35`. Several such values may be given, one a line.
    pub wall: Option<String>,
    /// These symbols and the ends are floor, and all others walls. It is spelt as `wall` is. With
    /// both, any other symbol is an error.
    pub floor: Option<String>,
    /// The starts, in place of the file's own.
    pub starts: Vec<End>,
    /// The goals, in place of the file's own.
    pub goals: Vec<End>,
    /// How a picture is read. By default, in the coarsest unit that fits.
    pub unit: Option<Unit>,
    /// How many lines of a text to leave out. What follows them is no title if it could be a row.
    pub skip_lines: Option<usize>,
    /// The name of the list, layer or array to read, in a file that has several.
    pub pick: Option<String>,
    /// Where to find the files that this one names, such as a ROS map's picture. Without it, no other
    /// file is opened.
    pub folder: Option<PathBuf>,
}

impl ReadOptions {
    /// The starts, and the goals.
    pub(crate) fn ends(&self) -> [&[End]; 2] {
        [&self.starts, &self.goals]
    }

    /// Whether the caller says which symbols are walls, by naming them or the floor.
    pub(crate) fn names_tiles(&self) -> bool {
        self.wall.is_some() || self.floor.is_some()
    }
}

/// Where a route may begin or end. It parses from `ROW,COL`, one symbol, a number, or `edge`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// This position.
    At(Pos),
    /// Wherever the file has this symbol.
    Symbol(char),
    /// Any way out: floor on the border, or a cell behind a gap, that is not the other end.
    Edge,
    /// Wherever a tile of the file is this number.
    Number(i64),
}

impl End {
    pub(crate) fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Symbol(symbol) => plain(symbol).map(Symbol::Char),
            Self::Number(number) => Some(Symbol::of_integer(number)),
            Self::At(_) | Self::Edge => None,
        }
    }
}

impl FromStr for End {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let position = || {
            let (row, col) = text.trim_matches(['(', ')', '[', ']', ' ']).split_once([',', '，'])?;
            Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
        };
        match (text.parse(), position()) {
            (Ok(symbol), _) => Ok(Self::Symbol(symbol)),
            (_, Some(pos)) => Ok(Self::At(pos)),
            _ if text.eq_ignore_ascii_case("edge") => Ok(Self::Edge),
            _ => text.parse().map(Self::Number).map_err(|_| {
                ParseError("ROW,COL counted from 0, one symbol or number of the file, or `edge`".into())
            }),
        }
    }
}

/// What a maze's positions and steps count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// Cells, with thin walls between them.
    Cells,
    /// Tiles, some of which are walls.
    Tiles,
    /// A picture's pixels, each read as a tile.
    Pixels,
}

impl Unit {
    /// Every unit, the coarsest first.
    pub const ALL: &[Unit] = &[Self::Cells, Self::Tiles, Self::Pixels];

    /// The lower-case name, as it is parsed and printed.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cells => "cells",
            Self::Tiles => "tiles",
            Self::Pixels => "pixels",
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Unit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        by_name(Self::ALL, Self::name, text)
    }
}

/// Text that names no [`End`], [`Unit`] or [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct ParseError(String);

pub(crate) fn by_name<T: Copy>(all: &[T], name: fn(T) -> &'static str, text: &str) -> Result<T, ParseError> {
    all.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(text)).ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|&item| name(item)).collect();
        ParseError(format!("one of {}", names.join(", ")))
    })
}
