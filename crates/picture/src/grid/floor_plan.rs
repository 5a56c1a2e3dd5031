//! Turns a floor plan into cells, and decides which of them belong to the maze and where it opens.

use mazekit_grid::{CellGrid, Layout, Move, Pos};

use crate::Unit;
use crate::bitmap::Bitmap;
use crate::blobs::Touch;
use crate::candidate::{
    Candidate, MOST_OPENINGS, MazeTraits, Opening, OuterSide, Placement, has_ring_corridor, has_slack,
};
use crate::ink::marks::ColourMark;
use crate::region::outside::outside;

/// A cell maze's floor, with a pixel for each cell, each side and each post.
pub(crate) struct FloorPlan {
    floor: Bitmap,
    /// The floor that belongs to the maze.
    inside: Bitmap,
    /// Whether the maze has a shape of its own, with open ground between it and the grid's edge.
    has_outline: bool,
}

impl FloorPlan {
    pub(crate) fn new(floor: Bitmap) -> Self {
        let (rect, ground) = (floor.rect(), outside(&floor.inverted(), 1));
        let rim = rect.area() - rect.inner().area();
        let is_ragged = 5 * (floor.count() - floor.count_in(rect.inner())) > rim;
        let lacks_corner = rect.corners().into_iter().any(|(x, y)| ground.get(x, y));
        // A wide opening lets a little of the outside in, and is no outline.
        let has_outline = (is_ragged || lacks_corner) && ground.pixels().filter(is_cell).count() >= 3;
        Self { inside: if has_outline { floor.without(&ground) } else { floor.clone() }, floor, has_outline }
    }

    pub(crate) fn finish(
        mut self,
        placement: Placement,
        marks: &[ColourMark],
        corridor: f32,
        is_heavy: bool,
    ) -> Option<Candidate> {
        let marked: Vec<_> = marks.iter().filter_map(|mark| placement.place(mark)).map(pixel_of).collect();
        if self.has_outline || marked.len() >= 2 {
            self.drop_holes(&marked);
        }
        let cells = self.cells()?;
        let openings = self.openings(cells.layout());
        // An empty frame fits any grid.
        if openings.is_empty() && marked.is_empty() && self.floor.count() == self.floor.rect().inner().area()
        {
            return None;
        }
        let open_sides: usize = openings.iter().map(|opening| opening.places.len()).sum();
        let most_open = (cells.layout().rows() + cells.layout().cols()).max(8) / 2;
        let traits = MazeTraits {
            is_walled: openings.len() <= MOST_OPENINGS && open_sides <= most_open,
            is_one_piece: self.inside.is_one_piece(),
            is_heavy,
            has_ring_corridor: openings.is_empty() && has_ring_corridor(&self.floor),
            has_slack: has_slack(&self.inside, 2),
        };
        Some(Candidate {
            grid: cells.into(),
            unit: Unit::Cells,
            placement,
            corridor,
            openings,
            marks: Vec::new(),
            barred: Vec::new(),
            traits,
        })
    }

    /// Leaves out the holes and narrow bays of an outline: unmarked pieces with no wall inside them.
    fn drop_holes(&mut self, marked: &[(usize, usize)]) {
        let pieces = || self.inside.clone().blobs(Touch::Sides);
        let largest = pieces().max_by_key(|piece| piece.runs).map(|piece| piece.seed);
        let (mut rest, mut piece) =
            (self.inside.clone(), Bitmap::new(self.floor.width(), self.floor.height()));
        for &seed in marked.iter().chain(largest.as_ref().filter(|_| marked.is_empty())) {
            rest.take(seed, Touch::Sides, |_, _| {});
        }
        for blob in rest.clone().blobs(Touch::Sides) {
            let mut runs = Vec::new();
            rest.take(blob.seed, Touch::Sides, |xs, y| runs.push((xs, y)));
            runs.iter().for_each(|(xs, y)| piece.fill(xs.clone(), *y, true));
            let is_parted = |(x, y)| {
                piece.get(x + 2, y) && !piece.get(x + 1, y) || piece.get(x, y + 2) && !piece.get(x, y + 1)
            };
            let has_walls =
                runs.iter().flat_map(|(xs, y)| xs.clone().map(|x| (x, *y))).filter(is_cell).any(is_parted);
            for (xs, y) in runs {
                piece.fill(xs.clone(), y, false);
                self.inside.fill(xs, y, has_walls);
            }
        }
    }

    fn cells(&self) -> Option<CellGrid> {
        let layout = Layout::square(self.floor.height() / 2, self.floor.width() / 2).ok()?;
        let mut cells = CellGrid::walled(layout);
        for pos in layout.positions() {
            let (x, y) = pixel_of(pos);
            if self.inside.get(x, y) {
                cells.set_wall(pos, Move::Left, !self.floor.get(x - 1, y));
                cells.set_wall(pos, Move::Up, !self.floor.get(x, y - 1));
            } else {
                cells.remove(pos);
            }
        }
        layout.positions().any(|pos| cells.is_floor(pos)).then_some(cells)
    }

    fn openings(&self, layout: Layout) -> Vec<Opening> {
        const SIDES: [(OuterSide, isize, isize); 4] = [
            (OuterSide::Top, 0, -1),
            (OuterSide::Left, -1, 0),
            (OuterSide::Right, 1, 0),
            (OuterSide::Bottom, 0, 1),
        ];
        let is_open = |pos: Pos, dx: isize, dy: isize| {
            let (x, y) = pixel_of(pos);
            let at = |bitmap: &Bitmap, steps: isize| {
                bitmap.get(x.wrapping_add_signed(steps * dx), y.wrapping_add_signed(steps * dy))
            };
            at(&self.inside, 0) && at(&self.floor, 1) && !at(&self.inside, 2)
        };
        let mut openings = Vec::new();
        for pos in layout.positions() {
            for (side, dx, dy) in SIDES.into_iter().filter(|&(_, dx, dy)| is_open(pos, dx, dy)) {
                // Neighbours share an opening unless a wall parts them.
                let along = |pos: Pos, step: Move| {
                    let next = layout.neighbour(pos, step)?;
                    let ((x, y), (next_x, next_y)) = (pixel_of(pos), pixel_of(next));
                    (is_open(next, dx, dy) && self.floor.get((x + next_x) / 2, (y + next_y) / 2))
                        .then_some(next)
                };
                let (back, on) = if dx == 0 { (Move::Left, Move::Right) } else { (Move::Up, Move::Down) };
                if along(pos, back).is_none() {
                    let places = std::iter::successors(Some(pos), |&pos| along(pos, on)).collect();
                    openings.push(Opening { places, side });
                }
            }
        }
        openings
    }
}

fn pixel_of(cell: Pos) -> (usize, usize) {
    (2 * cell.col + 1, 2 * cell.row + 1)
}

fn is_cell(&(x, y): &(usize, usize)) -> bool {
    x % 2 == 1 && y % 2 == 1
}
