//! A word for each lane, with operators that the compiler turns into vector instructions.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// How many mazes are solved together.
pub(crate) const LANES: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Words(pub(super) [u64; LANES]);

impl Words {
    #[inline(always)]
    pub(super) fn splat(word: u64) -> Self {
        Self([word; LANES])
    }

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }

    /// `value` in each lane that is not zero.
    #[inline(always)]
    pub(super) fn where_nonzero(self, value: u64) -> Self {
        Self(from_fn(|lane| if self.0[lane] != 0 { value } else { 0 }))
    }
}

impl Not for Words {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Words {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for lane in 0..LANES {
                    self.0[lane] = self.0[lane].$method(other.0[lane]);
                }
                self
            }
        }
    )+};
}

lane_by_lane!(BitAnd bitand, BitOr bitor, BitXor bitxor, Shl shl, Shr shr);
