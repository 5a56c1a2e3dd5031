//! One possible reading of a picture, and how much speaks against it.

use mazekit_grid::{Grid, Pos};

use crate::Unit;
use crate::bitmap::Bitmap;
use crate::grid_lines::GridLines;
use crate::marks::{ColourMark, Hue};
use crate::rect::Rect;

/// An outer wall has at most so many gaps.
pub(crate) const MOST_OPENINGS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(crate) enum OuterSide {
    Top,
    Bottom,
    Left,
    Right,
}

impl OuterSide {
    /// The side of `rect` that a pixel is nearest to.
    pub(crate) fn nearest(rect: Rect, (x, y): (usize, usize)) -> Self {
        let sides = [
            (y.abs_diff(rect.top), Self::Top),
            (y.abs_diff(rect.bottom - 1), Self::Bottom),
            (x.abs_diff(rect.left), Self::Left),
            (x.abs_diff(rect.right - 1), Self::Right),
        ];
        sides.into_iter().min_by_key(|side| side.0).map_or(Self::Top, |side| side.1)
    }
}

/// A gap in the outer wall.
#[derive(Clone, Debug)]
pub(crate) struct Opening {
    /// The places just inside it, in order. There is at least one.
    pub(crate) places: Vec<Pos>,
    pub(crate) side: OuterSide,
}

impl Opening {
    pub(crate) fn middle(&self) -> Pos {
        self.places[(self.places.len() - 1) / 2]
    }
}

/// Where a reading's places lie in the picture.
#[derive(Clone, Debug)]
pub(crate) enum Placement {
    /// Between these lines across and down.
    Lines([GridLines; 2]),
    /// Each on its pixel. This is the floor as drawn, the maze's surroundings included.
    Pixels(Bitmap),
}

impl Placement {
    /// The middle of a place, as `(x, y)`.
    pub(crate) fn point(&self, pos: Pos) -> (f32, f32) {
        match self {
            Self::Lines([across, down]) => (across.middle(pos.col), down.middle(pos.row)),
            Self::Pixels(_) => (pos.col as f32 + 0.5, pos.row as f32 + 0.5),
        }
    }

    /// The place that a point lies in.
    pub(crate) fn place_at(&self, (x, y): (f32, f32)) -> Option<Pos> {
        match self {
            Self::Lines([across, down]) => Some(Pos::new(down.span_at(y)?, across.span_at(x)?)),
            Self::Pixels(_) => (x >= 0.0 && y >= 0.0).then(|| Pos::new(y as usize, x as usize)),
        }
    }

    /// The place that a mark lies in.
    pub(crate) fn place(&self, mark: &ColourMark) -> Option<Pos> {
        match self {
            Self::Lines(_) => self.place_at(mark.rect.centre()),
            Self::Pixels(_) => Some(Pos::new(mark.pixel.1, mark.pixel.0)),
        }
    }
}

/// A maze that the picture may show. Its ends have not been chosen yet.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) grid: Grid,
    pub(crate) unit: Unit,
    pub(crate) placement: Placement,
    /// A corridor's width in pixels.
    pub(crate) corridor: f32,
    pub(crate) openings: Vec<Opening>,
    /// The marked places, by colour and then in reading order.
    pub(crate) marks: Vec<(Hue, Pos)>,
    pub(crate) traits: MazeTraits,
}

/// The signs that a reading is, or is not, a maze. Some of them change when wall and floor are
/// swapped, which is how the right shade is told from the wrong one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MazeTraits {
    /// An outer wall runs round it, with few gaps.
    pub(crate) is_walled: bool,
    pub(crate) is_one_piece: bool,
    /// Its walls are wider than its corridors.
    pub(crate) is_heavy: bool,
    /// An unbroken corridor runs round just inside the outer wall.
    pub(crate) has_ring_corridor: bool,
    /// The grid goes on well beyond the maze, so it was fitted to a caption too.
    pub(crate) has_slack: bool,
}

impl Candidate {
    /// Keeps the marks that are in the maze, and moves those just outside it to the opening they point at.
    pub(crate) fn with_marks(mut self, marks: &[ColourMark]) -> Self {
        let is_freehand = self.unit == Unit::Pixels;
        let largest = if is_freehand { 8.0 * self.corridor + 8.0 } else { 3.0 * self.corridor };
        let is_end = |&pos: &Pos| self.unit == Unit::Tiles || self.grid.is_floor(pos);
        let inside = |mark: &ColourMark| self.placement.place(mark).filter(is_end);
        // On a grid, a coloured line is a wall or a route, and what else has its colour is part of it.
        let is_line = |mark: &ColourMark| {
            let is_bar = !mark.is_compact() && self.opening_near(mark.rect.centre(), self.corridor).is_none();
            mark.rect.long_side() as f32 > largest || !is_freehand && is_bar
        };
        let line_hues: Vec<_> = marks
            .iter()
            .filter(|mark| is_line(mark) && inside(mark).is_some())
            .map(|mark| mark.hue)
            .collect();
        let least = if is_freehand { 0.0 } else { 0.2 * self.corridor };
        let fitting = || {
            marks.iter().filter(|mark| {
                !line_hues.contains(&mark.hue) && (least..=largest).contains(&(mark.rect.long_side() as f32))
            })
        };
        let speck = fitting().map(|mark| mark.area).max().unwrap_or(0) / 30;
        let place = |mark: &ColourMark| {
            let reach = 3.0 * self.corridor + mark.rect.long_side() as f32;
            Some((mark.hue, inside(mark).or_else(|| self.opening_near(mark.rect.centre(), reach))?))
        };
        let mut marks: Vec<_> = fitting().filter(|mark| mark.area > speck).filter_map(place).collect();
        marks.sort_unstable();
        marks.dedup();
        self.marks = marks;
        self
    }

    /// The middle of the nearest opening within `reach` pixels of a point.
    pub(crate) fn opening_near(&self, (x, y): (f32, f32), reach: f32) -> Option<Pos> {
        let distance = |pos: Pos| {
            let point = self.placement.point(pos);
            (point.0 - x).hypot(point.1 - y)
        };
        let middles = self.openings.iter().filter(|_| self.traits.is_walled).map(Opening::middle);
        middles.filter(|&pos| distance(pos) <= reach).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    /// A penalty for everything that is unusual in a maze. It is 0 for a walled maze in one piece with
    /// clear ends. A missing outer wall counts twice as much as a lesser fault, and marks that all lie in
    /// walls four times as much.
    pub(crate) fn doubt(&self) -> u32 {
        let MazeTraits { is_walled, is_one_piece, is_heavy, has_ring_corridor, has_slack } = self.traits;
        let has_ends = match (self.marks.len(), self.openings.len()) {
            (2, _) => self.marks[0].1 != self.marks[1].1,
            (3.., _) | (_, 2) | (1, 1) => true,
            (_, openings) => self.unit == Unit::Pixels && openings == 1,
        };
        let marks_are_walls =
            !self.marks.is_empty() && self.marks.iter().all(|mark| !self.grid.is_floor(mark.1));
        let faults = [!is_one_piece, is_heavy, has_ring_corridor, has_slack, !has_ends]
            .into_iter()
            .filter(|&fault| fault)
            .count();
        2 * faults as u32 + 4 * u32::from(!is_walled) + 8 * u32::from(marks_are_walls)
    }
}

/// Whether more than `most` rows or columns on some side of the grid have no floor.
pub(crate) fn has_slack(floor: &Bitmap, most: usize) -> bool {
    floor.bounds().is_some_and(|bounds| !bounds.grown(most).holds(floor.rect()))
}

/// Whether the floor keeps off the edge, and its outermost ring is whole and has more inside it.
pub(crate) fn has_ring_corridor(floor: &Bitmap) -> bool {
    let Some(ring) = floor.bounds().filter(|&ring| floor.rect().inner().holds(ring)) else { return false };
    let within = ring.inner();
    within.short_side() >= 3 && floor.count_in(ring) - floor.count_in(within) == ring.area() - within.area()
}
