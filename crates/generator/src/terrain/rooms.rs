//! Drops rooms that do not touch, then lets all of them spread at one pace. Where two first meet
//! they get a corridor: always if nothing connects them yet, and otherwise now and then.

use std::collections::VecDeque;

use mazekit_grid::{CellGrid, Plane, Pos, TileGrid};

use crate::board::{Board, FREE, JOINED, Squares, Topology};
use crate::region::{Region, keep_only, rectangle};
use crate::{progress::Progress, sets::Sets, stream::Stream};

/// The longest sides of a room, in cells. The shortest are 2.
const MAX_ROOM: [usize; 2] = [4, 6];
const CELLS_PER_TRY: usize = 10;
/// One in this many needless corridors is dug, each making a loop.
const LOOP_ODDS: usize = 6;

/// The state of a cell in a room or a corridor.
const DUG: u8 = 1 << 3;
/// The bits above this hold the side by which a joined cell leads back to its nearest room.
const BACK: u32 = 4;

struct Dungeon<'a> {
    board: Board<'a, Squares>,
    /// For each joined cell, the room that it is in or nearest to.
    owners: Vec<u32>,
    /// For each room, the later rooms that it has met.
    met: Vec<Vec<u32>>,
    /// Joined cells that have yet to spread.
    frontier: VecDeque<u32>,
}

/// A dungeon of square cells, from which the solid rock is removed.
pub(crate) fn carve(region: &Region, stream: &mut Stream, progress: Progress) -> CellGrid {
    let layout = region.layout;
    let board = Board { progress, ..Board::walled(layout, region.piece.as_ref()) };
    let owners = vec![0; board.states.len()];
    let mut dungeon = Dungeon { board, owners, met: Vec::new(), frontier: VecDeque::new() };
    dungeon.drop_rooms(stream);
    for end in region.corners {
        dungeon.try_room(end, end, stream);
    }
    dungeon.spread(stream);

    let (mut cells, mut dug) = (CellGrid::walled(layout), Plane::new(layout.rows(), layout.cols()));
    dungeon.board.pack_passages(&mut cells);
    dungeon.board.pack(DUG, &mut dug);
    keep_only(&mut cells, &dug);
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

impl Dungeon<'_> {
    fn drop_rooms(&mut self, stream: &mut Stream) {
        let layout = self.board.layout;
        let sides = [layout.rows(), layout.cols()];
        let tries = (0..layout.place_count().div_ceil(CELLS_PER_TRY)).map(|_| {
            let [(top, bottom), (left, right)] = [0, 1].map(|axis| {
                // A small dungeon gets small rooms, so that it has several.
                let longest = (sides[axis] / 3).clamp(2, MAX_ROOM[axis]);
                let len = (2 + stream.below(longest - 1)).min(sides[axis]);
                let first = stream.below(sides[axis] - len + 1);
                (first, first + len - 1)
            });
            (Pos::new(top, left), Pos::new(bottom, right))
        });
        // Bands of rows keep a huge dungeon's work in the cache.
        let mut tries: Vec<_> = tries.collect();
        tries.sort_by_key(|(first, _)| first.row / 64);
        for (first, last) in tries {
            let before = Pos::new(first.row.saturating_sub(1), first.col.saturating_sub(1));
            let mut with_margin = rectangle(before, Pos::new(last.row + 1, last.col + 1));
            if !with_margin.any(|pos| self.board.is(self.board.cell(pos), DUG)) {
                self.try_room(first, last, stream);
            }
        }
    }

    /// Adds the room with these corners, if all its cells are free.
    fn try_room(&mut self, first: Pos, last: Pos, stream: &mut Stream) {
        if !rectangle(first, last).all(|pos| self.board.is(self.board.cell(pos), FREE)) {
            return;
        }
        let older = self.frontier.len();
        for pos in rectangle(first, last) {
            let passages = u8::from(pos.col < last.col) | u8::from(pos.row < last.row) << 1;
            self.join(self.board.cell(pos), DUG | passages, self.met.len() as u32);
        }
        self.met.push(Vec::new());
        // The cell that spreads first gets the door.
        stream.shuffle(&mut self.frontier.make_contiguous()[older..]);
    }

    #[inline]
    fn join(&mut self, cell: usize, state: u8, room: u32) {
        self.board.states[cell] = JOINED | state;
        self.board.progress.advance(1);
        self.owners[cell] = room;
        self.frontier.push_back(cell as u32);
    }

    fn spread(&mut self, stream: &mut Stream) {
        let mut connected = Sets::new(self.met.len());
        while let Some(cell) = self.frontier.pop_front().map(|cell| cell as usize) {
            for side in 0..Squares::SIDES {
                let (next, back) = (self.board.neighbour(cell, side), side as u8 ^ 2);
                let (room, other) = (self.owners[cell], self.owners[next]);
                if self.board.is(next, FREE) {
                    self.join(next, back << BACK, room);
                } else if room != other
                    && self.board.is(next, JOINED)
                    && self.meet(room.min(other), room.max(other))
                    && (connected.merge(room as usize, other as usize) || stream.below(LOOP_ODDS) == 0)
                {
                    self.board.toggle(cell, side);
                    [cell, next].into_iter().for_each(|cell| self.dig_back(cell));
                }
            }
        }
    }

    /// Whether two rooms meet for the first time.
    fn meet(&mut self, earlier: u32, later: u32) -> bool {
        let met = &mut self.met[earlier as usize];
        let is_first = !met.contains(&later);
        met.extend(is_first.then_some(later));
        is_first
    }

    /// Digs the way from a cell back to its room.
    fn dig_back(&mut self, mut cell: usize) {
        while !self.board.is(cell, DUG) {
            let back = usize::from(self.board.states[cell] >> BACK) % Squares::SIDES;
            self.board.states[cell] |= DUG;
            self.board.toggle(cell, back);
            cell = self.board.neighbour(cell, back);
        }
    }
}
