//! The flags that say which mazes to make, for `generate` and `dataset`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;

use crate::command::console;
use crate::command::flags::choice::one_of;
use crate::command::flags::seed;
use crate::command::input::InputFile;
use crate::command::progress::Progress;
use crate::formats::read_mask;
use crate::{
    Algorithm, Difficulty, Ends, Generator, Mask, Outline, Require, Series, Shape, Size, Spec, mask_note,
};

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

    /// An outline to fill, from a picture or a text file, or one of: heart, star, circle, diamond, hexagon,
    /// triangle, ring, butterfly, car, cat, fish, house, rocket, tree
    #[arg(long, value_name = "FILE|NAME")]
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
            ..Spec::default()
        })
    }

    /// Checks the spec of these flags, and then says what the user did not choose and should know.
    pub(crate) fn series(&self, spec: &Spec) -> Result<Series> {
        let progress = Progress::new("measuring difficulty");
        let series = spec.series_watched(&|share| progress.show(share))?;
        self.announce(spec, series.generator());
        Ok(series)
    }

    /// Says what part of the mask is left out, and the seed unless the user chose it.
    pub(crate) fn announce(&self, spec: &Spec, generator: &Generator) {
        mask_note(generator).into_iter().for_each(console::note);
        if self.seed.is_none() {
            seed::announce(spec.seed);
        }
    }
}

/// A file of this name, or else the built-in outline.
fn open_mask(path: &Path) -> Result<Mask> {
    let is_bare_name = path.extension().is_none() && path.parent() == Some(Path::new(""));
    let InputFile { name, source } = match (InputFile::open(path), path.to_string_lossy().parse::<Outline>())
    {
        (Ok(file), _) => file,
        (Err(_), Ok(outline)) if !path.is_file() => return Ok(outline.into()),
        (Err(error), Err(outlines)) if is_bare_name => bail!("{error:#}; {outlines}"),
        (Err(error), _) => return Err(error),
    };
    Ok(read_mask(source, &name)?.into())
}
