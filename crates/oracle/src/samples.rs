//! Mazes of every kind from arbitrary bytes, for the fuzzer and for seeded property tests.

use arbitrary::{Arbitrary, Result, Unstructured};
use mazekit_grid::{CellGrid, Grid, Layout, Maze, Order, Pos, Shape, TileGrid};
use petgraph::unionfind::UnionFind;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

/// A maze and a tie-break. Its `Debug` output shows the whole maze.
#[derive(Clone, Debug)]
pub struct Case {
    /// Tiles or cells of any shape, with any ends.
    pub maze: Maze,
    /// Any of the 24 orders.
    pub order: Order,
}

/// An endless, repeatable stream of values, each built from fresh random bytes.
pub fn seeded<T: for<'a> Arbitrary<'a>>(seed: u64) -> impl Iterator<Item = T> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let draws = std::iter::repeat_with(move || {
        let mut bytes = [0; 256];
        random.fill_bytes(&mut bytes);
        T::arbitrary(&mut Unstructured::new(&bytes)).ok()
    });
    draws.flatten()
}

impl<'a> Arbitrary<'a> for Case {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let order = Order::all().nth(u.choose_index(24)?).unwrap_or_default();
        let (rows, cols) = (side(u)?, side(u)?);
        // The bytes choose a texture and a few edits; a seed fills in the rest.
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(u.arbitrary()?);
        let grid: Grid = match u.choose_index(8)? {
            0..=2 => edited(scatter(rows, cols, *u.choose(&[0, 2, 10, 20, 25, 30, 35, 40, 50])?, random), u)?
                .into(),
            3..=5 => edited(lattice(rows, cols, u, random)?, u)?.into(),
            6 => cells(Layout::square(rows, cols).expect("sides are small"), u, random)?.into(),
            _ => {
                let layout =
                    Layout::new(*u.choose(Shape::ALL)?, rows.min(12), cols).expect("sides are small");
                cells(layout, u, random)?.into()
            }
        };
        let (starts, goals) = match u.choose_index(8)? {
            0 | 1 => (vec![Pos::default()], vec![grid.layout().last()]),
            2 => (ends(&grid, 1..=3, u)?, ends(&grid, 0..=4, u)?),
            _ => (ends(&grid, 1..=1, u)?, ends(&grid, 1..=1, u)?),
        };
        let mut maze = Maze::new(grid);
        maze.set_ends(&starts, &goals).expect("ends are drawn inside the layout");
        Ok(Self { maze, order })
    }
}

/// Mostly small, but often past the one and two words that a packed row fills.
fn side(u: &mut Unstructured) -> Result<usize> {
    let longest = *u.choose(&[4, 11, 11, 40, 70, 140, 270])?;
    u.int_in_range(longest / 4..=longest)
}

fn position(layout: Layout, u: &mut Unstructured) -> Result<Pos> {
    let row = u.choose_index(layout.rows())?;
    Ok(Pos::new(row, u.choose_index(layout.row_len(row))?))
}

fn ends(grid: &Grid, count: std::ops::RangeInclusive<usize>, u: &mut Unstructured) -> Result<Vec<Pos>> {
    let layout = grid.layout();
    (0..u.int_in_range(count)?)
        .map(|_| {
            let mut pos = position(layout, u)?;
            match u.choose_index(12)? {
                0 => return Ok(pos),
                1 => pos = Pos::new(0, pos.col % layout.row_len(0)),
                2 => pos.row = layout.rows() - 1,
                3 => pos.col = 0,
                4 => pos.col = layout.row_len(pos.row) - 1,
                _ => {}
            }
            let mut onwards = (pos.col..layout.cols()).map(|col| Pos::new(pos.row, col));
            Ok(onwards.find(|&pos| grid.is_floor(pos)).unwrap_or(pos))
        })
        .collect()
}

fn scatter(rows: usize, cols: usize, percent: u32, random: &mut impl Rng) -> TileGrid {
    TileGrid::from_fn(rows, cols, |_| random.random_ratio(percent, 100)).expect("sides are small")
}

/// Half the time, flips a few tiles: enough to spoil a lattice, or to seal or open a route.
fn edited(mut tiles: TileGrid, u: &mut Unstructured) -> Result<TileGrid> {
    for _ in 0..*u.choose(&[0, 0, 0, 1, 2, 12])? {
        let pos = position(tiles.layout(), u)?;
        tiles.set_wall(pos, tiles.is_floor(pos));
    }
    Ok(tiles)
}

/// A window on a cell maze's tiles in either parity, sometimes with a row or column repeated.
fn lattice(rows: usize, cols: usize, u: &mut Unstructured, random: &mut impl Rng) -> Result<TileGrid> {
    let layout = Layout::square(rows.div_ceil(2), cols.div_ceil(2)).expect("sides are small");
    let tiled = Maze::new(cells(layout, u, random)?).to_walled_tiles().expect("the cells are square");
    let mut line_map = |len: usize| -> Result<_> {
        let skipped = u.int_in_range(0..=1)?;
        let repeated = if u.ratio(1, 3)? { u.choose_index(len)? } else { len };
        Ok(move |line: usize| line + skipped - usize::from(line > repeated))
    };
    let (row, col) = (line_map(rows)?, line_map(cols)?);
    let is_wall = |pos: Pos| !tiled.grid().is_floor(Pos::new(row(pos.row), col(pos.col)));
    Ok(TileGrid::from_fn(rows, cols, is_wall).expect("sides are small"))
}

/// A random spanning forest, with a share of its passages shut and of its walls opened.
fn cells(layout: Layout, u: &mut Unstructured, random: &mut impl Rng) -> Result<CellGrid> {
    let mut cells = CellGrid::walled(layout);
    for _ in 0..*u.choose(&[0, 0, 0, 3])? {
        cells.remove(position(layout, u)?);
    }
    let (shut, opened) = (*u.choose(&[0, 0, 0, 2, 30])?, *u.choose(&[0, 0, 2, 20, 150, 1000])?);
    let mut walls = Vec::new();
    for pos in layout.positions().filter(|&pos| cells.is_floor(pos)) {
        for &side in layout.sides(pos) {
            let next = layout.neighbour(pos, side).filter(|&next| next > pos && cells.is_floor(next));
            walls.extend(next.map(|next| (pos, side, next)));
        }
    }
    walls.shuffle(random);
    let mut pieces = UnionFind::new(layout.rows() * layout.cols());
    let key = |pos: Pos| pos.row * layout.cols() + pos.col;
    for (pos, side, next) in walls {
        let chance_open = if pieces.union(key(pos), key(next)) { 1000 - shut } else { opened };
        cells.set_wall(pos, side, !random.random_ratio(chance_open, 1000));
    }
    Ok(cells)
}
