//! Recognises repeated mazes, and decides when too few new ones turn up to reach the count.
//! Both depend only on the mazes drawn, so every machine decides alike.

use rustc_hash::FxHashSet;

use crate::Error;

/// Collecting all of `n` equally likely mazes takes about `n ln n` draws, so this is ample.
const DRAWS_PER_MAZE: u64 = 64;
/// These extra draws let the rarest mazes of a tiny size turn up.
const FREE_DRAWS: u64 = 2_000;
/// The rate of new mazes is measured over this many draws.
const WINDOW: u64 = 1 << 14;

pub(crate) struct Repeats {
    /// The hashes are spread over many small sets, because one that grows needs its old and its new memory at once.
    seen: Vec<FxHashSet<u128>>,
    wanted: u64,
    found: u64,
    drawn: u64,
    found_before_window: u64,
}

impl Repeats {
    pub(crate) fn new(wanted: u64) -> Self {
        Self { seen: vec![FxHashSet::default(); 64], wanted, found: 0, drawn: 0, found_before_window: 0 }
    }

    pub(crate) fn missing(&self) -> u64 {
        self.wanted - self.found
    }

    /// How many draws were repeats.
    pub(crate) fn count(&self) -> u64 {
        self.drawn - self.found
    }

    /// Records a draw, and says whether it is the first with this hash.
    pub(crate) fn is_new(&mut self, hash: u128) -> Result<bool, Error> {
        let set = hash as usize % self.seen.len();
        let is_new = self.seen[set].insert(hash);
        self.drawn += 1;
        self.found += u64::from(is_new);
        if self.drawn > allowance(self.found) || self.drawn.is_multiple_of(WINDOW) && self.is_too_slow() {
            return Err(Error::TooFewFound { wanted: self.wanted, found: self.found, drawn: self.drawn });
        }
        Ok(is_new)
    }

    /// Ends a window. New mazes only get rarer, so if its rate, taken generously, cannot reach
    /// the count within the allowance, no later rate will.
    fn is_too_slow(&mut self) -> bool {
        let new = self.found - std::mem::replace(&mut self.found_before_window, self.found);
        let windows_left = allowance(self.wanted).saturating_sub(self.drawn).div_ceil(WINDOW);
        (new + new / 4 + 32) * windows_left < self.missing()
    }
}

fn allowance(mazes: u64) -> u64 {
    FREE_DRAWS + DRAWS_PER_MAZE * mazes
}

/// How many perfect mazes `rows` by `cols` square cells have, if that is under 10^12.
///
/// They are the grid's spanning trees, which Kirchhoff's theorem counts as a product of
/// eigenvalues. Below the bound, rounding gives the exact number.
pub(crate) fn perfect_mazes(rows: usize, cols: usize) -> Option<u64> {
    let eigenvalues = |len: usize| {
        (1..len).map(move |nth| 2.0 - 2.0 * (std::f64::consts::PI * nth as f64 / len as f64).cos())
    };
    // Each square of four cells at least doubles the number.
    if (rows - 1) * (cols - 1) > 40 {
        return None;
    }
    let factors = eigenvalues(rows.min(cols)).flat_map(|a| eigenvalues(rows.max(cols)).map(move |b| a + b));
    let trees: f64 = factors.product();
    (trees < 1e12).then_some(trees.round() as u64)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    /// Draws evenly from `supply` mazes. Returns whether `wanted` were found, and the draws.
    fn collect(wanted: u64, supply: u64) -> (bool, u64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(wanted);
        let mut repeats = Repeats::new(wanted);
        while repeats.missing() > 0 && repeats.is_new((random.next_u64() % supply).into()).is_ok() {}
        (repeats.missing() == 0, repeats.drawn)
    }

    #[test]
    fn the_last_maze_of_a_supply_is_waited_for() {
        for supply in [1, 4, 192, 20_000] {
            assert!(collect(supply, supply).0, "{supply}");
        }
    }

    #[test]
    fn a_hopeless_count_is_given_up_early() {
        assert_eq!(collect(2, 1), (false, 2_065));
        let (done, drawn) = collect(1_000_000, 20_000);
        assert!(!done && drawn < 150_000, "{drawn}");
    }

    #[test]
    fn perfect_mazes_are_counted_exactly() {
        let squares = [1, 2, 3, 4, 5, 6].map(|side| perfect_mazes(side, side));
        assert_eq!(squares, [Some(1), Some(4), Some(192), Some(100_352), Some(557_568_000), None]);
        assert_eq!(perfect_mazes(1, 1 << 27), Some(1));
        // A ladder's count is four times the last less the one before.
        let (mut shorter, mut ladder) = (0, 1);
        for len in 1..=21 {
            assert_eq!(perfect_mazes(len, 2), Some(ladder));
            (shorter, ladder) = (ladder, 4 * ladder - shorter);
        }
    }
}
