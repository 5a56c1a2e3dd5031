//! Tiles to and from a byte each, as the arrays of other libraries hold them.

use crate::TileGrid;

/// The lowest bit of every byte.
const ONES: u64 = u64::MAX / 255;
const HIGH_BITS: u64 = ONES << 7;
const SHORT_ROW: usize = 16;

impl TileGrid {
    /// Replaces the rows from `first_row` on, as many as `walls` holds whole. It has a byte for each tile in
    /// reading order: 0 is floor and anything else a wall. Bytes past the last row are left out.
    ///
    /// ```
    /// use mazekit_grid::TileGrid;
    ///
    /// let mut tiles = TileGrid::walled(3, 2)?;
    /// tiles.set_rows(1, &[0, 9, 0, 0]);
    /// assert_eq!(tiles.to_string(), "##\n.#\n..\n");
    ///
    /// let mut walls = Vec::new();
    /// tiles.append_walls(&mut walls);
    /// assert_eq!(walls, [true, true, false, true, false, false]);
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn set_rows(&mut self, first_row: usize, walls: &[u8]) {
        let (cols, rows) =
            (self.cols(), first_row..self.rows().min(first_row.saturating_add(walls.len() / self.cols())));
        if cols <= SHORT_ROW {
            // A fixed length spares the loop over a row's bytes, which is most of the time for a small maze.
            let bits_of = |row: usize| match walls[(row - first_row) * cols..].first_chunk::<SHORT_ROW>() {
                Some(bytes) => floor_bits(bytes, SHORT_ROW),
                None => last_floor_bits(&walls[..(row + 1 - first_row) * cols], cols),
            };
            return self.floor_mut().set_short_rows(rows, bits_of);
        }
        for row in rows {
            for nth in 0..cols.div_ceil(64) {
                let bits =
                    floor_bits(&walls[(row - first_row) * cols + 64 * nth..], (cols - 64 * nth).min(64));
                self.floor_mut().set_row_word(row, nth, bits);
            }
        }
    }

    /// Appends whether each tile is a wall, in reading order.
    pub fn append_walls(&self, walls: &mut Vec<bool>) {
        static EIGHT_WALLS: [[bool; 8]; 256] = {
            let (mut table, mut nth) = ([[false; 8]; 256], 0);
            while nth < 8 * 256 {
                table[nth / 8][nth % 8] = (nth / 8) >> (nth % 8) & 1 == 0;
                nth += 1;
            }
            table
        };
        walls.reserve(self.rows() * self.cols());
        for row in 0..self.rows() {
            for nth in 0..self.floor().words_per_row() {
                let word =
                    self.floor().row_word(row, nth).to_le_bytes().map(|it| EIGHT_WALLS[usize::from(it)]);
                walls.extend_from_slice(&word.as_flattened()[..(self.cols() - 64 * nth).min(64)]);
            }
        }
    }
}

/// A bit for each of the first `count` bytes, set if it is 0. The bits above those mean nothing.
#[inline(always)]
fn floor_bits(bytes: &[u8], count: usize) -> u64 {
    let of_eight = |eight: &[u8; 8]| {
        let word = u64::from_le_bytes(*eight);
        // The sum carries into a byte's high bit unless its low bits are all 0.
        let zeros = !(word | ((word & !HIGH_BITS) + !HIGH_BITS)) & HIGH_BITS;
        // The product gathers the eight high bits in its top byte.
        zeros.wrapping_mul(0x0002_0408_1020_4081) >> 56
    };
    match bytes.as_chunks().0.get(..count.div_ceil(8)) {
        Some(eights) => eights.iter().rev().fold(0, |bits, eight| bits << 8 | of_eight(eight)),
        None => bytes[..count].iter().rev().fold(0, |bits, &byte| bits << 1 | u64::from(byte == 0)),
    }
}

/// As [`floor_bits`], for the last `count` bytes, which are at most a short row.
fn last_floor_bits(bytes: &[u8], count: usize) -> u64 {
    match bytes.last_chunk::<SHORT_ROW>() {
        Some(last) => floor_bits(last, SHORT_ROW) >> (SHORT_ROW - count),
        None => floor_bits(&bytes[bytes.len() - count..], count),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_at_every_width_is_read_as_a_matrix_is() {
        let bytes = Vec::from_iter((0..600_usize).map(|nth| if nth * nth % 7 < 2 { 0 } else { nth as u8 }));
        for cols in 1..=200 {
            let (mut tiles, mut walls, bytes) =
                (TileGrid::open(3, cols).unwrap(), Vec::new(), &bytes[..3 * cols]);
            [2, 0, 1].into_iter().for_each(|row| tiles.set_rows(row, &bytes[row * cols..][..cols]));
            let mut at_once = TileGrid::walled(3, cols).unwrap();
            at_once.set_rows(0, bytes);
            assert_eq!(at_once, tiles);
            assert_eq!(Ok(&tiles), TileGrid::from_matrix(&Vec::from_iter(bytes.chunks(cols))).as_ref());
            for rows in [0..3, 1..2, 1..3, 2..3] {
                at_once.copy_rows(&tiles, rows.clone()).unwrap();
                assert_eq!(
                    Ok(&at_once),
                    TileGrid::from_matrix(&Vec::from_iter(bytes.chunks(cols))[rows]).as_ref()
                );
            }
            assert!(at_once.copy_rows(&tiles, 2..4).is_err() && at_once.copy_rows(&tiles, 1..1).is_err());
            tiles.append_walls(&mut walls);
            assert!(walls.into_iter().eq(bytes.iter().map(|&byte| byte != 0)));
        }
    }
}
