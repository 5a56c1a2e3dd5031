//! One possible reading of a picture, and how much speaks against it.

use imageproc::geometric_transformations::Projection;
use mazekit_grid::{Grid, Pos};

use crate::Unit;
use crate::bitmap::Bitmap;
use crate::grid::check::Passage;
use crate::grid::lines::GridLines;
use crate::ink::marks::{ColourMark, Hue};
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
    /// As placed in a view of the picture, with what takes the view's points into the picture.
    View(Box<(Placement, Projection)>),
    /// Each on its pixel. This is the floor as drawn, the maze's surroundings included.
    Pixels(Bitmap),
}

impl Placement {
    /// The middle of a place, as `(x, y)`.
    pub(crate) fn point(&self, pos: Pos) -> (f32, f32) {
        match self {
            Self::Lines([across, down]) => (across.middle(pos.col), down.middle(pos.row)),
            Self::View(view) => view.1 * view.0.point(pos),
            Self::Pixels(_) => (pos.col as f32 + 0.5, pos.row as f32 + 0.5),
        }
    }

    /// The place that a point lies in.
    pub(crate) fn place_at(&self, (x, y): (f32, f32)) -> Option<Pos> {
        match self {
            Self::Lines([across, down]) => Some(Pos::new(down.span_at(y)?, across.span_at(x)?)),
            Self::View(view) => view.0.place_at(view.1.invert() * (x, y)),
            Self::Pixels(_) => (x >= 0.0 && y >= 0.0).then(|| Pos::new(y as usize, x as usize)),
        }
    }

    /// The place that a mark lies in.
    pub(crate) fn place(&self, mark: &ColourMark) -> Option<Pos> {
        match self {
            Self::Lines(_) | Self::View(_) => self.place_at(mark.rect.centre()),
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
    pub(crate) marks: Vec<MarkedPlace>,
    /// The passages that the picture shows ink across.
    pub(crate) barred: Vec<Passage>,
    pub(crate) traits: MazeTraits,
}

/// The place that a mark stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MarkedPlace {
    pub(crate) hue: Hue,
    pub(crate) place: Pos,
    /// The pixel that it is drawn on, if that is outside a maze in pixels.
    pub(crate) moved_from: Option<Pos>,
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
        let fitting = || fitting().filter(|mark| mark.area > speck);
        let mut marks =
            Vec::from_iter(fitting().filter_map(|mark| {
                Some(MarkedPlace { hue: mark.hue, place: inside(mark)?, moved_from: None })
            }));
        let pointing = |mark: &ColourMark| {
            let reach = 3.0 * self.corridor + mark.rect.long_side() as f32;
            let moved_from = self.placement.place(mark).filter(|_| is_freehand);
            Some(MarkedPlace {
                hue: mark.hue,
                place: self.opening_near(mark.rect.centre(), reach)?,
                moved_from,
            })
        };
        // Where marks inside show both ends, an arrow outside only helps the eye to find them.
        if marks.iter().all(|mark| mark.hue == marks[0].hue) {
            marks.extend(fitting().filter(|mark| inside(mark).is_none()).filter_map(pointing));
        }
        marks.sort_unstable();
        marks.dedup_by_key(|mark| (mark.hue, mark.place));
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

    /// How many things about it are unusual in a maze with an outer wall.
    pub(crate) fn flaws(&self) -> usize {
        let MazeTraits { is_one_piece, is_heavy, has_ring_corridor, has_slack, .. } = self.traits;
        let has_ends = match (self.marks.len(), self.openings.len()) {
            (2, _) => self.marks[0].place != self.marks[1].place,
            (3.., _) | (_, 2) | (1, 1) => true,
            _ => false,
        };
        let marks_in_walls = self.marks.iter().filter(|mark| !self.grid.is_floor(mark.place)).count();
        let flaws = [!is_one_piece, is_heavy, has_ring_corridor, has_slack, !has_ends];
        flaws.into_iter().filter(|&flaw| flaw).count() + marks_in_walls.min(2)
    }

    /// Whether its grid fills a rectangle with whole squares, to within a sixth of one.
    pub(crate) fn fills(&self, rect: Rect) -> bool {
        let Placement::Lines([across, down]) = &self.placement else { return true };
        let fills = |axis: &GridLines, length: usize| {
            (length as f32 / axis.pitch - axis.count() as f32).abs() < 1.0 / 6.0
        };
        fills(across, rect.width()) && fills(down, rect.height())
    }

    /// Takes a reading of a view into the picture, which `back` takes the view's points into.
    pub(crate) fn see_through(&mut self, back: Projection) {
        let (x, y) = self.placement.point(self.grid.layout().last());
        let [from, to] = [(x / 2.0, y / 2.0), (x / 2.0 + self.corridor, y / 2.0)].map(|point| back * point);
        self.corridor = (to.0 - from.0).hypot(to.1 - from.1);
        self.placement = Placement::View(Box::new((self.placement.clone(), back)));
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
