//! The flags of every command that draws mazes.

use std::io::Write;
use std::num::{NonZeroU8, NonZeroU16};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use mazekit_grid::Maze;

use crate::output::Output;
use crate::status::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Svg,
    Png,
    Gif,
    Pdf,
}

impl PictureFormat {
    pub(crate) const ALL: &[Self] = &[Self::Svg, Self::Png, Self::Gif, Self::Pdf];

    /// The name in flags, which is also the file extension.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Pdf => "pdf",
        }
    }

    pub(crate) fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.name()))
    }

    pub(crate) fn holds_several(self) -> bool {
        self == Self::Pdf
    }
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Drawing")]
pub(crate) struct LookArgs {
    /// Add the shortest route
    #[arg(long)]
    solution: bool,

    /// Colour each place by its steps from the start
    #[arg(long)]
    distances: bool,

    /// Play the breadth-first search, in the terminal or as a GIF
    #[arg(long)]
    animate: bool,

    /// Pixels for each cell or tile [default: to suit the maze]
    #[arg(long, value_name = "N")]
    scale: Option<NonZeroU16>,

    /// CSS colours for wall, floor, route, start or goal, as in wall=navy,route=#f80
    #[arg(long, alias = "colours", value_name = "PART=COLOR,…")]
    colors: Vec<String>,

    /// A heading, in the terminal, SVG or PDF
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// PDF: add answer pages at the end
    #[arg(long)]
    key: bool,

    /// PDF: mazes on each page [default: 1]
    #[arg(long, value_name = "N")]
    per_page: Option<NonZeroU8>,

    /// PDF: the paper's size [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<String>,

    /// PDF: a TrueType or OpenType font for the title
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl LookArgs {
    /// The first of these flags that was given.
    pub(crate) fn first_given(&self) -> Option<&'static str> {
        self.given().next()
    }

    fn given(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("--solution", self.solution),
            ("--distances", self.distances),
            ("--animate", self.animate),
            ("--scale", self.scale.is_some()),
            ("--colors", !self.colors.is_empty()),
            ("--title", self.title.is_some()),
            ("--key", self.key),
            ("--per-page", self.per_page.is_some()),
            ("--paper", self.paper.is_some()),
            ("--font", self.font.is_some()),
        ];
        flags.into_iter().filter_map(|(flag, given)| given.then_some(flag))
    }

    /// A painter for a format, or for the terminal.
    pub(crate) fn painter(&self, _format: Option<PictureFormat>) -> Result<Painter> {
        Ok(Painter {})
    }
}

/// Draws mazes in one format and look.
pub(crate) struct Painter {}

impl Painter {
    /// Sets the number on the first sheet of a PDF.
    pub(crate) fn number_from(&mut self, _first: u64) {}

    /// Writes a maze, or keeps it for `finish` if this is a PDF, with `caption` as its small print.
    pub(crate) fn draw(&mut self, maze: &Maze, _caption: &str, out: &mut Output) -> Result<Status> {
        write!(out, "{:?}", maze.grid())?;
        Ok(Status::DONE)
    }

    /// Writes what `draw` kept.
    pub(crate) fn finish(self, _out: &mut Output) -> Result<()> {
        Ok(())
    }
}
