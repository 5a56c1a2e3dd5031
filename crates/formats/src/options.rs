//! What a caller can say about a file that the file may not say itself.

use std::fmt;
use std::str::FromStr;

use mazekit_grid::Pos;

use crate::Format;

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
    /// These symbols are walls, and all others floor.
    pub wall: Option<String>,
    /// The starts, in place of the file's own.
    pub starts: Vec<End>,
    /// The goals, in place of the file's own.
    pub goals: Vec<End>,
    /// How a picture is read. By default, in the coarsest unit that fits.
    pub unit: Option<Unit>,
}

impl ReadOptions {
    /// The starts, and the goals.
    pub(crate) fn ends(&self) -> [&[End]; 2] {
        [&self.starts, &self.goals]
    }
}

/// Where a route may begin or end. It parses from `ROW,COL`, one symbol, or `edge`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// This position.
    At(Pos),
    /// Wherever the file has this symbol.
    Symbol(char),
    /// Any way out: floor on the border, or a cell behind a gap, that is not the other end.
    Edge,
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
            _ => Err(ParseError("ROW,COL counted from 0, one symbol of the file, or `edge`".into())),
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
