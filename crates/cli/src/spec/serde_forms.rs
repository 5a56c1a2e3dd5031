//! How serde reads and writes the parts of a spec. The crates that define them do not use serde.

use std::fmt::Display;

use mazekit_generator::{Algorithm, Ends};
use mazekit_grid::{Shape, TileGrid};
use mazekit_wishes::Difficulty;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::spec::mask::Mask;
use crate::spec::require::Require;
use crate::spec::size::Size;

/// One of a few values, each of which prints as its name.
pub(super) trait NamedValue: Copy + Display + 'static {
    const VALUES: &[Self];

    /// Letter case does not matter, as on the command line.
    fn named(name: &str) -> Result<Self, String> {
        let names: Vec<String> = Self::VALUES.iter().map(Self::to_string).collect();
        let found = names.iter().position(|known| known.eq_ignore_ascii_case(name));
        found
            .map(|nth| Self::VALUES[nth])
            .ok_or_else(|| format!("{name:?} is not one of {}", names.join(", ")))
    }
}

macro_rules! choices {
    ($($choice:ty),*) => { $(impl NamedValue for $choice { const VALUES: &[Self] = Self::ALL; })* };
}
choices!(Algorithm, Difficulty, Ends, Require, Shape);

pub(super) mod by_name {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(choice: &impl NamedValue, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(choice)
    }

    pub(crate) fn deserialize<'de, T: NamedValue, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        T::named(&String::deserialize(from)?).map_err(D::Error::custom)
    }
}

pub(super) mod optional_name {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(
        choice: &Option<impl NamedValue>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        choice.map(|choice| choice.to_string()).serialize(to)
    }

    pub(crate) fn deserialize<'de, T: NamedValue, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        Option::<String>::deserialize(from)?.map(|name| T::named(&name).map_err(D::Error::custom)).transpose()
    }
}

impl Serialize for Mask {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Tiles(tiles) => to.collect_seq(tiles.to_string().lines()),
            Self::Outline(outline) => to.collect_str(outline),
        }
    }
}

impl<'de> Deserialize<'de> for Mask {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a mask is the name of an outline, or a list of rows")]
        enum MaskForm {
            Name(String),
            Rows(Vec<String>),
        }
        let rows = match MaskForm::deserialize(from)? {
            MaskForm::Name(name) => return name.parse().map(Self::Outline).map_err(D::Error::custom),
            MaskForm::Rows(rows) => rows,
        };
        let wall = |symbol| match symbol {
            '#' | '.' => Ok(u8::from(symbol == '#')),
            _ => Err(D::Error::custom(format!("a mask has `.` inside and `#` outside, not {symbol:?}"))),
        };
        let walls: Result<Vec<Vec<u8>>, _> = rows.iter().map(|row| row.chars().map(wall).collect()).collect();
        TileGrid::from_matrix(&walls?).map(Self::Tiles).map_err(D::Error::custom)
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(
            untagged,
            expecting = "a size is ROWSxCOLS, such as \"10x20\", or one to three whole numbers"
        )]
        enum SizeForm {
            Text(String),
            Square(usize),
            Pair(usize, usize),
            Layered(usize, usize, usize),
        }
        match SizeForm::deserialize(from)? {
            SizeForm::Text(text) => text.parse().map_err(D::Error::custom),
            SizeForm::Square(side) => Ok(Self::new(side, side)),
            SizeForm::Pair(rows, cols) => Ok(Self::new(rows, cols)),
            SizeForm::Layered(layers, rows, cols) => Ok(Self::new(rows, cols).with_layers(layers)),
        }
    }
}
