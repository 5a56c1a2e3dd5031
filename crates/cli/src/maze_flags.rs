//! The flags that say which mazes to make, for `generate` and `dataset`.

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use mazekit_formats::Format;
use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::{Layout, Shape, TileGrid};
use mazekit_wishes::{Difficulty, Series, Wishes};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::progress::Progress;
use crate::size::Size;
use crate::{console, input, target};

/// A mask may lose this share of itself without a word.
const STRAY_SPECKS: f64 = 0.02;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "The maze")]
pub(crate) struct MazeFlags {
    /// A tile maze (a 0/1 matrix) of exactly this size
    #[arg(long, value_name = "RxC", allow_hyphen_values = true, conflicts_with_all = ["cells", "rings"])]
    size: Option<Size>,

    /// A cell maze, with thin walls [default: 10x10]
    #[arg(long, value_name = "RxC", allow_hyphen_values = true, conflicts_with = "rings")]
    cells: Option<Size>,

    /// The cells' shape
    #[arg(long, ignore_case = true, value_parser = one_of(Shape::ALL, Shape::name))]
    shape: Option<Shape>,

    /// A polar maze of this many rings, counting the centre
    #[arg(long, value_name = "N")]
    rings: Option<usize>,

    /// An outline to fill, from a picture or a text file
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,

    /// How the maze is made; the last three make only tiles
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Algorithm,

    /// The share of dead ends to remove, from 0 to 1
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    braid: Option<f64>,

    /// The share of walls, from 0 to 1 [default: 0.3 for scatter, 0.4 for cave]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    density: Option<f64>,

    /// Where the start and goal go
    #[arg(long, value_name = "WHERE", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(Ends::ALL, Ends::name))]
    ends: Ends,

    /// A route, no route, or exactly one shortest route
    #[arg(long, value_name = "WHAT", value_enum, default_value_t, ignore_case = true)]
    require: Require,

    /// Keep only mazes whose route has at least N steps
    #[arg(long, value_name = "N")]
    min_steps: Option<usize>,

    /// Keep only mazes whose route has at most N steps
    #[arg(long, value_name = "N")]
    max_steps: Option<usize>,

    /// Keep only mazes this hard for their size and algorithm
    #[arg(long, value_name = "BAND", ignore_case = true, value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,

    /// The same seed and flags always give the same mazes [default: drawn, and said on stderr]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Require {
    #[default]
    Solvable,
    Unsolvable,
    Unique,
}

/// The flags, checked and with everything settled.
pub(crate) struct Recipe {
    pub(crate) series: Series,
    pub(crate) seed: u64,
    /// Flags that make these mazes again, given the seed: the size, then all that are not defaults,
    /// in a fixed order and quoted for a shell.
    pub(crate) options: String,
}

impl MazeFlags {
    /// Reads the mask, and draws a seed and says it if none was given.
    pub(crate) fn recipe(&self) -> Result<Recipe> {
        let mask = self.mask.as_deref().map(input::read_mask).transpose()?;
        let layout = self.layout(mask.as_ref())?;
        let seed = self.seed.map_or_else(draw_seed, Ok)?;
        let generator = self.generator(layout, mask).seed(seed);
        let progress = Progress::new("measuring difficulty", 1);
        let series = Series::new_watched(generator, self.wishes(), &progress.watcher())?;
        let left_out = series.generator().mask_left_out()?;
        if left_out > STRAY_SPECKS {
            let percent = 100.0 * left_out;
            console::note(format_args!(
                "the mask is in pieces at this size; the maze fills the largest and leaves out {percent:.0}%"
            ));
        }
        if self.seed.is_none() {
            console::note(format_args!("to repeat this run, add --seed {seed}"));
        }
        Ok(Recipe { series, seed, options: self.options(layout)? })
    }

    /// The format for these mazes when nothing asks for another.
    pub(crate) fn usual_format(&self) -> Format {
        let corner_to_corner = self.ends == Ends::Corners && self.mask.is_none();
        target::usual_format(self.shape(), self.makes_tiles(), corner_to_corner)
    }

    fn shape(&self) -> Shape {
        self.shape.unwrap_or(if self.rings.is_some() { Shape::Polar } else { Shape::Square })
    }

    fn makes_tiles(&self) -> bool {
        let asks_for_cells = self.cells.is_some() || self.rings.is_some();
        self.size.is_some() || !(asks_for_cells || self.algorithm.is_perfect())
    }

    fn layout(&self, mask: Option<&TileGrid>) -> Result<Layout> {
        let shape = self.shape();
        let size = match (shape, self.size.or(self.cells), self.rings) {
            (Shape::Polar, Some(_), _) => bail!("a polar maze takes its size from --rings N"),
            (Shape::Polar, None, Some(0)) => bail!("a polar maze needs at least one ring"),
            (Shape::Polar, None, Some(rings)) => return Ok(Layout::polar(rings)?),
            (_, _, Some(_)) => bail!("--rings is for polar mazes; a {shape} maze takes --cells RxC"),
            _ if shape != Shape::Square && self.size.is_some() => {
                bail!("--size makes square tiles; a {shape} maze takes --cells RxC")
            }
            _ if shape != Shape::Square && self.makes_tiles() => {
                bail!(mazekit_generator::Error::NeedsTiles(self.algorithm))
            }
            (_, Some(size), None) => size,
            (_, None, None) => Size::to_suit(shape, self.makes_tiles(), mask),
        };
        Ok(Layout::new(shape, size.rows, size.cols)?)
    }

    fn generator(&self, layout: Layout, mask: Option<TileGrid>) -> Generator {
        let generator = match self.makes_tiles() {
            true => Generator::tiles(layout.rows(), layout.cols()),
            false => Generator::cells(layout),
        };
        let generator = generator.algorithm(self.algorithm).ends(self.ends);
        let generator = self.braid.into_iter().fold(generator, Generator::braid);
        let generator = self.density.into_iter().fold(generator, Generator::density);
        mask.into_iter().fold(generator, Generator::mask).solvable(self.require != Require::Unsolvable)
    }

    fn wishes(&self) -> Wishes {
        let wishes = Wishes::new().unique(self.require == Require::Unique);
        let wishes = self.min_steps.into_iter().fold(wishes, Wishes::min_steps);
        let wishes = self.max_steps.into_iter().fold(wishes, Wishes::max_steps);
        self.difficulty.into_iter().fold(wishes, Wishes::difficulty)
    }

    fn options(&self, layout: Layout) -> Result<String> {
        let (shape, size) = (layout.shape(), Size { rows: layout.rows(), cols: layout.cols() });
        let mask = self.mask.as_ref().map(|path| path.to_string_lossy());
        let require = unless_default(self.require).and_then(|require| require.to_possible_value());
        let flags = [
            flag("shape", unless_default(shape)),
            match shape {
                Shape::Polar => flag("rings", Some(size.rows)),
                _ => flag(if self.makes_tiles() { "size" } else { "cells" }, Some(size)),
            },
            flag("mask", mask.as_deref().map(shlex::try_quote).transpose()?),
            flag("algorithm", unless_default(self.algorithm)),
            flag("braid", self.braid.and_then(unless_default)),
            flag("density", self.density),
            flag("ends", unless_default(self.ends)),
            flag("require", require.as_ref().map(|value| value.get_name())),
            flag("min-steps", self.min_steps),
            flag("max-steps", self.max_steps),
            flag("difficulty", self.difficulty),
        ];
        Ok(flags.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

impl Recipe {
    /// The command that makes maze `index` alone.
    pub(crate) fn command_for(&self, index: u64) -> String {
        let skip = if index > 0 { format!(" --skip {index}") } else { String::new() };
        format!("maze generate {} --seed {}{skip}", self.options, self.seed)
    }
}

/// 32 bits, which is short enough to copy from paper.
pub(crate) fn draw_seed() -> Result<u64> {
    Ok(SysRng.try_next_u32().context("cannot draw a seed; give one with --seed")?.into())
}

fn flag(name: &str, value: Option<impl Display>) -> Option<String> {
    value.map(|value| format!("--{name} {value}"))
}

fn unless_default<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

/// Parses the name of one of `choices`, and lists them in the help.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T> {
    let choices = choices.to_vec();
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).try_map(move |given| {
        choices
            .iter()
            .copied()
            .find(|&choice| name(choice).eq_ignore_ascii_case(&given))
            .ok_or("no such name")
    })
}
