//! The exits of every place of a grid, which close as the index walks through them.

use mazekit_grid::{Grid, Layout, Move, Pos};

use crate::bands::{BAND_ROWS, BLOCK_BYTES, Bands, MOVES, Walls, step_out};
use crate::cpu::Cpu;
use crate::scratch::Scratch;

/// Marks a place at which every walk stops.
const STOP: u8 = 0x80;

pub(super) struct Exits {
    /// Bit `n` of a place's byte is its `n`th side.
    bytes: Scratch<u8>,
    /// The bits of a byte that are exits.
    mask: u8,
    layout: Layout,
    bands: Bands,
    /// For squares, the crossing through the first exit of each byte. Other shapes ask the layout.
    crossings: Option<[Crossing; 256]>,
}

/// A move from one place to the next.
#[derive(Clone, Copy)]
struct Crossing {
    offset: i32,
    /// The exit of the next place that leads back.
    way_back: u8,
    /// The move and its reverse.
    moves: [Move; 2],
}

impl Exits {
    pub(super) fn new(cpu: Cpu, grid: &Grid) -> Self {
        let (layout, mut bytes) = (grid.layout(), Scratch::default());
        let bands = Bands::new(layout.cols());
        bytes.reserve(bands.places(layout.rows()));
        let Some(walls) = Walls::of(grid) else {
            for pos in layout.positions() {
                let is_open = |&side| u8::from(grid.step(pos, side).is_some());
                bytes[bands.place(pos)] =
                    layout.sides(pos).iter().rfold(0, |byte, side| 2 * byte + is_open(side));
            }
            return Self { bytes, mask: !STOP, layout, bands, crossings: None };
        };
        for (row, band) in (0..layout.rows()).step_by(BAND_ROWS).zip(bytes.chunks_mut(bands.band_bytes)) {
            for (col, block) in (0..layout.cols()).step_by(64).zip(band.chunks_mut(BLOCK_BYTES)) {
                cpu.run(
                    #[inline(always)]
                    || walls.unpack(Pos::new(row, col), block),
                );
            }
        }
        let crossings = std::array::from_fn(|byte| {
            let exit = byte.trailing_zeros() as usize % 4;
            let offset = bands.offsets()[step_out(byte as u8, exit)] as i32;
            Crossing { offset, way_back: 1 << (exit ^ 1), moves: [MOVES[exit], MOVES[exit ^ 1]] }
        });
        Self { bytes, mask: 0x0f, layout, bands, crossings: Some(crossings) }
    }

    /// The number of exits that a place has left.
    #[inline(always)]
    pub(super) fn count(&self, place: usize) -> usize {
        (self.bytes[place] & self.mask).count_ones() as usize
    }

    /// Every place whose set of exits is wanted, in order.
    #[inline(always)]
    pub(super) fn places_with(&self, is_wanted: impl Fn(u8) -> bool) -> Vec<u32> {
        let mut places = Vec::new();
        for (first, line) in
            (0..).step_by(64).zip(self.bytes[..self.bands.places(self.layout.rows())].as_chunks::<64>().0)
        {
            let flags: [u8; 64] = std::array::from_fn(|nth| is_wanted(line[nth] & self.mask).into());
            // The multiplication gathers the low bits of eight bytes.
            let gather = |&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let mut wanted = flags.as_chunks().0.iter().rfold(0, |bits, eight| bits << 8 | gather(eight));
            while wanted != 0 {
                places.push(first + wanted.trailing_zeros());
                wanted &= wanted - 1;
            }
        }
        places
    }

    /// Makes every later walk stop at this place.
    pub(super) fn stop_at(&mut self, place: usize) {
        self.bytes[place] |= STOP;
    }

    /// Leaves a place by its first exit, and goes on for as long as there is just one way to go. It closes
    /// the way behind it, and gives the place where it stops. `visit` is told each move with its reverse, and the place
    /// that it leads to if the walk goes on from there.
    #[inline(always)]
    pub(super) fn walk(
        &mut self,
        mut place: usize,
        mut visit: impl FnMut([Move; 2], Option<usize>),
    ) -> usize {
        let (bytes, mask) = (&mut self.bytes[..], self.mask | STOP);
        let mut byte = bytes[place];
        loop {
            bytes[place] = without_first(byte);
            let crossing = match &self.crossings {
                Some(crossings) => crossings[usize::from(byte)],
                None => cross(self.layout, self.bands, place, byte.trailing_zeros() as usize),
            };
            place = place.wrapping_add_signed(crossing.offset as isize);
            byte = bytes[place] ^ crossing.way_back;
            let goes_on = without_first(byte & mask) == 0 && (1..STOP).contains(&(byte & mask));
            visit(crossing.moves, goes_on.then_some(place));
            if !goes_on {
                bytes[place] = byte;
                return place;
            }
        }
    }
}

/// A set of exits, less its first.
#[inline(always)]
pub(super) fn without_first(exits: u8) -> u8 {
    exits & exits.wrapping_sub(1)
}

/// The crossing through a side of any shape.
#[inline(never)]
fn cross(layout: Layout, bands: Bands, place: usize, exit: usize) -> Crossing {
    let from = bands.pos(place);
    let onward = layout.sides(from)[exit];
    let to = layout.neighbour(from, onward).expect("an exit leads to a place");
    let leads_back = |&side: &Move| layout.neighbour(to, side) == Some(from);
    let back = layout.sides(to).iter().position(leads_back).expect("a passage leads both ways");
    let offset = bands.place(to) as i32 - place as i32;
    Crossing { offset, way_back: 1 << back, moves: [onward, layout.sides(to)[back]] }
}
