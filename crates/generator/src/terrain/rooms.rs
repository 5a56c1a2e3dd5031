//! Makes a dungeon of rooms and corridors.
//!
//! Rooms are placed at random, wherever they do not touch an earlier one. One breadth-first search then
//! spreads from all the rooms at once, and gives each cell to its nearest room. Where the cells of two
//! rooms first meet, a corridor is dug back to both: always if nothing connects the rooms yet, and
//! otherwise now and then, to make a loop.

use std::collections::VecDeque;

use mazekit_grid::{CellGrid, Plane, Pos, TileGrid};

use crate::byte_grid::{ByteGrid, FREE, JOINED, Squares, Topology};
use crate::region::{Region, keep_only, rectangle};
use crate::{disjoint_sets::DisjointSets, progress::CarveProgress, random::RandomStream};

/// The most rows and columns of cells in a room. The fewest are 2.
const MAX_ROOM: [usize; 2] = [4, 6];
/// One room is tried for every so many cells of the dungeon.
const CELLS_PER_TRY: usize = 10;
/// Of the corridors between rooms that are already connected, one in this many is dug.
const LOOP_ODDS: usize = 6;
/// Rooms are placed in bands of this many rows, so that a huge dungeon's work stays in the cache.
const BAND_ROWS: usize = 64;

/// The state bit of a cell in a room or a corridor.
const DUG: u8 = 1 << 3;
/// The lower of the two state bits that hold the side by which a cell leads back to its nearest room.
const BACK_SHIFT: u32 = 4;

struct Dungeon<'a> {
    grid: ByteGrid<'a, Squares>,
    /// For each joined cell, the room that it is in or nearest to.
    owners: Vec<u32>,
    /// For each room, the later rooms that it has met.
    met: Vec<Vec<u32>>,
    /// The queue of the search: joined cells whose neighbours have not been looked at yet.
    frontier: VecDeque<u32>,
}

/// Carves a dungeon of square cells. The cells that were not dug are removed from the maze.
pub(crate) fn carve(region: &Region, stream: &mut RandomStream, progress: CarveProgress) -> CellGrid {
    let layout = region.layout;
    let grid = ByteGrid { progress, ..ByteGrid::walled(layout, region.piece.as_ref()) };
    let owners = vec![0; grid.states.len()];
    let mut dungeon = Dungeon { grid, owners, met: Vec::new(), frontier: VecDeque::new() };
    dungeon.drop_rooms(stream);
    // An end that is not in a room yet becomes a room of one cell, so that it gets a corridor.
    for end in region.corners {
        dungeon.try_room(end, end, stream);
    }
    dungeon.spread(stream);

    let (mut cells, mut dug) = (CellGrid::walled(layout), Plane::new(layout.rows(), layout.cols()));
    dungeon.grid.pack_passages(&mut cells);
    dungeon.grid.pack(DUG, &mut dug);
    keep_only(&mut cells, &dug);
    cells
}

/// Clears the lone wall tiles that writing cells as tiles leaves inside rooms.
///
/// A post is a tile in an odd row and an odd column, where the corners of four cells meet. It is
/// cleared if the four tiles around it are floor.
pub(crate) fn clear_posts(tiles: &mut TileGrid) {
    /// The odd columns of a word.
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
    fn drop_rooms(&mut self, stream: &mut RandomStream) {
        let layout = self.grid.layout;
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
        let mut tries: Vec<_> = tries.collect();
        tries.sort_by_key(|(first, _)| first.row / BAND_ROWS);
        for (first, last) in tries {
            let before = Pos::new(first.row.saturating_sub(1), first.col.saturating_sub(1));
            let mut with_margin = rectangle(before, Pos::new(last.row + 1, last.col + 1));
            if !with_margin.any(|pos| self.grid.is(self.grid.cell(pos), DUG)) {
                self.try_room(first, last, stream);
            }
        }
    }

    /// Adds the room with these corners, if all its cells are free.
    fn try_room(&mut self, first: Pos, last: Pos, stream: &mut RandomStream) {
        if !rectangle(first, last).all(|pos| self.grid.is(self.grid.cell(pos), FREE)) {
            return;
        }
        let older = self.frontier.len();
        for pos in rectangle(first, last) {
            // Bit 0 opens a cell to the right and bit 1 downwards, except along the room's far walls.
            let passages = u8::from(pos.col < last.col) | u8::from(pos.row < last.row) << 1;
            self.join(self.grid.cell(pos), DUG | passages, self.met.len() as u32);
        }
        self.met.push(Vec::new());
        // The cell that is searched first gets the door, so shuffling puts the doors in random places.
        stream.shuffle(&mut self.frontier.make_contiguous()[older..]);
    }

    #[inline]
    fn join(&mut self, cell: usize, state: u8, room: u32) {
        self.grid.states[cell] = JOINED | state;
        self.grid.progress.advance(1);
        self.owners[cell] = room;
        self.frontier.push_back(cell as u32);
    }

    /// Runs the search from all the rooms, and digs corridors where they meet.
    fn spread(&mut self, stream: &mut RandomStream) {
        let mut connected = DisjointSets::new(self.met.len());
        while let Some(cell) = self.frontier.pop_front().map(|cell| cell as usize) {
            for side in 0..Squares::SIDES {
                // `side ^ 2` is the opposite side.
                let (next, back) = (self.grid.neighbour(cell, side), side as u8 ^ 2);
                let (room, other) = (self.owners[cell], self.owners[next]);
                if self.grid.is(next, FREE) {
                    self.join(next, back << BACK_SHIFT, room);
                } else if room != other
                    && self.grid.is(next, JOINED)
                    && self.meet(room.min(other), room.max(other))
                    && (connected.merge(room as usize, other as usize) || stream.below(LOOP_ODDS) == 0)
                {
                    self.grid.toggle(cell, side);
                    [cell, next].into_iter().for_each(|cell| self.dig_back(cell));
                }
            }
        }
    }

    /// Records that two rooms have met, and says whether it is for the first time.
    fn meet(&mut self, earlier: u32, later: u32) -> bool {
        let met = &mut self.met[earlier as usize];
        let is_first = !met.contains(&later);
        met.extend(is_first.then_some(later));
        is_first
    }

    /// Digs the way from a cell back to its room.
    fn dig_back(&mut self, mut cell: usize) {
        while !self.grid.is(cell, DUG) {
            let back = usize::from(self.grid.states[cell] >> BACK_SHIFT) % Squares::SIDES;
            self.grid.states[cell] |= DUG;
            self.grid.toggle(cell, back);
            cell = self.grid.neighbour(cell, back);
        }
    }
}
