//! The fastest path for a stream of small cases of one size: each is compared whole with the text of the last.
//!
//! It needs AVX2 and a fast `pext`. Its safe twin is [`regular`](super::regular), which reads whatever this
//! declines, and every case on any other CPU.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

/// The most text that a case can have. A spaced 10×10 matrix with CRLF and an empty line takes 219 bytes.
const BYTES: usize = 256;

/// The text of a case, with each tile left open.
pub(super) struct Stencil {
    /// The text as it is if every tile is a wall, and if every tile is floor.
    texts: [[u8; BYTES]; 2],
    /// A bit for each byte of the case.
    used: [u64; BYTES / 64],
    /// A bit for each tile, and for the byte after each row. That one is never floor, so it gives the zero
    /// that a narrow `Plane` has between its rows.
    picked: [u64; BYTES / 64],
}

impl Stencil {
    /// From a case's text, the wall and the floor, and the offsets of the tiles row by row. There is none if the
    /// case is too large or this CPU is not suited.
    pub(super) fn new(
        text: &[u8],
        symbols: [u8; 2],
        rows: impl Iterator<Item = impl Iterator<Item = usize>>,
    ) -> Option<Self> {
        // `pext` is very slow on AMD before Zen 3. Only AMD has SSE4a, and Zen 3 was its first with VAES.
        let is_suited = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
            && (!is_x86_feature_detected!("sse4a") || is_x86_feature_detected!("vaes"));
        if !is_suited || text.len() > BYTES {
            return None;
        }
        let mut this = Self { texts: [[0; BYTES]; 2], used: [0; _], picked: [0; _] };
        this.texts.iter_mut().for_each(|copy| copy[..text.len()].copy_from_slice(text));
        (0..text.len()).for_each(|byte| this.used[byte / 64] |= 1 << (byte % 64));
        for row in rows {
            let mut end = 0;
            for tile in row {
                [this.texts[0][tile], this.texts[1][tile]] = symbols;
                this.picked[tile / 64] |= 1 << (tile % 64);
                end = tile + 1;
            }
            this.picked[end / 64] |= 1 << (end % 64);
        }
        (this.picked.iter().map(|bits| bits.count_ones()).sum::<u32>() <= u128::BITS).then_some(this)
    }

    /// The floor of the case at the start of `text`, as a narrow `Plane` stores it, if the case fits.
    #[inline]
    pub(super) fn floor(&self, text: &[u8; BYTES]) -> Option<u128> {
        // SAFETY: a stencil is made only if the CPU has the features that `compare` enables.
        unsafe { self.compare(text) }
    }

    #[target_feature(enable = "avx2,bmi2,popcnt")]
    fn compare(&self, text: &[u8; BYTES]) -> Option<u128> {
        let load = |text: &[u8; BYTES], nth: usize| {
            // SAFETY: the load reads one array of 32 bytes, and needs no alignment.
            unsafe { _mm256_loadu_si256(text.as_chunks::<32>().0[nth].as_ptr().cast()) }
        };
        let equal = |other, nth| {
            let half = |nth| {
                u64::from(_mm256_movemask_epi8(_mm256_cmpeq_epi8(load(text, nth), load(other, nth))) as u32)
            };
            half(2 * nth) | half(2 * nth + 1) << 32
        };
        let (mut floor, mut wrong) = (0, 0);
        for nth in (0..BYTES / 64).rev() {
            let (walls, floors) = (equal(&self.texts[0], nth), equal(&self.texts[1], nth));
            wrong |= self.used[nth] & !(walls | floors);
            floor = floor << self.picked[nth].count_ones() | u128::from(_pext_u64(!walls, self.picked[nth]));
        }
        (wrong == 0).then_some(floor)
    }
}
