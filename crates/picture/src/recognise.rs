//! Chooses how to read a picture: by the label in one of our own PNGs, on a grid, or pixel by pixel.

use imageproc::geometric_transformations::Projection;

use crate::bitmap::Bitmap;
use crate::candidate::Candidate;
use crate::ends::{self, ChosenEnds};
use crate::ink::lighting::{self, Origin};
use crate::ink::{Ink, SortedColours};
use crate::region::hull::Hull;
use crate::{End, Error, Options, Picture, Shade, Unit, grid, pixels};

/// A reading, and what the stages before it found.
pub(crate) struct Recognised {
    pub(crate) candidate: Candidate,
    pub(crate) wall: Shade,
    /// Whether much of the drawing lies outside the maze.
    pub(crate) is_part: bool,
    pub(crate) is_straightened: bool,
    /// Whether the ends are only joined if faint ink or a narrow gap counts as floor.
    pub(crate) is_doubtful: bool,
    /// The ink and the maze's region in it, unless the reading comes from a label.
    pub(crate) evidence: Option<(Bitmap, Hull)>,
}

impl Recognised {
    pub(crate) fn new(candidate: Candidate, ink: &Ink, region: Hull, is_part: bool) -> Self {
        let evidence = Some((ink.walls.clone(), region));
        Self { wall: ink.wall, is_part, evidence, ..Self::plain(candidate) }
    }

    fn plain(candidate: Candidate) -> Self {
        Self {
            candidate,
            wall: Shade::Dark,
            is_part: false,
            is_straightened: false,
            is_doubtful: false,
            evidence: None,
        }
    }

    /// The reading of a view, as one of the picture that `back` takes the view's points into.
    pub(crate) fn seen_through(mut self, back: Projection) -> Self {
        self.candidate.see_through(back);
        self
    }

    fn with_ends(self, options: &Options) -> Result<(Self, ChosenEnds), Error> {
        let ends = ends::choose(&self.candidate, options)?;
        Ok((self, ends))
    }
}

pub(crate) fn recognise(picture: &Picture, options: &Options) -> Result<(Recognised, ChosenEnds), Error> {
    let labelled =
        picture.labelled.as_ref().filter(|_| options.wall.is_none()).map(|label| label.candidate());
    if let Some(candidate) =
        labelled.filter(|candidate| options.unit.is_none_or(|unit| unit == candidate.unit))
    {
        return Recognised::plain(candidate).with_ends(options);
    }
    let origin =
        if options.wall == Some(Shade::Light) { Origin::Computer } else { lighting::origin(picture) };
    // Of the two, only a computer's picture has a grid that is exactly upright.
    let has_upright_grid =
        || SortedColours::new(picture, false).is_some_and(|colours| grid::is_upright(&colours, options));
    let is_photograph = origin == Origin::Camera || origin == Origin::Unclear && !has_upright_grid();
    let evened = is_photograph.then(|| lighting::evened(picture));
    let colours =
        SortedColours::new(evened.as_ref().unwrap_or(picture), is_photograph).ok_or(Error::Blank)?;
    let on_grid = || grid::read(&colours, options);
    match options.unit {
        Some(Unit::Cells) => on_grid().ok_or(Error::NoCells)?.with_ends(options),
        Some(Unit::Tiles) => on_grid().ok_or(Error::NoTiles)?.with_ends(options),
        Some(Unit::Pixels) => pixels::read(&colours, options),
        None => match on_grid() {
            // In a photograph, ends that lie beyond the cells can only be meant as pixels.
            Some(grid) if (is_photograph || grid.is_straightened) && !holds_ends(&grid, options) => {
                pixels::read(&colours, options)
            }
            Some(grid) if may_be_chance(&grid.candidate) => match pixels::read(&colours, options) {
                Ok(drawing) if explains_better(&drawing.0.candidate, &grid.candidate) => Ok(drawing),
                _ => grid.with_ends(options),
            },
            Some(grid) => grid.with_ends(options),
            None => pixels::read(&colours, options),
        },
    }
}

fn holds_ends(grid: &Recognised, options: &Options) -> bool {
    let layout = grid.candidate.grid.layout();
    options
        .starts
        .iter()
        .chain(&options.goals)
        .all(|end| !matches!(*end, End::At(pos) if !layout.contains(pos)))
}

/// Whether a grid is so fine and so odd that it may be a freehand drawing which fits it by chance.
fn may_be_chance(grid: &Candidate) -> bool {
    grid.corridor < 5.0 && (!grid.traits.is_walled || grid.flaws() > 1)
}

/// Any drawing fits a fine enough grid, but its real corridors are then several squares wide.
fn explains_better(drawing: &Candidate, grid: &Candidate) -> bool {
    drawing.traits.is_walled && drawing.corridor > 2.0 * grid.corridor
}
