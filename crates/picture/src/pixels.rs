//! Reads a picture that has no square grid, by making every pixel a tile.

use std::collections::VecDeque;

use mazekit_grid::{Grid, Move, Pos};

use crate::Unit;
use crate::bitmap::Bitmap;
use crate::blobs::{Blob, Touch};
use crate::candidate::{Candidate, MOST_OPENINGS, MazeTraits, Opening, OuterSide, Placement};
use crate::outside::{bordering, outside};

use crate::cutout::Cutout;

/// `walls` are the whole picture's, so that positions are the picture's own.
pub(crate) fn read(cutout: &Cutout, walls: &Bitmap) -> Option<Candidate> {
    let floors = |share| cutout.across.floors.quantile(share).min(cutout.down.floors.quantile(share));
    let corridor = floors(0.35);
    let ground = outside(&cutout.walls, floors(0.5).min(cutout.rect.short_side() / 4).max(1));
    let enclosed = cutout.walls.inverted().without(&ground);
    let rooms = large_pieces(&enclosed);
    let doors = bordering(&rooms, &ground);
    // Pinholes in a scanned wall are no openings.
    let is_wide = |door: &Blob| 3 * door.rect.long_side() >= corridor;
    let opening = |door: Blob| {
        let (x, y) = doors.nearest_centre(door.rect)?;
        let place = Pos::new(y + cutout.rect.top, x + cutout.rect.left);
        Some(Opening { places: vec![place], side: OuterSide::nearest(doors.rect(), (x, y)) })
    };
    let wide = doors.clone().blobs(Touch::Corners).filter(is_wide);
    let openings: Vec<_> = wide.take(MOST_OPENINGS + 1).filter_map(opening).collect();
    let is_walled = openings.len() <= MOST_OPENINGS
        && 2 * doors.count() < cutout.rect.width() + cutout.rect.height()
        && 8 * rooms.count() > cutout.rect.area();
    let drawn = walls.inverted();
    let floor = match is_walled {
        true => enclosed.window(
            -(cutout.rect.left as isize),
            -(cutout.rect.top as isize),
            walls.width(),
            walls.height(),
        ),
        false => drawn.clone(),
    };
    let is_heavy = cutout.walls.count() > 2 * enclosed.count();
    Some(Candidate {
        grid: floor.into_tiles()?.into(),
        unit: Unit::Pixels,
        placement: Placement::Pixels(drawn),
        corridor: corridor as f32,
        openings,
        marks: Vec::new(),
        traits: MazeTraits { is_walled, is_one_piece: true, is_heavy, ..MazeTraits::default() },
    })
}

/// The floor without the nooks along the outer wall and the insides of letters.
fn large_pieces(floor: &Bitmap) -> Bitmap {
    let (mut rest, mut large) = (floor.clone(), Bitmap::new(floor.width(), floor.height()));
    let least = floor.count() / 30;
    for piece in floor.clone().blobs(Touch::Sides).filter(|piece| piece.area > least) {
        rest.move_piece(piece.seed, Touch::Sides, &mut large);
    }
    large
}

impl Candidate {
    /// Lays a path one pixel wide from an end outside the maze to the nearest way in.
    pub(crate) fn lead_in(&mut self, end: Pos) {
        let (Placement::Pixels(drawn), Grid::Tiles(tiles)) = (&self.placement, &mut self.grid) else {
            return;
        };
        if !self.traits.is_walled || !drawn.get(end.col, end.row) {
            return;
        }
        let layout = tiles.layout();
        let rooms = large_pieces(&Bitmap::floor_of(tiles));
        let index = |pos: Pos| pos.row * layout.cols() + pos.col;
        let mut way_back = vec![None; layout.place_count()];
        let mut waiting = VecDeque::from([end]);
        while let Some(mut pos) = waiting.pop_front() {
            if rooms.get(pos.col, pos.row) {
                while let Some(back) = way_back[index(pos)].and_then(|step| layout.neighbour(pos, step)) {
                    tiles.set_wall(back, false);
                    pos = back;
                }
                return;
            }
            for (step, back) in [
                (Move::Up, Move::Down),
                (Move::Down, Move::Up),
                (Move::Left, Move::Right),
                (Move::Right, Move::Left),
            ] {
                let is_new = |&next: &Pos| {
                    drawn.get(next.col, next.row) && next != end && way_back[index(next)].is_none()
                };
                if let Some(next) = layout.neighbour(pos, step).filter(is_new) {
                    way_back[index(next)] = Some(back);
                    waiting.push_back(next);
                }
            }
        }
    }

    /// The floor nearest to the middle of the maze, where a round maze with one opening ends.
    pub(crate) fn central_floor(&self) -> Option<Pos> {
        let tiles = self.grid.as_tiles()?;
        let rooms = large_pieces(&Bitmap::floor_of(tiles));
        rooms.nearest_centre(rooms.bounds()?).map(|(x, y)| Pos::new(y, x))
    }
}
