//! Drops rooms that do not touch, then lets all of them spread at one pace. Where two first meet
//! they get a corridor: always if nothing connects them yet, and otherwise now and then.

use std::collections::{HashSet, VecDeque};

use mazekit_grid::{CellGrid, Layout, Move, Plane, Pos, TileGrid};

use crate::region::{Region, rectangle};
use crate::{progress::Progress, sets::Sets, stream::Stream};

/// The longest sides of a room, in cells. The shortest are 2.
const MAX_ROOM: [usize; 2] = [4, 6];
const CELLS_PER_TRY: usize = 6;
/// One in this many needless corridors is dug, each making a loop.
const LOOP_ODDS: usize = 6;

/// The room that a cell is in or nearest to, and the way there.
#[derive(Clone, Copy)]
struct Claim {
    room: u32,
    back: Option<Move>,
}

struct Dungeon {
    layout: Layout,
    cells: CellGrid,
    dug: Plane,
    claims: Vec<Option<Claim>>,
    room_count: u32,
    /// Claimed cells that have yet to spread.
    frontier: VecDeque<Pos>,
}

/// A dungeon of square cells, from which the solid rock is removed.
pub(crate) fn carve(region: &Region, stream: &mut Stream, mut progress: Progress) -> CellGrid {
    let mut dungeon = Dungeon::new(region.layout);
    dungeon.drop_rooms(region, stream);
    for end in region.corners {
        if !dungeon.dug.get(end) {
            dungeon.add_room(end, end);
        }
    }
    stream.shuffle(dungeon.frontier.make_contiguous());

    let (mut connected, mut met) = (Sets::new(dungeon.room_count as usize), HashSet::new());
    while let Some(pos) = dungeon.frontier.pop_front() {
        let Some(Claim { room, .. }) = *dungeon.claim(pos) else { continue };
        for next in region.neighbours(pos) {
            match *dungeon.claim(next) {
                None => dungeon.spread(next, Claim { room, back: region.layout.move_between(next, pos) }),
                Some(Claim { room: other, .. }) => {
                    if room != other
                        && met.insert([room.min(other), room.max(other)])
                        && (connected.merge(room as usize, other as usize) || stream.below(LOOP_ODDS) == 0)
                    {
                        dungeon.dig_corridor(pos, next);
                    }
                }
            }
        }
        progress.advance(1);
    }
    let Dungeon { mut cells, dug, layout, .. } = dungeon;
    layout.positions().filter(|&pos| !dug.get(pos)).for_each(|pos| cells.remove(pos));
    cells
}

/// Clears the posts that no wall touches from the tiles of a dungeon.
pub(crate) fn clear_posts(tiles: &mut TileGrid) {
    const POSTS: u64 = 0xaaaa_aaaa_aaaa_aaaa;
    let floor = tiles.floor_mut();
    for row in (1..floor.rows()).step_by(2) {
        for nth in 0..floor.words_per_row() {
            let word = floor.row_word(row, nth);
            let after = word >> 1 | u64::from(floor.get(Pos::new(row, 64 * nth + 64))) << 63;
            let lone = word << 1 & after & floor.row_word(row - 1, nth) & floor.row_word(row + 1, nth);
            floor.set_row_word(row, nth, word | lone & POSTS);
        }
    }
}

impl Dungeon {
    fn new(layout: Layout) -> Self {
        Self {
            layout,
            cells: CellGrid::walled(layout),
            dug: Plane::new(layout.rows(), layout.cols()),
            claims: vec![None; layout.place_count()],
            room_count: 0,
            frontier: VecDeque::new(),
        }
    }

    fn claim(&mut self, pos: Pos) -> &mut Option<Claim> {
        &mut self.claims[pos.row * self.layout.cols() + pos.col]
    }

    fn spread(&mut self, pos: Pos, claim: Claim) {
        *self.claim(pos) = Some(claim);
        self.frontier.push_back(pos);
    }

    fn drop_rooms(&mut self, region: &Region, stream: &mut Stream) {
        let sides = [self.layout.rows(), self.layout.cols()];
        for _ in 0..self.layout.place_count().div_ceil(CELLS_PER_TRY) {
            let [(top, bottom), (left, right)] = [0, 1].map(|axis| {
                // A small dungeon gets small rooms, so that it has several.
                let longest = (sides[axis] / 3).clamp(2, MAX_ROOM[axis]);
                let len = (2 + stream.below(longest - 1)).min(sides[axis]);
                let first = stream.below(sides[axis] - len + 1);
                (first, first + len - 1)
            });
            let (first, last) = (Pos::new(top, left), Pos::new(bottom, right));
            let mut with_margin = rectangle(
                Pos::new(top.saturating_sub(1), left.saturating_sub(1)),
                Pos::new(bottom + 1, right + 1),
            );
            if !with_margin.any(|pos| self.dug.get(pos))
                && rectangle(first, last).all(|pos| region.contains(pos))
            {
                self.add_room(first, last);
            }
        }
    }

    fn add_room(&mut self, first: Pos, last: Pos) {
        for pos in rectangle(first, last) {
            self.dug.set(pos, true);
            self.cells.set_wall(pos, Move::Right, pos.col == last.col);
            self.cells.set_wall(pos, Move::Down, pos.row == last.row);
            self.spread(pos, Claim { room: self.room_count, back: None });
        }
        self.room_count += 1;
    }

    /// Opens the wall between two neighbours, and the way from each back to its room.
    fn dig_corridor(&mut self, one: Pos, other: Pos) {
        for (mut pos, across) in [(one, other), (other, one)] {
            if let Some(side) = self.layout.move_between(pos, across) {
                self.cells.set_wall(pos, side, false);
            }
            while !self.dug.get(pos)
                && let Some(Claim { back: Some(side), .. }) = *self.claim(pos)
                && let Some(next) = self.layout.neighbour(pos, side)
            {
                self.dug.set(pos, true);
                self.cells.set_wall(pos, side, false);
                pos = next;
            }
        }
    }
}
