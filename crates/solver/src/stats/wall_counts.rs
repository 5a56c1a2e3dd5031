//! The counts that depend on the walls alone.

use mazekit_grid::{Grid, Plane};

use super::marks::Marks;
use super::passages::Passages;

/// Each field means what the one of its name in [`Stats`](super::Stats) does.
pub(super) struct WallCounts {
    pub(super) floor: usize,
    pub(super) components: usize,
    pub(super) loops: usize,
    pub(super) dead_ends: usize,
    pub(super) junctions: usize,
}

impl WallCounts {
    pub(super) fn of(grid: &Grid, passages: &Passages) -> Self {
        let floor = match grid {
            Grid::Tiles(tiles) => tiles.floor().count_ones(),
            Grid::Cells(cells) => cells.layout().place_count() - cells.removed().map_or(0, Plane::count_ones),
        };
        let mut marks = Marks::new(passages);
        // `with_exits[n]` counts the places that have `n` exits.
        let (mut with_exits, mut pieces) = ([0; 9], 0);
        for place in passages.places() {
            let exits = passages.exit_count(place);
            with_exits[exits] += 1;
            pieces += usize::from(exits > 0 && marks.flood(passages, place, |_, _| {}));
        }
        let joined: usize = with_exits[1..].iter().sum();
        let exits: u64 = (0..).zip(with_exits).map(|(exits, places)| exits * places as u64).sum();
        Self {
            floor,
            // A place with no exit is a piece of its own.
            components: pieces + (floor - joined),
            // A forest has one passage fewer than places in each piece. Every further one is a loop.
            loops: (exits / 2) as usize + pieces - joined,
            dead_ends: with_exits[1],
            junctions: with_exits[3..].iter().sum(),
        }
    }
}
