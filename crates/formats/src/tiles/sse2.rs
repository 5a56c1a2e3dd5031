//! The vector twins of `pattern`'s portable kernels. Every x86-64 CPU has SSE2, so nothing is chosen
//! at run time and they inline into the loop over a small maze's rows.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::pattern::{Matches, RowPattern};

/// For a step of one or two bytes.
#[inline(always)]
pub(super) fn sixteen(pattern: RowPattern, block: &[u8; 32]) -> Matches {
    // SAFETY: SSE2 is part of x86-64. Both loads lie inside `block` and need no alignment.
    unsafe {
        let (low, high) =
            (_mm_loadu_si128(block.as_ptr().cast()), _mm_loadu_si128(block[16..].as_ptr().cast()));
        let equal =
            |bytes, byte: u8| _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(byte as i8))) as u16;
        let (tiles, gaps) = if pattern.step == 1 {
            (low, u16::MAX)
        } else {
            let even = _mm_set1_epi16(0xff);
            let between = _mm_packus_epi16(_mm_srli_epi16::<8>(low), _mm_srli_epi16::<8>(high));
            (
                _mm_packus_epi16(_mm_and_si128(low, even), _mm_and_si128(high, even)),
                equal(between, pattern.gap),
            )
        };
        Matches { walls: equal(tiles, pattern.wall), floors: equal(tiles, pattern.floor), gaps }
    }
}

/// The floor bits of 64 tiles that each have a gap after them, if all fit the pattern.
#[inline(always)]
pub(super) fn spaced_word(pattern: RowPattern, text: &[u8; 128]) -> Option<u64> {
    // SAFETY: SSE2 is part of x86-64. Each load reads one array of 16 bytes, and needs no alignment.
    unsafe {
        let [wall, floor] =
            [pattern.wall, pattern.floor].map(|tile| _mm_set1_epi16(i16::from_le_bytes([tile, pattern.gap])));
        let (mut fits, mut bits) = (_mm_set1_epi8(-1), 0);
        for (quarter, halves) in text.as_chunks::<16>().0.as_chunks::<2>().0.iter().enumerate() {
            let [low, high] = halves.each_ref().map(|half| {
                let pairs = _mm_loadu_si128(half.as_ptr().cast());
                let floors = _mm_cmpeq_epi16(pairs, floor);
                fits = _mm_and_si128(fits, _mm_or_si128(floors, _mm_cmpeq_epi16(pairs, wall)));
                floors
            });
            bits |= u64::from(_mm_movemask_epi8(_mm_packs_epi16(low, high)) as u16) << (16 * quarter);
        }
        (_mm_movemask_epi8(fits) == 0xffff).then_some(bits)
    }
}
