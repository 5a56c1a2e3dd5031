//! Operations on packed bits that several strategies share. Bit 0 is the lowest bit of the first word.

use std::array::from_fn;

/// Bits 0, 2, 4 and so on.
pub(crate) const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

#[inline(always)]
pub(crate) fn bit(words: &[u64], index: usize) -> bool {
    words[index / 64] >> (index % 64) & 1 != 0
}

/// The 64 bits that begin `shift` bits into `low` and go on into `high`.
#[inline(always)]
pub(crate) fn funnel(low: u64, high: u64, shift: usize) -> u64 {
    // Shifting `high` in two steps avoids a shift by 64, which would overflow, when `shift` is 0.
    low >> shift | high << 1 << (63 - shift)
}

/// The 64 bits that begin at any bit.
#[inline(always)]
pub(crate) fn bits_from(words: &[u64], index: usize) -> u64 {
    funnel(words[index / 64], words[index / 64 + 1], index % 64)
}

/// Sorts a word's bits: the even ones into its low half, the odd ones into its high half.
#[inline(always)]
pub(crate) fn unzip(mut word: u64) -> u64 {
    const SWAPS: [(u32, u64); 5] = [
        (1, 0x2222_2222_2222_2222),
        (2, 0x0c0c_0c0c_0c0c_0c0c),
        (4, 0x00f0_00f0_00f0_00f0),
        (8, 0x0000_ff00_0000_ff00),
        (16, 0x0000_0000_ffff_0000),
    ];
    // Each stage swaps the middle two quarters of every group of 4, 8, 16, 32 and then 64 bits. Two bits
    // are swapped by flipping both if they differ.
    for (shift, mask) in SWAPS {
        let differing = (word ^ word >> shift) & mask;
        word ^= differing | differing << shift;
    }
    word
}

/// Splits 128 bits into a word of the even ones and a word of the odd ones.
#[inline(always)]
pub(crate) fn unzip_pair(low: u64, high: u64) -> [u64; 2] {
    let (low, high) = (unzip(low), unzip(high));
    [low & 0xffff_ffff | high << 32, low >> 32 | high & !0xffff_ffff]
}

/// Makes `buffer` at least `len` long. A new one is all zeros, which the system maps only as they
/// are touched, so a short search of a huge grid pays only for what it visits.
pub(crate) fn reserve_zeroed<T: Clone + Default>(buffer: &mut Vec<T>, len: usize) {
    if buffer.len() < len {
        // Free the old buffer first, so that the two are never held together.
        *buffer = Vec::new();
        // The extra 64th lets a slightly larger request reuse this buffer.
        *buffer = vec![T::default(); len + len / 64];
    }
}

/// Byte `j` of word `i` becomes byte `i` of word `j`, in each of several lanes.
#[inline(always)]
pub(crate) fn transposed<const LANES: usize>(mut words: [[u64; LANES]; 8]) -> [[u64; LANES]; 8] {
    // To transpose a square, swap its upper right and lower left quarters, and then do the same inside
    // each quarter. The three stages do that for squares of 8, 4 and 2 bytes.
    swap_quarters::<4, LANES>(&mut words, 0x0000_0000_ffff_ffff);
    swap_quarters::<2, LANES>(&mut words, 0x0000_ffff_0000_ffff);
    swap_quarters::<1, LANES>(&mut words, 0x00ff_00ff_00ff_00ff);
    words
}

/// One stage of [`transposed`], for quarters that are `APART` bytes across. `mask` covers the left ones.
#[inline(always)]
fn swap_quarters<const APART: usize, const LANES: usize>(words: &mut [[u64; LANES]; 8], mask: u64) {
    for nth in 0..4 {
        let upper = nth / APART * 2 * APART + nth % APART;
        let (above, below) = (words[upper], words[upper + APART]);
        let differing: [u64; LANES] = from_fn(|lane| (above[lane] >> (8 * APART) ^ below[lane]) & mask);
        words[upper] = from_fn(|lane| above[lane] ^ differing[lane] << (8 * APART));
        words[upper + APART] = from_fn(|lane| below[lane] ^ differing[lane]);
    }
}
