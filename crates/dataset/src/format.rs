//! The choice of file format.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// How a dataset's rows are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Apache Parquet.
    #[default]
    Parquet,
    /// JSON Lines: an object a row.
    Jsonl,
    /// NumPy arrays, with each route as a mask over its grid.
    Npz,
    /// A line of text a maze, in the tokens of the maze-dataset package. For cell mazes only.
    Tokens,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[Self::Parquet, Self::Jsonl, Self::Npz, Self::Tokens];

    /// The lower-case name, as it is parsed and as manifests record it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Parquet => "parquet",
            Self::Jsonl => "jsonl",
            Self::Npz => "npz",
            Self::Tokens => "tokens",
        }
    }

    /// How the files' names end, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Tokens => "txt",
            _ => self.name(),
        }
    }
}

/// Reads a format's name in either case.
impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name().eq_ignore_ascii_case(name))
            .ok_or(Error::UnknownFormat)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
