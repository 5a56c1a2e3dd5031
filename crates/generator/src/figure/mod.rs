//! Turns an outline or a word into a mask that keeps its proportions and is all in one piece.
//!
//! `bold` thickens thin letters, `stencil` finds the places that the figure covers at some size, and
//! `bridges` joins their `pieces`. Every number here decides which maze a seed gives, so none may change.

mod bold;
mod bridges;
mod outline;
mod pieces;
mod stencil;

use std::collections::BTreeSet;

use mazekit_grid::{Layout, Pos, Shape, TileGrid};

use crate::Error;
use outline::Artwork;
pub use outline::Outline;
use pieces::{Pieces, neighbours};
use stencil::{Stencil, row_height, slots};

/// With no size given, an outline has at least this many cells.
const USUAL_PLACES: usize = 220;
/// The thickness of a word's strokes in cells: below which they are lost, for a young child, and as usual.
const THINNEST_STROKE: f64 = 1.0;
const PLAIN_STROKE: f64 = 1.7;
const USUAL_STROKE: f64 = 2.5;
/// A mask for a maze with more rows or columns than this is made smaller, and is stretched over the maze.
const LONGEST_SIDE: usize = 1024;
/// The tiles across a mask for rings. They lie at any angle, so the mask is much finer than they are.
const POLAR_SIDE: usize = 255;

/// Something for a maze to fill without being stretched: an [`Outline`], or the letters of a word.
///
/// Its masks have a tile for each cell, and are in one piece: parts that do not touch are joined by bridges.
///
/// ```
/// use mazekit_generator::{Figure, Outline};
/// use mazekit_grid::Layout;
///
/// let mask = Figure::from(Outline::Diamond).mask_in(Layout::square(3, 5)?)?;
/// assert_eq!(mask.to_string(), "##.##\n#...#\n##.##\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Figure(FigureKind);

#[derive(Clone, Debug)]
enum FigureKind {
    Outline(Outline),
    Word {
        ink: TileGrid,
        /// The mean thickness of the strokes, in tiles of the ink.
        stroke: f64,
        pieces: Pieces,
    },
}

impl From<Outline> for Figure {
    fn from(outline: Outline) -> Self {
        Self(FigureKind::Outline(outline))
    }
}

impl Figure {
    /// The letters in a picture whose floor is the ink. Their strokes should be several tiles thick.
    pub fn of_word(ink: TileGrid) -> Self {
        let thin = mean_stroke(&ink);
        let ink = bold::embolden(ink, thin);
        Self(FigureKind::Word { stroke: mean_stroke(&ink), pieces: Pieces::of(&ink, ink.layout()), ink })
    }

    /// The smallest mask that can be recognised and has about `places` cells or more, or else one of the usual
    /// size. Its rows and columns are those of the maze to make. For rings it is a square round their circle.
    ///
    /// # Errors
    /// If a word is to be made of rings.
    pub fn mask(&self, shape: Shape, places: Option<usize>) -> Result<TileGrid, Error> {
        if shape == Shape::Polar {
            return self.polar_mask();
        }
        let (least, places) = match (&self.0, places) {
            (FigureKind::Word { .. }, None) => (self.span_for_stroke(shape, USUAL_STROKE), 0),
            (FigureKind::Word { .. }, Some(places)) => (self.span_for_stroke(shape, PLAIN_STROKE), places),
            (FigureKind::Outline(outline), _) => {
                let cells = usize::from(outline.artwork().least) * if places.is_some() { 2 } else { 3 } / 2;
                (if shape == Shape::Square { cells } else { 2 * cells - 3 }, places.unwrap_or(USUAL_PLACES))
            }
        };
        let mut spans = (least..LONGEST_SIDE).filter(|&span| self.suits(span));
        let first = spans.find(|&span| self.stencil(shape, span).place_count() >= places).unwrap_or(least);
        let stencil = self.truest((first..=first * 4 / 3).map(|span| self.stencil(shape, span)));
        stencil.and_then(|(stencil, _)| joined(&stencil, stencil.layout())).ok_or(Error::EmptyMask)
    }

    /// The mask in which the figure is as large as a layout allows, and in its middle.
    ///
    /// # Errors
    /// If a word is to be made of rings, or would lose strokes at this size.
    pub fn mask_in(&self, layout: Layout) -> Result<TileGrid, Error> {
        let (shape, [width, height]) = (layout.shape(), self.size());
        if shape == Shape::Polar {
            return self.polar_mask();
        }
        let shrink = layout.rows().max(layout.cols()).div_ceil(LONGEST_SIDE);
        let layout = Layout::new(shape, layout.rows().div_ceil(shrink), layout.cols().div_ceil(shrink))?;
        let by_height = (layout.rows() as f64 + 0.5) * row_height(shape) * width / height;
        let most = slots(layout).min(by_height as usize + 1);
        let least = self.span_for_stroke(shape, THINNEST_STROKE);
        let stencils =
            (least..=most).rev().filter(|&span| self.suits(span)).map(|span| self.stencil(shape, span));
        let fitting = stencils.filter(|stencil| stencil.centred_in(layout).is_some());
        // A slightly smaller word may keep its strokes apart better, which matters only while they are thin.
        let choices = if most < 3 * least { 1 + most / 10 } else { 1 };
        let plain = self.span_for_stroke(shape, PLAIN_STROKE);
        // Strokes thinner than those of the plainest word will do only if they all stay whole and apart.
        let kept = self.truest(fitting.take(choices)).filter(|&(_, faults)| faults == 0 || most >= plain);
        kept.and_then(|(stencil, _)| joined(&stencil, layout)).ok_or_else(|| {
            let rows = (plain as f64 * height / width / row_height(shape)).ceil() as usize;
            Error::WordTooFine { rows, cols: if shape == Shape::Hex { plain / 2 + 1 } else { plain + 1 } }
        })
    }

    /// The figure in the middle of a square, and inside the circle that fits in that.
    fn polar_mask(&self) -> Result<TileGrid, Error> {
        let FigureKind::Outline(outline) = self.0 else { return Err(Error::PolarWord) };
        let artwork = outline.artwork();
        // The tiles' middles run from -1 to 1 each way.
        let point = |pos: Pos| [pos.col, pos.row].map(|at| (2 * at + 1) as f64 / POLAR_SIDE as f64 - 1.0);
        let covers = |[x, y]: [f64; 2], radius: f64| {
            artwork.covers([x * radius, y * radius + f64::from(artwork.height) / 2.0])
        };
        let points = Layout::square(POLAR_SIDE, POLAR_SIDE)?.positions().map(point);
        let squares = points.filter(|&point| covers(point, Artwork::WIDTH)).map(|[x, y]| x * x + y * y);
        let radius = Artwork::WIDTH * squares.fold(0.0, f64::max).sqrt();
        Ok(TileGrid::from_fn(POLAR_SIDE, POLAR_SIDE, |pos| !covers(point(pos), radius))?)
    }

    /// The width and the height, in the figure's own units.
    fn size(&self) -> [f64; 2] {
        match &self.0 {
            FigureKind::Outline(outline) => [Artwork::WIDTH, outline.artwork().height.into()],
            FigureKind::Word { ink, .. } => [ink.cols() as f64, ink.rows() as f64],
        }
    }

    /// An outline needs a slot in its middle, for its tips.
    fn suits(&self, span: usize) -> bool {
        span % 2 == 1 || matches!(self.0, FigureKind::Word { .. })
    }

    /// The slots across at which a word's strokes are so many cells thick. An outline has no strokes to lose.
    fn span_for_stroke(&self, shape: Shape, cells: f64) -> usize {
        let FigureKind::Word { ink, stroke, .. } = &self.0 else { return 1 };
        let slots_per_cell = if shape == Shape::Square { 1.0 } else { 2.0 };
        (cells * slots_per_cell * ink.cols() as f64 / stroke).ceil() as usize
    }

    fn stencil(&self, shape: Shape, span: usize) -> Stencil {
        match (&self.0, shape) {
            (FigureKind::Outline(Outline::Triangle), Shape::Hex | Shape::Triangle) => {
                Stencil::of_rows(shape, &Vec::from_iter(0..=span / 2))
            }
            (FigureKind::Outline(Outline::Hexagon), Shape::Hex | Shape::Triangle) => {
                let side = (span + usize::from(shape == Shape::Triangle)) / 4;
                let rows = (2 * side + usize::from(shape == Shape::Hex)).max(1);
                Stencil::of_rows(shape, &Vec::from_iter((0..rows).map(|row| side + row.min(rows - 1 - row))))
            }
            (FigureKind::Outline(outline), _) => {
                let artwork = outline.artwork();
                Stencil::sample(shape, span, self.size(), |point| artwork.covers(point))
            }
            (FigureKind::Word { ink, .. }, _) => {
                Stencil::sample(shape, span, self.size(), |point| ink.is_floor(tile_at(ink, point)))
            }
        }
    }

    /// For a word, the first stencil with the fewest faults, and their number. Otherwise the first of all. A fault is
    /// a piece of the ink that is broken, merged or lost, or a hole too many or too few.
    fn truest(&self, mut stencils: impl Iterator<Item = Stencil>) -> Option<(Stencil, usize)> {
        let FigureKind::Word { ink, pieces, .. } = &self.0 else { return Some((stencils.next()?, 0)) };
        let mut best = None::<(Stencil, usize)>;
        for stencil in stencils {
            let own = Pieces::of(&stencil.centred_in(stencil.layout())?, stencil.layout());
            let inks = stencil.points.iter().map(|&point| pieces.number(tile_at(ink, point)));
            let pairs = BTreeSet::from_iter(inks.clone().zip(stencil.positions().map(|pos| own.number(pos))));
            let kept = BTreeSet::from_iter(inks).len();
            let (broken, merged) = (pairs.len() - kept, pairs.len().saturating_sub(own.count));
            let faults = broken + merged + (pieces.count - kept) + own.holes.abs_diff(pieces.holes);
            best = best.filter(|&(_, fewest)| fewest <= faults).or(Some((stencil, faults)));
            if faults == 0 {
                break;
            }
        }
        best
    }
}

/// The tile at a distance right of a picture's middle and down from its top. It may be outside the picture.
fn tile_at(ink: &TileGrid, [x, y]: [f64; 2]) -> Pos {
    Pos::new(y as usize, (x + ink.cols() as f64 / 2.0).floor() as isize as usize)
}

/// The mean thickness of a picture's strokes, in tiles.
fn mean_stroke(ink: &TileGrid) -> f64 {
    let layout = ink.layout();
    let is_blank = |next: &Option<Pos>| !next.is_some_and(|next| ink.is_floor(next));
    let inked = layout.positions().filter(|&pos| ink.is_floor(pos));
    let sides = inked.clone().map(|pos| neighbours(layout, pos).filter(is_blank).count());
    // A long stroke has an edge on either side, so its area is half its edge times its thickness.
    (2.0 * inked.count() as f64 / sides.sum::<usize>().max(1) as f64).max(1.0)
}

fn joined(stencil: &Stencil, layout: Layout) -> Option<TileGrid> {
    let mut mask = stencil.centred_in(layout)?;
    bridges::join(&mut mask, layout);
    Some(mask)
}
