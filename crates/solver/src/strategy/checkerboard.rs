//! A whole wave of the search in one word, for grids of up to about 10×10.
//!
//! Colour the tiles like a checkerboard. Every move changes colour, so each wave of a breadth-first
//! search lies on one colour, and the tiles of one colour fit 64 bits. With an odd stride a tile's
//! colour is the parity of its index, and each move is a rotation of the word.
//!
//! The waves spread from the goal, so wave `n` is exactly the tiles `n` steps from it. Walking
//! from the start, always by the most preferred move into the next wave, is then a shortest route
//! whose string is smallest at every letter.

use std::hint::select_unpredictable;

use mazekit_grid::{Move, Order, Plane, Pos};

use crate::bits::unzip_pair;
use crate::cpu::Cpu;
use crate::query::{Finding, PairQuery, offset};

/// No route in 128 tiles is longer.
const MAX_STEPS: usize = 128;

#[derive(Debug)]
pub(crate) struct Checkerboard {
    /// Wave `n` holds the tiles `n` steps from the goal. Indices are taken modulo the length, which
    /// changes none of them and spares a bounds check.
    waves: [u64; MAX_STEPS],
    /// The stride and order that `rotations` was worked out for.
    prepared_for: Option<(usize, Order)>,
    /// For each colour, the rotation that makes each move, most preferred first.
    rotations: [[u32; 4]; 2],
}

impl Default for Checkerboard {
    fn default() -> Self {
        Self { waves: [0; MAX_STEPS], prepared_for: None, rotations: Default::default() }
    }
}

impl Checkerboard {
    /// Declines if the grid does not fit 128 bits.
    #[inline]
    pub(crate) fn solve(
        &mut self,
        cpu: Cpu,
        floor: &Plane,
        pair: PairQuery,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        let stride = stride_for(floor)?;
        if self.prepared_for != Some((stride, pair.order)) {
            self.prepared_for = Some((stride, pair.order));
            // Tile `n` is bit `n / 2` of its colour's word, so a move changes the bit by half its offset.
            // A negative amount wraps round to the same rotation.
            let rotations =
                |colour| pair.order.moves().map(|step| ((colour + offset(step, stride)) >> 1) as u32);
            self.rotations = [rotations(0), rotations(1)];
        }
        Some(cpu.run(
            #[inline(always)]
            || self.search(floor, stride, pair, moves),
        ))
    }

    #[inline(always)]
    fn search(&mut self, floor: &Plane, stride: usize, pair: PairQuery, moves: &mut Vec<Move>) -> Finding {
        let index = |Pos { row, col }| row * stride + col;
        let (start, goal) = (index(pair.start), index(pair.goal));
        let mut tiles = pack(floor, stride);
        // Slide the goal onto colour 0, so that even waves are colour 0 and odd ones colour 1.
        let slide = goal % 2;
        tiles <<= slide;
        let (start, goal) = (start + slide, goal + slide);
        let [mut even, mut odd] = unzip_pair(tiles as u64, (tiles >> 64) as u64);
        let start_bit = 1 << (start / 2 % 64);

        let half = stride as u32 / 2;
        let mut wave: u64 = 1 << (goal / 2 % 64);
        let mut steps = 0;
        loop {
            // Each turn of the loop makes two waves. `even` and `odd` keep the tiles not reached yet, and
            // the four terms are the moves right, left, down and up.
            even ^= wave;
            let next = (wave | wave >> 1 | wave.rotate_left(half) | wave.rotate_right(half + 1)) & odd;
            odd ^= next;
            self.waves[steps % MAX_STEPS] = wave;
            self.waves[(steps + 1) % MAX_STEPS] = next;
            if select_unpredictable(start % 2 == 0, wave, next) & start_bit != 0 {
                steps += start % 2;
                break;
            }
            // From colour 1 the terms are the moves left, right, down and up.
            wave = (next | next << 1 | next.rotate_left(half + 1) | next.rotate_right(half)) & even;
            if wave == 0 {
                return Finding::Unreachable;
            }
            steps += 2;
        }

        // Copying a fixed length is a few instructions, where a variable one is a call.
        moves.extend_from_slice(&[Move::Up; MAX_STEPS]);
        let ranked = pair.order.moves();
        let mut at = start_bit;
        for (step, nearer) in moves.iter_mut().zip((0..steps).rev()) {
            let rotated = |rank: usize| at.rotate_left(self.rotations[!nearer % 2][rank]);
            let (a, b, c, d) = (rotated(0), rotated(1), rotated(2), rotated(3));
            let wave = self.waves[nearer % MAX_STEPS];
            // Which move leads into the nearer wave is as good as random, so it is chosen without a
            // branch: first between the pairs, and then within a pair.
            let pick =
                |first: u64, preferred, other| select_unpredictable(first & wave != 0, preferred, other);
            at = pick(a | b, pick(a, a, b), pick(c, c, d));
            *step = ranked[pick(a | b, pick(a, 0, 1), pick(c, 2, 3)) as usize % 4];
        }
        moves.truncate(steps);
        pair.found()
    }
}

/// An odd stride at which the grid fits 128 bits, if there is one.
#[inline(always)]
pub(crate) fn stride_for(floor: &Plane) -> Option<usize> {
    // A spare row of walls keeps rotations from joining the top to the bottom.
    Some(floor.stride() | 1).filter(|&stride| stride <= 128 && (floor.rows() + 1) * stride <= 128)
}

/// The floor with its rows `stride` bits apart.
#[inline(always)]
pub(crate) fn pack(floor: &Plane, stride: usize) -> u128 {
    if stride == floor.stride() {
        let words = &floor.words()[floor.origin() / 64..];
        return u128::from(words[0]) | u128::from(words[1]) << 64;
    }
    (0..floor.rows()).rev().fold(0, |tiles, row| tiles << stride | u128::from(floor.row_word(row, 0)))
}
