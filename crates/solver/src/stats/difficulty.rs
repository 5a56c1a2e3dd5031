//! Scores the wrong turns off the shortest routes.
//!
//! A sum of depths, or of the places a searcher visits, mostly measures a maze's size. The square
//! root makes many real choices count for more than one long blind alley.

use super::marks::{CLAIMED, GOAL, ON_ROUTE};
use super::shortest::Shortest;

impl Shortest {
    /// The score that [`Stats::difficulty`](super::Stats::difficulty) defines. Working it out uses up the
    /// marks that this value holds.
    pub fn into_difficulty(self) -> u64 {
        let Self { passages, mut marks, .. } = self;
        let mut turns = Vec::new();
        for fork in passages.places() {
            if marks[fork] & (ON_ROUTE | GOAL) == ON_ROUTE {
                turns.extend(passages.neighbours(fork).filter(|&turn| marks.claim(turn, CLAIMED, ON_ROUTE)));
            }
        }
        score_wrong_turns(
            turns,
            |place| passages.neighbours(place),
            |place| marks.claim(place, CLAIMED, ON_ROUTE),
        )
    }
}

/// Sums the scores of the wrong turns. `claim` takes a place, and says whether it was still free.
pub(super) fn score_wrong_turns<P: Copy + Ord, N: Iterator<Item = P>>(
    mut turns: Vec<P>,
    neighbours: impl Fn(P) -> N,
    mut claim: impl FnMut(P) -> bool,
) -> u64 {
    turns.sort_unstable();
    // All the turns grow a step at a time, so each place falls to the nearest.
    let mut depths = vec![1_u32; turns.len()];
    let mut wave: Vec<_> = turns.into_iter().zip(0_u32..).collect();
    let (mut next_wave, mut depth) = (Vec::new(), 1);
    while !wave.is_empty() {
        depth += 1;
        for (place, turn) in wave.drain(..) {
            for next in neighbours(place) {
                if claim(next) {
                    depths[turn as usize] = depth;
                    next_wave.push((next, turn));
                }
            }
        }
        std::mem::swap(&mut wave, &mut next_wave);
    }
    // The integer root of 100 × depth is ⌊10 √depth⌋, with no rounding that could differ between CPUs.
    depths.into_iter().map(|depth| (100 * u64::from(depth)).isqrt()).sum()
}
