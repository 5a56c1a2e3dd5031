//! What a caller can say about a file that the file may not say itself.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use mazekit_error::Setting;
use mazekit_grid::Pos;
use mazekit_level::{Cost, Spot};

use crate::Format;
use crate::settings::{COST, FIRE, KEYS, LAYERS, PORTALS, WEIGHTED};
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
    /// Such files as they are held in memory, each with its bare name. They are tried before the folder.
    pub files: Vec<(String, Vec<u8>)>,
    /// Whether every tile is a number, the cost of entering it. `inf` is a wall, and so is what `wall` names.
    ///
    /// This and the fields below make a level, which [`Reader::read_level_into`](crate::Reader::read_level_into)
    /// reads. A symbol that they name is floor, and marks no end unless it is named as one too.
    pub weighted: bool,
    /// Symbols or numbers, each with the cost of entering it. Other floor costs 1.
    pub cost: Vec<(String, Cost)>,
    /// Whether blocks of rows an empty line apart, or the grids of a three-dimensional array, are layers.
    pub layers: bool,
    /// Small letters such as `abc` or `a-f`. Each is a key, and its capital is a door.
    pub keys: Option<String>,
    /// Symbols such as `XY` or `A-Z`, each of which stands twice if it stands at all.
    pub portals: Option<String>,
    /// The symbol or number that is on fire.
    pub fire: Option<String>,
}

impl ReadOptions {
    /// The starts, and the goals.
    pub(crate) fn ends(&self) -> [&[End]; 2] {
        [&self.starts, &self.goals]
    }

    /// Whether any of the fields that make a level is set.
    pub fn makes_level(&self) -> bool {
        self.level_settings().next().is_some()
    }

    /// Those of them that are set, with `layers` last.
    pub(crate) fn level_settings(&self) -> impl Iterator<Item = Setting> + use<> {
        let settings = [
            (self.weighted, WEIGHTED),
            (!self.cost.is_empty(), COST),
            (self.keys.is_some(), KEYS),
            (self.portals.is_some(), PORTALS),
            (self.fire.is_some(), FIRE),
            (self.layers, LAYERS),
        ];
        settings.into_iter().filter(|setting| setting.0).map(|setting| setting.1)
    }

    /// Whether the caller says which symbols are walls, by naming them or the floor.
    pub(crate) fn names_tiles(&self) -> bool {
        self.wall.is_some() || self.floor.is_some()
    }
}

/// Where a route may begin or end. It parses from `ROW,COL`, `LAYER,ROW,COL`, one symbol, a number, or `edge`.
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
    /// This position in a layer.
    InLayer(Spot),
}

impl End {
    pub(crate) fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Symbol(symbol) => plain(symbol).map(Symbol::Char),
            Self::Number(number) => Some(Symbol::of_integer(number)),
            Self::At(_) | Self::InLayer(_) | Self::Edge => None,
        }
    }
}

impl FromStr for End {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let numbers = text.trim_matches(['(', ')', '[', ']', ' ']).split([',', '，']);
        let numbers: Option<Vec<usize>> = numbers.map(|number| number.trim().parse().ok()).collect();
        match (text.parse(), numbers.as_deref()) {
            (Ok(symbol), _) => Ok(Self::Symbol(symbol)),
            (_, Some(&[row, col])) => Ok(Self::At(Pos::new(row, col))),
            (_, Some(&[layer, row, col])) => Ok(Self::InLayer(Spot::new(layer, row, col))),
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
