//! Checks regular rows of text and packs them into bits, sixteen tiles at a time.

#[cfg(target_arch = "x86_64")]
use super::sse2::{sixteen, spaced_word};
#[cfg(not(target_arch = "x86_64"))]
use {portable_sixteen as sixteen, portable_spaced_word as spaced_word};

/// A row of nothing but one wall byte and one floor byte, evenly spaced.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RowPattern {
    pub(super) wall: u8,
    pub(super) floor: u8,
    /// Bytes from one tile to the next: 1 for `010`, 2 for `0 1 0`, 3 for `0, 1, 0`.
    /// It is a `u8` so that the whole pattern fits in a register, where the compiler can keep track of it.
    pub(super) step: u8,
    /// The byte after a tile, if there is one between tiles. Any second one is a space.
    pub(super) gap: u8,
}

/// One bit for each of sixteen tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Matches {
    pub(super) walls: u16,
    pub(super) floors: u16,
    /// The tiles that have the right bytes after them.
    pub(super) gaps: u16,
}

impl RowPattern {
    pub(crate) fn packed([wall, floor]: [u8; 2]) -> Self {
        Self { wall, floor, step: 1, gap: 0 }
    }

    /// The spacing that the first bytes of a row of several tiles show.
    #[inline]
    pub(crate) fn of_row(row: &[u8], [wall, floor]: [u8; 2]) -> Self {
        match *row {
            [_, gap, ..] if gap == wall || gap == floor => Self::packed([wall, floor]),
            [_, gap @ (b',' | b';'), b' ', ..] => Self { wall, floor, step: 3, gap },
            [_, gap @ (b' ' | b',' | b';' | b'\t'), ..] => Self { wall, floor, step: 2, gap },
            _ => Self::packed([wall, floor]),
        }
    }

    pub(crate) fn is_packed(self) -> bool {
        self.step == 1
    }

    /// Where a tile lies in its row.
    #[inline(always)]
    pub(crate) fn offset(self, tile: usize) -> usize {
        tile * usize::from(self.step)
    }

    /// The bytes from the first tile of a row to its last.
    #[inline]
    pub(crate) fn span(self, tiles: usize) -> usize {
        self.offset(tiles - 1) + 1
    }

    /// The tiles in a row of this many bytes, from its first tile to its last.
    pub(crate) fn tiles_in(self, span: usize) -> Option<usize> {
        Some(span.div_ceil(self.step.into())).filter(|&tiles| tiles > 0 && self.span(tiles) == span)
    }

    /// Calls `work` with a copy whose step the compiler knows, so that loops in it do not test that.
    #[inline(always)]
    pub(crate) fn specialised<T>(self, mut work: impl FnMut(Self) -> T) -> T {
        match self.step {
            1 => work(Self { step: 1, ..self }),
            2 => work(Self { step: 2, ..self }),
            _ => work(Self { step: 3, ..self }),
        }
    }

    /// Fills `words` with the floor bits of a row of `tiles`, and says whether it fits the pattern.
    pub(crate) fn floor_words(self, row: &[u8], tiles: usize, words: &mut [u64]) -> bool {
        let Some((last, whole)) = words.split_last_mut() else { return false };
        let fits = self.specialised(
            #[inline(always)]
            |pattern| {
                // `Iterator::all` would be compiled as a function of its own, where the step is not known.
                for (nth, word) in whole.iter_mut().enumerate() {
                    let Some(bits) = pattern.inner_word(&row[pattern.offset(64 * nth)..]) else {
                        return false;
                    };
                    *word = bits;
                }
                true
            },
        );
        self.floor_word(row, tiles, whole.len()).map(|bits| *last = bits).is_some() && fits
    }

    /// The floor bits of 64 tiles that are not the last of their row.
    #[inline(always)]
    fn inner_word(self, text: &[u8]) -> Option<u64> {
        const LONGER_ROW: usize = 65;
        match text.first_chunk() {
            Some(text) if self.step == 2 => spaced_word(self, text),
            // This arm looks like the next, but here the text is an array, whose known length saves a bounds
            // check for each sixteen tiles.
            Some(text) if self.step == 1 => self.floor_word(text, LONGER_ROW, 0),
            _ => self.floor_word(text, LONGER_ROW, 0),
        }
    }

    /// The floor bits of a row of at most sixteen tiles, and a bit for each tile that does not fit.
    #[inline(always)]
    pub(crate) fn short_row(self, row: &[u8], wanted: u16) -> (u16, u16) {
        self.check(row, wanted, wanted >> 1)
    }

    /// Of sixteen tiles, the wanted ones that are floor, and those whose tile or gap does not fit.
    #[inline(always)]
    fn check(self, text: &[u8], wanted: u16, gaps_wanted: u16) -> (u16, u16) {
        let found = self.matches(text);
        (found.floors & wanted, wanted & !(found.walls | found.floors) | gaps_wanted & !found.gaps)
    }

    /// The floor bits of tiles `64 * nth..` in a row of `tiles`, if the text fits the pattern there.
    /// The text may go on past the row, which is faster.
    #[inline(always)]
    pub(crate) fn floor_word(self, row: &[u8], tiles: usize, nth: usize) -> Option<u64> {
        let (text, left) = (&row[self.offset(64 * nth)..], tiles - 64 * nth);
        let (mut floors, mut wrong) = (0, 0);
        let last = (left.min(64) - 1) / 16;
        for quarter in 0..last {
            let (bits, misfits) = self.check(&text[self.offset(16 * quarter)..], u16::MAX, u16::MAX);
            wrong |= misfits;
            floors |= u64::from(bits) << (16 * quarter);
        }
        let rest = left - 16 * last;
        let wanted = u16::MAX >> (16 - rest.min(16));
        // The row's last tile has no gap after it.
        let gaps_wanted = if rest > 16 { wanted } else { wanted >> 1 };
        let (bits, misfits) = self.check(&text[self.offset(16 * last)..], wanted, gaps_wanted);
        (wrong | misfits == 0).then_some(floors | u64::from(bits) << (16 * last))
    }

    #[inline(always)]
    fn matches(self, text: &[u8]) -> Matches {
        // Sixteen tiles with a gap after each are 32 bytes.
        match text.first_chunk::<32>() {
            Some(block) if self.step < 3 => sixteen(self, block),
            _ => self.matches_in_copy(text),
        }
    }

    /// The slower way, for text too short to load a whole block from and for a step of three.
    #[inline(never)]
    fn matches_in_copy(self, text: &[u8]) -> Matches {
        let mut block = [0; 48];
        let len = text.len().min(block.len());
        block[..len].copy_from_slice(&text[..len]);
        match block.first_chunk::<32>() {
            Some(block) if self.step < 3 => sixteen(self, block),
            _ => portable_sixteen(Self { step: 3, ..self }, &block),
        }
    }
}

/// Compares eight bytes to a word, on any CPU. `block` holds sixteen steps.
#[inline(always)]
fn portable_sixteen<const LEN: usize>(pattern: RowPattern, block: &[u8; LEN]) -> Matches {
    let lanes = |first: usize| {
        let mut halves = [0; 2];
        for tile in 0..16 {
            halves[tile / 8] |= u64::from(block[pattern.offset(tile) + first]) << (8 * (tile % 8));
        }
        halves
    };
    let equal = |[low, high]: [u64; 2], byte: u8| {
        let bytes = u64::from_ne_bytes([byte; 8]);
        u16::from_le_bytes([zero_bytes(low ^ bytes), zero_bytes(high ^ bytes)])
    };
    let gaps = match pattern.step {
        1 => u16::MAX,
        2 => equal(lanes(1), pattern.gap),
        _ => equal(lanes(1), pattern.gap) & equal(lanes(2), b' '),
    };
    let tiles = lanes(0);
    Matches { walls: equal(tiles, pattern.wall), floors: equal(tiles, pattern.floor), gaps }
}

#[cfg(any(test, not(target_arch = "x86_64")))]
fn portable_spaced_word(pattern: RowPattern, text: &[u8; 128]) -> Option<u64> {
    text.as_chunks::<32>().0.iter().rev().try_fold(0, |bits, block| {
        let found = portable_sixteen(pattern, block);
        ((found.walls | found.floors) & found.gaps == u16::MAX)
            .then_some(bits << 16 | u64::from(found.floors))
    })
}

/// A bit for each byte that is zero.
#[inline]
fn zero_bytes(word: u64) -> u8 {
    const LOW: u64 = u64::from_ne_bytes([0x7f; 8]);
    // Adding 0x7f carries into the top bit of every byte whose low bits are not all zero. The
    // multiplication then gathers the eight top bits into one byte.
    let tops = !(((word & LOW) + LOW) | word | LOW);
    ((tops >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kernel_agrees_with_a_byte_loop() {
        for (picks, step) in mazekit_oracle::seeded::<[u8; 48]>(1).zip((1..=3).cycle()).take(3000) {
            let block = picks.map(|pick| b"01, \n\x80\xb0\xff"[usize::from(pick % 8)]);
            let pattern = RowPattern { wall: b'1', floor: b'0', step, gap: b',' };
            let bits = |test: &dyn Fn(&[u8]) -> bool| {
                block
                    .chunks(step.into())
                    .take(16)
                    .rev()
                    .fold(0, |bits, tile| 2 * bits + u16::from(test(tile)))
            };
            let expected = Matches {
                walls: bits(&|tile| tile[0] == b'1'),
                floors: bits(&|tile| tile[0] == b'0'),
                gaps: bits(&|tile| b", ".starts_with(&tile[1..])),
            };
            assert_eq!(pattern.matches(&block), expected);
            assert_eq!(portable_sixteen(pattern, &block), expected);
        }
    }

    #[test]
    fn a_row_of_any_length_is_packed_and_any_stray_byte_is_seen() {
        let floors = mazekit_oracle::seeded::<[u64; 3]>(3).next().unwrap();
        for (step, gap) in (1..).zip(["", ",", ", "]) {
            let pattern = RowPattern { wall: b'1', floor: b'0', step, gap: b',' };
            for tiles in 1..=192 {
                let (mut expected, mut symbols) = (vec![0; usize::div_ceil(tiles, 64)], Vec::new());
                for nth in 0..tiles {
                    let floor = floors[nth / 64] & 1 << (nth % 64);
                    expected[nth / 64] |= floor;
                    symbols.push(if floor == 0 { "1" } else { "0" });
                }
                let read = |row: &[u8]| {
                    let mut words = vec![u64::MAX; expected.len()];
                    pattern.floor_words(row, tiles, &mut words).then_some(words)
                };
                let row = symbols.join(gap).into_bytes();
                assert_eq!(read(&row), Some(expected.clone()));
                assert_eq!(read(&[&row[..], &b"\n0".repeat(64)].concat()), Some(expected.clone()));
                for spoilt in 0..row.len() {
                    let mut row = row.clone();
                    row[spoilt] = b'2';
                    assert_eq!(read(&row), None, "byte {spoilt} of {tiles} tiles");
                }
            }
        }
    }

    #[test]
    fn a_spaced_word_is_packed_and_any_stray_byte_is_seen() {
        let pattern = RowPattern { wall: b'1', floor: b'0', step: 2, gap: b',' };
        for (floors, spoilt) in mazekit_oracle::seeded::<u64>(2).zip(0..128) {
            let tile = |nth: usize| if floors >> nth & 1 == 1 { b'0' } else { b'1' };
            let text = std::array::from_fn(|at| if at % 2 == 0 { tile(at / 2) } else { b',' });
            for kernel in [spaced_word, portable_spaced_word] {
                assert_eq!(kernel(pattern, &text), Some(floors));
                for stray in [b'2', b'\n', 0xb0, text[spoilt ^ 1]] {
                    let mut text = text;
                    text[spoilt] = stray;
                    assert_eq!(kernel(pattern, &text), None);
                }
            }
        }
    }
}
