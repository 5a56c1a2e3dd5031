//! Moves an end in pixels from the dot, letter or arrow that it lies on to the floor beside it, and joins
//! an end outside the maze to its opening.

use std::collections::VecDeque;

use mazekit_grid::{Grid, Move, Pos, TileGrid};

use crate::bitmap::Bitmap;
use crate::blobs::{Blob, Touch};
use crate::candidate::Candidate;
use crate::ends::ChosenEnds;
use crate::rect::Rect;

type Pixel = (usize, usize);

/// What the ends of a maze in pixels may lie on or near.
pub(crate) struct Surroundings<'a> {
    /// The floor as drawn, outside the maze too.
    pub(crate) drawn: &'a Bitmap,
    /// The pixels that belong to the maze.
    pub(crate) inside: &'a Bitmap,
    pub(crate) maze: Rect,
    pub(crate) corridor: usize,
    pub(crate) thickness: usize,
}

impl Surroundings<'_> {
    pub(crate) fn settle(&self, ends: &mut ChosenEnds, candidate: &mut Candidate) {
        let Grid::Tiles(tiles) = &mut candidate.grid else { return };
        let floor = Bitmap::floor_of(tiles);
        // In a small maze, the inside of a ring is a good share of the floor.
        let least = (floor.count() / 30).max(self.corridor.pow(2).min(floor.count() / 4));
        let rooms = floor.pieces_where(Touch::Sides, |piece| piece.area > least);
        let is_settled = |end: &Pos| rooms.get(end.col, end.row) || !tiles.layout().contains(*end);
        if ends.places().all(|end| is_settled(&end)) {
            return;
        }
        let open = self.open_floor(least);
        let has_openings = !candidate.openings.is_empty();
        let [starts, goals] = [&ends.start, &ends.goal].map(|end| {
            let choices = |&end: &Pos| {
                if is_settled(&end) {
                    Vec::new()
                } else {
                    self.floor_beside((end.col, end.row), &open, has_openings)
                }
            };
            Vec::from_iter(end.places.iter().map(choices))
        });
        // A dot may fill its corridor. Of the floor on either side, the end means that which leads on.
        for (this, choices, others) in [(0, &starts, &goals), (1, &goals, &starts)] {
            let [end, other] =
                if this == 0 { [&mut ends.start, &mut ends.goal] } else { [&mut ends.goal, &mut ends.start] };
            let other_pixels = other.places.iter().map(|pos| (pos.col, pos.row));
            let reached =
                open.pieces_at(other_pixels.chain(others.iter().flatten().copied().filter(|_| this == 0)));
            for (nth, choices) in choices.iter().enumerate() {
                if let Some(&(x, y)) = choices.iter().find(|&&(x, y)| reached.get(x, y)).or(choices.first()) {
                    end.places[nth] = Pos::new(y, x);
                }
            }
        }
        // If the start and the goal came in by the same opening, the route would stay outside.
        let mut way_in = None;
        for end in [&ends.start, &ends.goal] {
            let taken = way_in;
            for &end in end.places.iter().filter(|end| has_openings && !self.inside.get(end.col, end.row)) {
                let path = self.way_in(end, &rooms, tiles);
                let opening = path.first().and_then(|door| {
                    let distance = |pos: Pos| pos.row.abs_diff(door.row) + pos.col.abs_diff(door.col);
                    candidate.openings.iter().map(|opening| opening.middle()).min_by_key(|&pos| distance(pos))
                });
                if opening != taken {
                    path.into_iter().for_each(|pos| tiles.set_wall(pos, false));
                    way_in = opening.or(way_in);
                }
            }
        }
    }

    /// The floor without the insides of letters, rings and outlined arrows.
    ///
    /// Such a symbol stands free of the walls or is narrower than a corridor. A walled-in cell is neither,
    /// and nor is a piece of more than `least` pixels.
    fn open_floor(&self, least: usize) -> Bitmap {
        let is_wall = |piece: &Blob| 4 * piece.rect.long_side() > self.maze.long_side();
        let without_symbols = self.drawn.inverted().pieces_where(Touch::Corners, is_wall).inverted();
        let walled_in =
            without_symbols.pieces_where(Touch::Sides, |piece| piece.area <= least).within(self.inside);
        let is_cell = |piece: &Blob| {
            walled_in.get(piece.seed.0, piece.seed.1) && piece.area >= self.corridor.pow(2) * 2 / 3
        };
        let is_ground = |piece: &Blob| {
            !self.drawn.rect().inner().holds(piece.rect) && !self.inside.get(piece.seed.0, piece.seed.1)
        };
        self.drawn
            .pieces_where(Touch::Sides, |piece| piece.area > least || is_cell(piece) || is_ground(piece))
    }

    /// The floor that an end may stand for, the nearest first, with a pixel for each piece of floor.
    fn floor_beside(&self, end: Pixel, open: &Bitmap, has_openings: bool) -> Vec<Pixel> {
        if open.get(end.0, end.1) {
            return Vec::new();
        }
        let middle = self.middle_of_dot(end, open).unwrap_or(end);
        let Some(nearest) = open.nearest(middle) else { return Vec::new() };
        let distance = |(x, y): Pixel| (x.abs_diff(middle.0) as f32).hypot(y.abs_diff(middle.1) as f32);
        let mut rest = open.within(self.inside);
        // On the outer wall the end means the inner side. So does an arrow that points at a closed maze.
        let leeway = match (rest.get(nearest.0, nearest.1), has_openings) {
            // Floor that is farther by a wall's thickness may lie behind that wall.
            (true, _) => 1.0 + (distance(nearest) / 8.0).min(self.thickness as f32 / 3.0),
            (false, true) => 1.0 + self.thickness as f32,
            (false, false) => (3 * self.corridor + self.thickness) as f32,
        };
        let beside = std::iter::from_fn(|| {
            let pixel =
                rest.nearest(middle).filter(|&pixel| distance(pixel) <= distance(nearest) + leeway)?;
            rest.take(pixel, Touch::Sides, |_, _| {});
            Some(pixel)
        });
        let sides = if middle == end { 1 } else { 4 };
        let beside = Vec::from_iter(beside.take(sides));
        if beside.is_empty() { vec![nearest] } else { beside }
    }

    /// The middle of the dot or ring that a pixel lies on, if the ink there is much thicker than a wall.
    fn middle_of_dot(&self, (x, y): Pixel, open: &Bitmap) -> Option<Pixel> {
        let around = Rect::pixel(x, y).grown(2 * self.corridor + 2 * self.thickness);
        let cores = open.crop(around).grown(self.thickness).inverted();
        let is_under = |core: &Blob| {
            core.rect.is_within(2 * self.thickness, Rect::pixel(x - around.left, y - around.top))
        };
        let dot =
            cores.blobs(Touch::Sides).filter(|core| core.rect.long_side() <= self.corridor).find(is_under)?;
        let (x, y) = dot.rect.centre();
        Some((around.left + x as usize, around.top + y as usize))
    }

    /// The shortest path over drawn floor between the maze and an end outside it, from the maze outwards.
    fn way_in(&self, end: Pos, rooms: &Bitmap, tiles: &TileGrid) -> Vec<Pos> {
        let layout = tiles.layout();
        if !self.drawn.get(end.col, end.row) {
            return Vec::new();
        }
        let index = |pos: Pos| pos.row * layout.cols() + pos.col;
        let mut way_back = vec![None; layout.place_count()];
        let mut waiting = VecDeque::from([end]);
        while let Some(pos) = waiting.pop_front() {
            if rooms.get(pos.col, pos.row) {
                let back = |&pos: &Pos| layout.neighbour(pos, way_back[index(pos)]?);
                return std::iter::successors(Some(pos), back).collect();
            }
            for (step, back) in [
                (Move::Up, Move::Down),
                (Move::Down, Move::Up),
                (Move::Left, Move::Right),
                (Move::Right, Move::Left),
            ] {
                let is_new = |&next: &Pos| {
                    self.drawn.get(next.col, next.row) && next != end && way_back[index(next)].is_none()
                };
                if let Some(next) = layout.neighbour(pos, step).filter(is_new) {
                    way_back[index(next)] = Some(back);
                    waiting.push_back(next);
                }
            }
        }
        Vec::new()
    }
}
