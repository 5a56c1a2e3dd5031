//! A grid of any kind as a graph of numbered places, one byte each.

use mazekit_grid::{Grid, Layout, Plane, Pos, Shape};

/// `row * cols + col`, which sorts in reading order.
pub(super) type PlaceIndex = u32;

/// The change in row and column for each bit of a place's byte. Bits 0 and 1 are opposite ways, and so on.
/// Squares and triangles use the first four. A hexagon's slanted sides use four of the last six, which
/// depend on whether its row is odd.
const WAYS: [(i32, i32); 8] = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, 1), (1, 1), (-1, -1)];
const RIGHT: usize = 0;
const DOWN: usize = 2;
const DOWN_LEFT: usize = 4;
const DOWN_RIGHT: usize = 6;

#[derive(Debug)]
pub(super) struct Passages {
    layout: Layout,
    /// A bit for each open way. In a polar layout, bit `n` is the place's `n`th side instead.
    exits: Vec<u8>,
    offsets: [i32; 8],
}

impl Passages {
    pub(super) fn new(grid: &Grid) -> Self {
        let layout = grid.layout();
        let offsets = WAYS.map(|(rows, cols)| rows * layout.cols() as i32 + cols);
        let mut this = Self { layout, exits: vec![0; layout.rows() * layout.cols()], offsets };
        match (grid, layout.shape()) {
            (Grid::Tiles(tiles), _) => this.join_tiles(tiles.floor()),
            (_, Shape::Polar) => this.join_rings(grid),
            (Grid::Cells(cells), shape) => this.join_cells(cells.passages(), shape),
        }
        this
    }

    fn join_tiles(&mut self, floor: &Plane) {
        let (words, rows) = (floor.words_per_row(), floor.rows());
        for (row, nth) in row_words(floor) {
            let here = floor.row_word(row, nth);
            let after = if nth + 1 < words { floor.row_word(row, nth + 1) } else { 0 };
            let below = if row + 1 < rows { floor.row_word(row + 1, nth) } else { 0 };
            self.open(row, nth, here & (here >> 1 | after << 63), RIGHT);
            self.open(row, nth, here & below, DOWN);
        }
    }

    fn join_cells(&mut self, planes: &[Plane], shape: Shape) {
        for (row, nth) in row_words(&planes[0]) {
            let ways = match (shape, row % 2) {
                (Shape::Hex, 0) => [RIGHT, DOWN_LEFT, DOWN],
                _ => [RIGHT, DOWN, DOWN_RIGHT],
            };
            for (plane, way) in planes.iter().zip(ways) {
                self.open(row, nth, plane.row_word(row, nth), way);
            }
        }
    }

    fn join_rings(&mut self, grid: &Grid) {
        for pos in self.layout.positions() {
            let place = self.place(pos) as usize;
            for (nth, &side) in self.layout.sides(pos).iter().enumerate() {
                self.exits[place] |= u8::from(grid.step(pos, side).is_some()) << nth;
            }
        }
    }

    /// Opens one way, from both sides, for the `columns` of a row's `nth` word.
    fn open(&mut self, row: usize, nth: usize, mut columns: u64, way: usize) {
        let first = row * self.layout.cols() + 64 * nth;
        while columns != 0 {
            let place = first + columns.trailing_zeros() as usize;
            self.exits[place] |= 1 << way;
            // The neighbour gets the opposite way, which is the next bit.
            self.exits[place + self.offsets[way] as usize] |= 2 << way;
            // This clears the lowest set bit.
            columns &= columns - 1;
        }
    }

    #[inline]
    pub(super) fn place(&self, pos: Pos) -> PlaceIndex {
        (pos.row * self.layout.cols() + pos.col) as PlaceIndex
    }

    /// Every place's number, and in a polar layout some more that have no exit.
    pub(super) fn places(&self) -> std::ops::Range<PlaceIndex> {
        0..self.exits.len() as PlaceIndex
    }

    #[inline]
    pub(super) fn exit_count(&self, place: PlaceIndex) -> usize {
        self.exits[place as usize].count_ones() as usize
    }

    /// The places one move away.
    #[inline]
    pub(super) fn neighbours(&self, place: PlaceIndex) -> impl Iterator<Item = PlaceIndex> {
        let mut exits = self.exits[place as usize];
        std::iter::from_fn(move || {
            let way = (exits != 0).then_some(exits.trailing_zeros() as usize % 8)?;
            exits &= exits - 1;
            match self.layout.shape() {
                Shape::Polar => self.ring_neighbour(place, way),
                _ => Some(place.wrapping_add_signed(self.offsets[way])),
            }
        })
    }

    /// The place beyond one side of a polar cell. It is kept out of line so that `neighbours` stays small.
    #[inline(never)]
    fn ring_neighbour(&self, place: PlaceIndex, side: usize) -> Option<PlaceIndex> {
        let pos = Pos::new(place as usize / self.layout.cols(), place as usize % self.layout.cols());
        Some(self.place(self.layout.neighbour(pos, self.layout.sides(pos)[side])?))
    }
}

fn row_words(plane: &Plane) -> impl Iterator<Item = (usize, usize)> {
    (0..plane.rows()).flat_map(|row| (0..plane.words_per_row()).map(move |nth| (row, nth)))
}
