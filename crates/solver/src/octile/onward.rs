//! The headings in which a route may go on from a tile, given how it came and the tiles around.
//!
//! Of routes that are equally short, only the one that takes its diagonals earliest is needed. So a route
//! goes on ahead, or along a part of its diagonal. Any other neighbour is reached as cheaply without this
//! tile, unless a wall is in the way. A turn to such a neighbour is *forced*.

use mazekit_level::Corners;

use super::geometry::{AT_REST, Site};

/// A bit for each heading, by the heading of arrival and the 3×3 tiles of floor in reading order.
pub(super) type OnwardTable = [[u8; 512]; AT_REST + 1];

pub(super) fn onward_table(corners: Corners) -> &'static OnwardTable {
    static TABLES: [OnwardTable; 3] = [table(2), table(1), table(0)];
    match corners {
        Corners::Clear => &TABLES[0],
        Corners::One => &TABLES[1],
        _ => &TABLES[2],
    }
}

/// The headings that are not forced.
#[inline(always)]
pub(super) const fn unforced(arrival: usize) -> u8 {
    match arrival {
        AT_REST => u8::MAX,
        _ if arrival % 2 == 1 => 0b111_u8.rotate_left(arrival as u32 - 1),
        _ => 1 << arrival,
    }
}

/// The table for diagonals that need so many tiles of floor beside them.
const fn table(beside: u8) -> OnwardTable {
    let (mut table, mut entry) = ([[0; 512]; AT_REST + 1], 0);
    while entry < 512 * 8 * (AT_REST + 1) {
        let (arrival, around, heading) = (entry / 8 / 512, entry / 8 % 512, entry % 8);
        table[arrival][around] |= (may_go(beside, around, arrival, heading) as u8) << heading;
        entry += 1;
    }
    table
}

const fn may_go(beside: u8, around: usize, arrival: usize, heading: usize) -> bool {
    let floor_beside = is_floor(around, heading + 1) as u8 + is_floor(around, heading + 7) as u8;
    if !is_floor(around, heading) || heading % 2 == 1 && floor_beside < beside {
        return false;
    }
    // Turns are in eighths. `side` is one of them towards the new heading.
    let clockwise = (heading + 8 - arrival % 8) % 8;
    let (turn, side) = if clockwise < 4 { (clockwise, 1) } else { (8 - clockwise, 7) };
    // The turn is forced if there is a wall this many eighths round, on the side turned to.
    let wall_at = match (beside, arrival % 2, turn) {
        _ if unforced(arrival) >> heading & 1 != 0 => return true,
        (2, 0, 1 | 2) | (0 | 1, 1, 2) => 3,
        (0 | 1, 0, 1) => 2,
        _ => return false,
    };
    !is_floor(around, arrival + wall_at * side)
}

const fn is_floor(around: usize, heading: usize) -> bool {
    let Site { row, col } = Site { row: 1, col: 1 }.moved(heading, 1);
    around >> (3 * row + col) & 1 != 0
}
