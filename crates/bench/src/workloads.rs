//! The grids that are measured.

use mazekit_generator::{Algorithm, Generator};
use mazekit_grid::{Grid, Maze, Pos, TileGrid};
use mazekit_solver::solve;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) struct Workload {
    pub(crate) name: &'static str,
    /// From an odd side and a seed.
    pub(crate) make: fn(usize, u64) -> Maze,
}

pub(crate) const BACKTRACKER: Workload =
    Workload { name: "backtracker", make: |side, seed| generated(Generator::tiles(side, side), seed) };
pub(crate) const KRUSKAL: Workload =
    Workload { name: "Kruskal", make: |side, seed| by(Algorithm::Kruskal, side, seed) };
pub(crate) const BRAIDED: Workload = Workload {
    name: "backtracker, fully braided",
    make: |side, seed| generated(Generator::tiles(side, side).braid(1.0), seed),
};
pub(crate) const QUARTER_WALLS: Workload =
    Workload { name: "25% random walls", make: |side, seed| random_walls(side, side, 25, seed) };
pub(crate) const THIRD_WALLS: Workload =
    Workload { name: "35% random walls", make: |side, seed| random_walls(side, side, 35, seed) };
pub(crate) const EMPTY: Workload =
    Workload { name: "empty", make: |side, seed| random_walls(side, side, 0, seed) };
pub(crate) const ROOMS: Workload =
    Workload { name: "rooms", make: |side, seed| by(Algorithm::Rooms, side, seed) };
pub(crate) const CAVE: Workload =
    Workload { name: "cave", make: |side, seed| by(Algorithm::Cave, side, seed) };
pub(crate) const CUT: Workload = Workload { name: "25% walls, cut by a diagonal", make: cut_by_a_diagonal };
pub(crate) const HALLS: Workload = Workload { name: "halls with doors", make: halls };

pub(crate) const ALL: [Workload; 16] = [
    BACKTRACKER,
    KRUSKAL,
    Workload { name: "Wilson", make: |side, seed| by(Algorithm::Wilson, side, seed) },
    BRAIDED,
    QUARTER_WALLS,
    THIRD_WALLS,
    Workload {
        name: "25% walls, a quarter as tall",
        make: |side, seed| random_walls(side / 4, side, 25, seed),
    },
    EMPTY,
    CUT,
    Workload {
        name: "backtracker, even sides",
        make: |side, seed| by(Algorithm::Backtracker, side - 1, seed),
    },
    Workload {
        name: "braided, even sides",
        make: |side, seed| generated(Generator::tiles(side - 1, side - 1).braid(1.0), seed),
    },
    ROOMS,
    CAVE,
    Workload { name: "spiral", make: |side, _| spiral(side) },
    Workload { name: "corridors 2 wide", make: |side, seed| widened(side, 2, seed) },
    Workload { name: "corridors 16 wide", make: |side, seed| widened(side, 16, seed) },
];

fn generated(generator: Generator, seed: u64) -> Maze {
    generator.seed(seed).generate(0).expect("the workload's options are valid")
}

pub(crate) fn by(algorithm: Algorithm, side: usize, seed: u64) -> Maze {
    generated(Generator::tiles(side, side).algorithm(algorithm), seed)
}

fn tiles(rows: usize, cols: usize, is_wall: impl FnMut(Pos) -> bool) -> Maze {
    Maze::new(TileGrid::from_fn(rows, cols, is_wall).expect("the workload's size is valid"))
}

/// Drawn again until the corners are joined.
pub(crate) fn random_walls(rows: usize, cols: usize, percent: u32, seed: u64) -> Maze {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let near_corner = |pos: Pos| pos.row + pos.col == 0 || pos.row + pos.col == rows + cols - 2;
        let maze = tiles(rows, cols, |pos| random.random_ratio(percent, 100) && !near_corner(pos));
        if solve(&maze).is_ok() {
            return maze;
        }
    }
}

fn cut_by_a_diagonal(side: usize, seed: u64) -> Maze {
    let whole = random_walls(side, side, 25, seed);
    tiles(side, side, |pos| pos.row + pos.col == side - 1 || !whole.grid().is_floor(pos))
}

/// One corridor from the corner to the centre.
fn spiral(side: usize) -> Maze {
    let ring = |pos: Pos| pos.row.min(pos.col).min(side - 1 - pos.row).min(side - 1 - pos.col);
    let maze =
        tiles(side, side, |pos| (ring(pos) % 2 == 1) != (pos.col == ring(pos) && pos.row == pos.col + 1));
    maze.with_ends((0, 0), ((side / 2) & !1, (side / 2) & !1)).expect("the centre is inside")
}

/// A backtracker maze with wide corridors and thin walls, as in the Moving AI maze maps.
pub(crate) fn widened(side: usize, width: usize, seed: u64) -> Maze {
    let cells = (side + 1) / (width + 1);
    let narrow = by(Algorithm::Backtracker, 2 * cells - 1, seed);
    let shrink = |line: usize| 2 * (line / (width + 1)) + usize::from(line % (width + 1) == width);
    let side = cells * (width + 1) - 1;
    tiles(side, side, |pos| !narrow.grid().is_floor(Pos::new(shrink(pos.row), shrink(pos.col))))
}

/// Square halls with a narrow door in most walls, as in the Moving AI room maps.
fn halls(side: usize, seed: u64) -> Maze {
    const APART: usize = 64;
    let plan = generated(Generator::tiles(side / APART * 2 + 1, side / APART * 2 + 1).braid(1.0), seed);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let doors: Vec<usize> = plan.layout().positions().map(|_| random.random_range(0..APART - 1)).collect();
    let shrink = |line: usize| 2 * (line / APART) + usize::from(line % APART == APART - 1);
    tiles(side, side, |pos| {
        let part = Pos::new(shrink(pos.row), shrink(pos.col));
        let door = doors[part.row * plan.layout().cols() + part.col];
        let is_hall = part.row.is_multiple_of(2) && part.col.is_multiple_of(2);
        !(is_hall || plan.grid().is_floor(part) && (pos.row % APART == door || pos.col % APART == door))
    })
}

/// An endless stream of pairs of floor tiles.
pub(crate) fn random_ends(grid: &Grid, seed: u64) -> impl Iterator<Item = [Pos; 2]> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let layout = grid.layout();
    let draw = move || Pos::new(random.random_range(0..layout.rows()), random.random_range(0..layout.cols()));
    let mut floor = std::iter::repeat_with(draw).filter(|&pos| grid.is_floor(pos));
    std::iter::from_fn(move || Some([floor.next()?, floor.next()?]))
}
