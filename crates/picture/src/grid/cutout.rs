//! The part of a picture that is being tried as a maze, with its pixels sorted into wall, accent and clear.

use crate::bitmap::Bitmap;
use crate::ink::Ink;
use crate::ink::marks::ColourMark;
use crate::rect::Rect;
use crate::run_profile::RunProfile;

/// One rectangle of the picture, and the measures of the walls in it.
pub(crate) struct Cutout<'a> {
    /// Where it lies in the picture. The bitmaps begin at its corner.
    pub(crate) rect: Rect,
    pub(crate) walls: Bitmap,
    pub(crate) accents: Option<Bitmap>,
    /// The whole picture's, in the picture's coordinates.
    pub(crate) marks: &'a [ColourMark],
    pub(crate) across: RunProfile,
    pub(crate) down: RunProfile,
}

/// What the middle of a tile or cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patch {
    Floor,
    Wall,
    /// Floor with a letter or a dot on it.
    Spotted,
    /// Partly wall, so that the grid may be wrong. True if it is mostly wall.
    Mixed(bool),
}

impl Patch {
    pub(crate) fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::Mixed(true))
    }
}

impl<'a> Cutout<'a> {
    pub(crate) fn new(rect: Rect, ink: &'a Ink) -> Self {
        let walls = ink.walls.crop(rect);
        let accents = ink.accents.as_ref().map(|accents| accents.crop(rect).without(&walls));
        let (across, down) = (RunProfile::across(&walls), RunProfile::across(&walls.transposed()));
        Self { rect, walls, accents, marks: &ink.marks, across, down }
    }

    pub(crate) fn accents_in(&self, rect: Rect) -> usize {
        self.accents.as_ref().map_or(0, |accents| accents.count_in(rect))
    }

    /// Judges the middle of one tile or cell. A few stray pixels are put down to noise.
    pub(crate) fn patch(&self, core: Rect) -> Patch {
        let wall = self.walls.count_in(core);
        let noise = core.short_side() / 3;
        if wall <= noise {
            return Patch::Floor;
        }
        let accent = self.accents_in(core);
        let clear = core.area() - wall - accent;
        // The blurred fringe of a route or a mark can have the wall's colour.
        if accent > 6 * wall || accent.min(clear) > wall {
            Patch::Floor
        } else if clear <= noise + accent / 3 {
            Patch::Wall
        } else if wall == self.walls.count_in(core.inner()) {
            Patch::Spotted
        } else {
            Patch::Mixed(wall > clear)
        }
    }
}

/// Counts what a grid fails to explain, to give it up early.
pub(crate) struct MisfitBudget {
    spots: usize,
    faults: usize,
}

impl MisfitBudget {
    /// A grid of this many places may have a letter or a picture at each end, and little else.
    pub(crate) fn allowed(places: usize) -> Self {
        Self { spots: (places / 4).min(4 + places / 50), faults: (places / 16).min(4 + places / 400) }
    }

    pub(crate) fn fault(&mut self) -> Option<()> {
        self.faults = self.faults.checked_sub(1)?;
        Some(())
    }

    /// The patch, unless it is one blemish too many.
    pub(crate) fn check(&mut self, patch: Patch) -> Option<Patch> {
        match patch {
            Patch::Spotted => self.spots = self.spots.checked_sub(1)?,
            Patch::Mixed(_) => self.fault()?,
            Patch::Floor | Patch::Wall => {}
        }
        Some(patch)
    }
}
