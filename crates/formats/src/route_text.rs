//! Writes routes as text. Printing a path can take longer than finding it, so the text of each row and
//! column is made once and then copied.

use std::io::{self, Write};

use mazekit_grid::{Move, Pos, Route, Shape};

/// Rows or columns past this many are formatted one by one, not looked up.
const MOST_TABLED: usize = 1 << 16;
/// How many places are gathered in the buffer before it is written out.
const CHUNK: usize = 256;
/// The size of a [`PaddedText`], which is small enough to be copied by one vector store.
const PIECE: usize = 16;
/// Up to this many rows and columns, a place fits in one byte and its whole text is looked up at once.
const SMALL: usize = 16;
/// Room for a piece at any length that a small route's text can have.
const SMALL_TEXT: usize = SMALL * SMALL * PIECE;

/// Text of up to 15 bytes, with its length in the last.
type PaddedText = [u8; PIECE];

/// Writes the places of a route as text, with any punctuation.
///
/// It keeps the text of the rows and columns that it has met, so reuse one writer for many routes.
///
/// ```
/// use mazekit_formats::PathWriter;
/// use mazekit_grid::{Layout, Move, Pos, Route};
///
/// let route = Route::new(Layout::square(2, 2)?, Pos::new(0, 0), vec![Move::Down, Move::Right]).unwrap();
/// let mut text = Vec::new();
/// PathWriter::new(["(", ",", ")"], " -> ", 1).write(&route, &mut text)?;
/// assert_eq!(text, b"(1,1) -> (2,1) -> (2,2)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PathWriter {
    /// What stands before the row, between row and column, and after the column.
    punctuation: [String; 3],
    separator: String,
    base: usize,
    /// For each row, the text up to the column. For each column, the rest and the separator.
    rows: Vec<PaddedText>,
    cols: Vec<PaddedText>,
    /// For each place of a small grid, its text and the separator, if they all fit.
    places: Option<Box<[PaddedText; SMALL * SMALL]>>,
    buffer: Vec<u8>,
}

impl PathWriter {
    /// A writer whose `punctuation` stands before the row, between the row and the column, and after
    /// the column: `["(", ",", ")"]` prints `(0,0)`. The `separator` goes between places, and not after
    /// the last.
    /// Rows and columns count from `base`, which is usually 0 or 1.
    pub fn new(punctuation: [&str; 3], separator: &str, base: usize) -> Self {
        let (punctuation, separator) = (punctuation.map(String::from), String::from(separator));
        let [open, middle, close] = &punctuation;
        let (mut row, mut col) = (itoa::Buffer::new(), itoa::Buffer::new());
        let text = |place: usize| {
            let (row, col) = (
                row.format(base.saturating_add(place / SMALL)),
                col.format(base.saturating_add(place % SMALL)),
            );
            piece(&[open, row, middle, col, close, &separator])
        };
        let places: Box<[PaddedText]> = (0..SMALL * SMALL).map_while(text).collect();
        let (places, buffer) = (places.try_into().ok(), vec![0; 2 * PIECE * (CHUNK + 1)]);
        Self { punctuation, separator, base, rows: Vec::new(), cols: Vec::new(), places, buffer }
    }

    /// Writes every place of the route, both ends included. Give it a buffered destination.
    ///
    /// # Errors
    /// If `out` fails.
    #[inline]
    pub fn write(&mut self, route: &Route, out: &mut impl Write) -> io::Result<()> {
        let layout = route.layout();
        let is_small = layout.rows().max(layout.cols()) <= SMALL && route.steps() < SMALL * SMALL;
        match (&self.places, self.buffer.first_chunk_mut()) {
            (Some(places), Some(buffer)) if is_small && layout.shape() == Shape::Square => {
                let len = put_small(route, places, buffer);
                out.write_all(&buffer[..len - self.separator.len()])
            }
            _ => self.write_by_rows_and_cols(route, out),
        }
    }

    fn write_by_rows_and_cols(&mut self, route: &Route, out: &mut impl Write) -> io::Result<()> {
        let layout = route.layout();
        let is_tabled = layout.rows() <= self.rows.len() && layout.cols() <= self.cols.len();
        if layout.shape() != Shape::Square || !(is_tabled || self.extend_tables(layout.rows(), layout.cols()))
        {
            return self.write_formatted(route, out);
        }
        let (rows, cols, buffer) = (&self.rows[..], &self.cols[..], &mut self.buffer[..]);
        let (mut pos, mut len, mut moves) = (route.start(), 0, route.moves());
        let put = |buffer: &mut [u8], len: usize, pos: Pos| {
            // Copying a fixed size is one store. The next copy overwrites the padding. The `%` changes
            // nothing, but shows the compiler that the index is in bounds.
            let (row, col) = (&rows[pos.row], &cols[pos.col]);
            let (room, middle) = (&mut buffer[len..len + 2 * PIECE], usize::from(row[PIECE - 1]) % PIECE);
            room[..PIECE].copy_from_slice(row);
            room[middle..][..PIECE].copy_from_slice(col);
            len + middle + usize::from(col[PIECE - 1])
        };
        len = put(buffer, len, pos);
        loop {
            let chunk;
            (chunk, moves) = moves.split_at(moves.len().min(CHUNK));
            for &step in chunk {
                let [down, right] = HEADINGS[usize::from(step as u8)].map(isize::from);
                pos = Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
                len = put(buffer, len, pos);
            }
            if moves.is_empty() {
                return out.write_all(&buffer[..len - self.separator.len()]);
            }
            out.write_all(&buffer[..std::mem::take(&mut len)])?;
        }
    }

    /// Grows the tables to this size, and says whether that was possible.
    #[cold]
    fn extend_tables(&mut self, rows: usize, cols: usize) -> bool {
        let [open, middle, close] = &self.punctuation;
        let extend = |table: &mut Vec<PaddedText>, len: usize, [before, after, last]: [&str; 3]| {
            let mut digits = itoa::Buffer::new();
            let text =
                |nth: usize| piece(&[before, digits.format(nth.saturating_add(self.base)), after, last]);
            table.extend((table.len()..len).map_while(text));
            table.len() >= len
        };
        rows.max(cols) <= MOST_TABLED
            && extend(&mut self.rows, rows, [open, middle, ""])
            && extend(&mut self.cols, cols, ["", close, &self.separator])
    }

    fn write_formatted(&self, route: &Route, out: &mut impl Write) -> io::Result<()> {
        let ([open, middle, close], mut separator) = (&self.punctuation, "");
        let (mut row, mut col) = (itoa::Buffer::new(), itoa::Buffer::new());
        for pos in route.positions() {
            let row = row.format(pos.row.saturating_add(self.base));
            let col = col.format(pos.col.saturating_add(self.base));
            [separator, open, row, middle, col, close]
                .iter()
                .try_for_each(|text| out.write_all(text.as_bytes()))?;
            separator = &self.separator;
        }
        Ok(())
    }
}

/// Puts a small route's text, a last separator included, and returns its length.
#[inline]
fn put_small(
    route: &Route,
    places: &[PaddedText; SMALL * SMALL],
    buffer: &mut [u8; SMALL_TEXT + PIECE],
) -> usize {
    let (mut place, mut len) = ((route.start().row * SMALL + route.start().col) as u8, 0);
    let mut put = |place: u8| {
        let text = &places[usize::from(place)];
        buffer[len % SMALL_TEXT..][..PIECE].copy_from_slice(text);
        len += usize::from(text[PIECE - 1]);
    };
    put(place);
    for &step in route.moves() {
        place = place.wrapping_add_signed(SMALL_HEADINGS[usize::from(step as u8)]);
        put(place);
    }
    len
}

/// The parts joined, if they fit.
fn piece(parts: &[&str]) -> Option<PaddedText> {
    let (mut piece, mut len) = ([0; PIECE], 0);
    for byte in parts.iter().flat_map(|part| part.bytes()) {
        *piece[..PIECE - 1].get_mut(len)? = byte;
        len += 1;
    }
    piece[PIECE - 1] = len as u8;
    Some(piece)
}

/// How each square move changes the row and the column, by its letter.
const HEADINGS: [[i8; 2]; 256] = {
    let mut headings = [[0; 2]; 256];
    headings[Move::Up as usize] = [-1, 0];
    headings[Move::Down as usize] = [1, 0];
    headings[Move::Left as usize] = [0, -1];
    headings[Move::Right as usize] = [0, 1];
    headings
};

/// How each square move changes the number of a place in a small grid.
const SMALL_HEADINGS: [i8; 256] = {
    let (mut headings, mut letter) = ([0; 256], 0);
    while letter < 256 {
        headings[letter] = HEADINGS[letter][0] * SMALL as i8 + HEADINGS[letter][1];
        letter += 1;
    }
    headings
};

/// Writes a route's moves, a letter each, such as `DDRR`. The text is what the route prints as.
///
/// # Errors
/// If `out` fails.
#[inline]
pub fn write_moves(route: &Route, out: &mut impl Write) -> io::Result<()> {
    route.moves().chunks(CHUNK).try_for_each(|moves| {
        let mut letters = [0; CHUNK];
        letters.iter_mut().zip(moves).for_each(|(letter, &step)| *letter = step as u8);
        out.write_all(&letters[..moves.len()])
    })
}

#[cfg(test)]
mod tests {
    use mazekit_grid::Layout;

    use super::*;

    #[test]
    fn tables_print_what_formatting_does() {
        let styles = [
            (["(", ",", ")"], "\n", 0),
            (["", " ", ""], " -> ", 1),
            (["in the row numbered ", ", 第", "列"], "", 0),
        ];
        for (punctuation @ [open, middle, close], separator, base) in styles {
            let mut writer = PathWriter::new(punctuation, separator, base);
            for cols in [1, 11, SMALL, SMALL + 1, CHUNK, CHUNK + 1, 1200, 3, MOST_TABLED + 1] {
                let there_and_back =
                    [vec![Move::Right; cols - 1], vec![Move::Down, Move::Up], vec![Move::Left; cols / 2]];
                let moves = if cols == 1 { Vec::new() } else { there_and_back.concat() };
                let route = Route::new(Layout::square(11, cols).unwrap(), Pos::new(9, 0), moves).unwrap();
                let place = |pos: Pos| format!("{open}{}{middle}{}{close}", pos.row + base, pos.col + base);
                let (mut path, mut letters) = (Vec::new(), Vec::new());
                writer.write(&route, &mut path).unwrap();
                write_moves(&route, &mut letters).unwrap();
                assert_eq!(path, route.positions().map(place).collect::<Vec<_>>().join(separator).as_bytes());
                assert_eq!(letters, route.to_string().as_bytes());
            }
        }
    }
}
