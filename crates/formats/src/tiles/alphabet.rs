//! Writes rows of tiles as text. Multiplications spread the bits into bytes, eight bytes at a time.

use std::io::{self, Write};

use mazekit_grid::{Plane, Pos};

/// The bytes that a format writes for tiles.
#[derive(Clone, Copy)]
pub(crate) struct Alphabet {
    pub(crate) wall: u8,
    pub(crate) floor: u8,
    /// What stands between two tiles.
    pub(crate) gap: Option<u8>,
}

pub(crate) const DIGITS: Alphabet = Alphabet { wall: b'1', floor: b'0', gap: None };

impl Alphabet {
    /// Writes every row with `ending` after it. `marks`, in reading order, replace their tiles.
    pub(crate) fn write_rows(
        self,
        floor: &Plane,
        mut marks: &[(char, Pos)],
        ending: &[u8],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        (0..floor.rows()).try_for_each(|row| self.write_row(floor, row, &mut marks, ending, out))
    }

    /// Writes one row, and passes the marks in it. `ending` has at most eight bytes.
    pub(crate) fn write_row(
        self,
        floor: &Plane,
        row: usize,
        marks: &mut &[(char, Pos)],
        ending: &[u8],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (mut text, step) = ([0; 2 * 64 + 8], 1 + usize::from(self.gap.is_some()));
        for nth in 0..floor.words_per_row() {
            let tiles = (floor.cols() - 64 * nth).min(64);
            self.spell(floor.row_word(row, nth), &mut text[..(tiles * step).next_multiple_of(8)]);
            while let [(mark, pos), rest @ ..] = *marks
                && (pos.row, pos.col / 64) == (row, nth)
            {
                (text[pos.col % 64 * step], *marks) = (*mark as u8, rest);
            }
            let mut len = tiles * step;
            if nth + 1 == floor.words_per_row() {
                len -= step - 1;
                text[len..][..ending.len()].copy_from_slice(ending);
                len += ending.len();
            }
            out.write_all(&text[..len])?;
        }
        Ok(())
    }

    /// Fills `text` with the tiles of `floors`, from its lowest bit.
    #[inline]
    fn spell(self, floors: u64, text: &mut [u8]) {
        let (wall, change) = (self.wall, u64::from(self.wall ^ self.floor));
        let walls =
            u64::from_le_bytes(std::array::from_fn(|at| self.gap.filter(|_| at % 2 == 1).unwrap_or(wall)));
        // A multiplication moves four bits to every other byte; eight bits need two of them.
        let spread = |bits: u64| ((bits & 0xf) * 0x0000_2000_4000_8001) & 0x0001_0001_0001_0001;
        let spread_even = |bits: u64| ((bits & 0x55) * 0x0000_0400_1000_4001) & 0x0001_0001_0001_0001;
        for (nth, eight) in text.as_chunks_mut().0.iter_mut().enumerate() {
            let ones = match self.gap {
                Some(_) => spread(floors >> (4 * nth)),
                None => spread_even(floors >> (8 * nth)) | spread_even(floors >> (8 * nth + 1)) << 8,
            };
            *eight = (walls ^ (ones * change)).to_le_bytes();
        }
    }
}
