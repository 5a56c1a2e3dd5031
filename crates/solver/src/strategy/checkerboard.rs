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
use crate::query::{Answer, Trip, offset};

/// No route in 128 tiles is longer.
const MAX_STEPS: usize = 128;

#[derive(Debug)]
pub(crate) struct Checkerboard {
    waves: [u64; MAX_STEPS],
    /// The stride and order that `turns` was worked out for.
    prepared_for: Option<(usize, Order)>,
    /// For each colour, the rotation that makes each move, most preferred first.
    turns: [[u32; 4]; 2],
}

impl Default for Checkerboard {
    fn default() -> Self {
        Self { waves: [0; MAX_STEPS], prepared_for: None, turns: Default::default() }
    }
}

impl Checkerboard {
    #[inline]
    pub(crate) fn solve(
        &mut self,
        cpu: Cpu,
        floor: &Plane,
        trip: Trip,
        moves: &mut Vec<Move>,
    ) -> Option<Answer> {
        let stride = stride_for(floor)?;
        if self.prepared_for != Some((stride, trip.order)) {
            self.prepared_for = Some((stride, trip.order));
            let turns = |colour| trip.order.moves().map(|step| ((colour + offset(step, stride)) >> 1) as u32);
            self.turns = [turns(0), turns(1)];
        }
        Some(cpu.run(
            #[inline(always)]
            || self.search(floor, stride, trip, moves),
        ))
    }

    #[inline(always)]
    fn search(&mut self, floor: &Plane, stride: usize, trip: Trip, moves: &mut Vec<Move>) -> Answer {
        let index = |Pos { row, col }| row * stride + col;
        let (start, goal) = (index(trip.start), index(trip.goal));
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
            even ^= wave;
            let next = (wave | wave >> 1 | wave.rotate_left(half) | wave.rotate_right(half + 1)) & odd;
            odd ^= next;
            self.waves[steps % MAX_STEPS] = wave;
            self.waves[(steps + 1) % MAX_STEPS] = next;
            if select_unpredictable(start % 2 == 0, wave, next) & start_bit != 0 {
                steps += start % 2;
                break;
            }
            wave = (next | next << 1 | next.rotate_left(half + 1) | next.rotate_right(half)) & even;
            if wave == 0 {
                return Answer::Unreachable;
            }
            steps += 2;
        }

        // Copying a fixed length is a few instructions, where a variable one is a call.
        moves.extend_from_slice(&[Move::Up; MAX_STEPS]);
        let ranked = trip.order.moves();
        let mut at = start_bit;
        for (step, nearer) in moves.iter_mut().zip((0..steps).rev()) {
            let turned = |rank: usize| at.rotate_left(self.turns[!nearer % 2][rank]);
            let (a, b, c, d) = (turned(0), turned(1), turned(2), turned(3));
            let wave = self.waves[nearer % MAX_STEPS];
            let pick =
                |first: u64, preferred, other| select_unpredictable(first & wave != 0, preferred, other);
            at = pick(a | b, pick(a, a, b), pick(c, c, d));
            *step = ranked[pick(a | b, pick(a, 0, 1), pick(c, 2, 3)) as usize % 4];
        }
        moves.truncate(steps);
        trip.found()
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
