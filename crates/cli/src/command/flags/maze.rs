//! The flags that say which mazes to make, for `generate` and `dataset`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::command::flags::choice::one_of;
use crate::command::flags::seed;
use crate::command::input::InputFile;
use crate::command::progress::Progress;
use crate::command::{console, wording};
use crate::formats::read_mask;
use crate::{Algorithm, Difficulty, Ends, Require, Series, Setting, Shape, Size, Spec, TileGrid, mask_note};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "The maze")]
pub(crate) struct MazeFlags {
    /// A tile maze (a 0/1 matrix) of exactly this size; LxRxC has L layers
    #[arg(long, value_name = "RxC", allow_hyphen_values = true, conflicts_with_all = ["cells", "rings"])]
    size: Option<Size>,

    /// A cell maze, with thin walls; LxRxC has L layers, joined by stairs [default: 10x10]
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
    #[arg(long, value_name = "WHAT", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(Require::ALL, Require::name))]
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

impl MazeFlags {
    /// Reads the mask, and draws a seed if none was given.
    pub(crate) fn spec(&self) -> Result<Spec> {
        let Self { size, cells, shape, rings, algorithm, braid, density, ends, require, .. } = *self;
        Ok(Spec {
            size,
            cells,
            shape,
            rings,
            mask: self.mask.as_deref().map(open_mask).transpose()?,
            algorithm,
            braid,
            density,
            ends,
            require,
            min_steps: self.min_steps,
            max_steps: self.max_steps,
            difficulty: self.difficulty,
            seed: self.seed.map_or_else(seed::draw, Ok)?,
        })
    }

    /// Checks the spec of these flags, and then says what the user did not choose and should know.
    pub(crate) fn series(&self, spec: &Spec) -> Result<Series> {
        let progress = Progress::new("measuring difficulty");
        let series = spec.series_watched(&|share| progress.show(share))?;
        mask_note(&series).into_iter().for_each(console::note);
        self.announce_seed(spec);
        Ok(series)
    }

    /// Says the seed, unless the user chose it.
    pub(crate) fn announce_seed(&self, spec: &Spec) {
        if self.seed.is_none() {
            seed::announce(spec.seed);
        }
    }

    /// The command that makes the first maze of that spec again, quoted for a shell.
    pub(crate) fn command(&self, spec: &Spec) -> Result<String> {
        let mask = self.mask.as_deref().unwrap_or(Path::new("")).to_string_lossy();
        let mask = shlex::try_quote(&mask)?;
        let flag = |setting: Setting| match setting.name() {
            "mask" => wording::flag(&setting.set_to(&mask)),
            _ => wording::flag(&setting),
        };
        Ok(format!("maze generate {}", Vec::from_iter(spec.settings()?.into_iter().map(flag)).join(" ")))
    }
}

fn open_mask(path: &Path) -> Result<TileGrid> {
    let InputFile { name, source } = InputFile::open(path)?;
    Ok(read_mask(source, &name)?)
}
