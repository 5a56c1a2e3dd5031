//! The random numbers behind a maze. Any change here changes the maze that every seed gives.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The Xoshiro256++ generator, with our own bounded draws and shuffle, because `rand` may change its
/// own between releases.
#[derive(Clone)]
pub(crate) struct RandomStream(Xoshiro256PlusPlus);

impl RandomStream {
    /// The stream for one attempt at one maze of a series.
    ///
    /// Each word of the state mixes one input into the word before it. The mixing can be undone, so the
    /// inputs can be recovered from the state, and no two sets of inputs share one.
    pub(crate) fn new(seed: u64, index: u64, attempt: u64) -> Self {
        let (mut state, mut word) = ([0; 32], 0_u64);
        for (bytes, input) in state.chunks_exact_mut(8).zip([seed, index, attempt, 0]) {
            word = split_mix(word.wrapping_add(input));
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// 64 random bits.
    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    #[inline]
    pub(crate) fn coin(&mut self) -> bool {
        self.word() >> 63 != 0
    }

    /// A number in `0..bound`.
    ///
    /// The random word is read as a fraction of 2^64 and multiplied by `bound`. No draw is rejected,
    /// which leaves a negligible bias of at most `bound` in 2^64.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// Returns true with the probability `share`.
    pub(crate) fn chance(&mut self, share: Share) -> bool {
        self.word() >> (64 - Share::BITS) < u64::from(share.0)
    }

    /// 64 bits, each of which is set with the probability `share`.
    ///
    /// An AND with a random word turns each bit's probability `p` into `p / 2`, and an OR turns it into
    /// `1 / 2 + p / 2`. That puts a 0 or a 1 in front of the binary digits of `p`. So `share` is built
    /// from its last digit to its first, with at most 16 random words for all 64 bits.
    #[inline]
    pub(crate) fn biased_word(&mut self, share: Share) -> u64 {
        if share == Share::ALL {
            return u64::MAX;
        }
        let digits = share.0.trailing_zeros()..Share::BITS;
        digits.fold(0, |bits, digit| match share.0 >> digit & 1 {
            0 => bits & self.word(),
            _ => bits | self.word(),
        })
    }

    /// A random one of `items`, if there are any.
    #[inline]
    pub(crate) fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }

    /// The Fisher-Yates shuffle, working upwards from the first item.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One step of SplitMix64, which scrambles a word. No two words give the same result.
fn split_mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// A number from 0 to 1, counted in 65,536ths so that no maze depends on floating-point arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share(pub(crate) u32);

impl Share {
    pub(crate) const BITS: u32 = 16;
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(1 << Self::BITS);

    /// Scaling by a power of two and rounding are exact, so every platform agrees.
    pub(crate) fn new(share: f64) -> Self {
        Self((share * f64::from(Self::ALL.0)).round() as u32)
    }

    /// This share of `count`, to the nearest whole number.
    pub(crate) fn of(self, count: usize) -> usize {
        ((count as u64 * u64::from(self.0) + u64::from(Self::ALL.0 / 2)) >> Self::BITS) as usize
    }
}
