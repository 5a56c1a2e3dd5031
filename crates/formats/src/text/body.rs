//! Reads the rows of one plain grid, and decides what blank, short and surplus lines among them mean.

use mazekit_grid::{Layout, TileGrid};

use super::framing::Heading;
use super::regular::ending_len;
use super::sample::spelling_of;
use super::spelling::trim_end;
use super::title::is_rule;
use super::{Spelling, is_title};
use crate::ReadError;
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{chars, counted, is_blank};

/// Reads a maze's rows, and says whether commas part them.
pub(super) fn read(
    input: &mut ReaderInput,
    heading: Heading,
    tiles: &mut TileGrid,
) -> Result<bool, ReadError> {
    input.rows.begin();
    let Some(first) = input.source.filled_line()? else { return Err(cut_short(input, heading)) };
    let spelling = spelling_of(input, first, heading)?;
    let mut body = Body {
        input,
        tiles,
        heading,
        spelling,
        is_transposed: false,
        uneven: None,
        blanks: Blanks::default(),
    };
    body.read_lines()?;
    body.check_guesses()?;
    Ok(spelling.has_commas())
}

struct Body<'a, 'b> {
    input: &'a mut ReaderInput<'b>,
    tiles: &'a mut TileGrid,
    heading: Heading,
    spelling: Spelling,
    is_transposed: bool,
    /// The number of the first line that is not as long as the others, with the error to report for it.
    /// The error is dropped if the floor turns out to be blanks, which editors strip from line ends.
    uneven: Option<(usize, ReadError)>,
    blanks: Blanks,
}

/// The blank lines between rows.
#[derive(Default)]
struct Blanks {
    /// The number of the first.
    first: Option<usize>,
    /// Whether any two rows have no blank line between them. If all have one, the file is just
    /// double-spaced.
    are_stray: bool,
    /// Those since the last row: the number of the first, and how many are as long as a row.
    waiting: Option<(usize, usize)>,
}

impl Body<'_, '_> {
    fn read_lines(&mut self) -> Result<(), ReadError> {
        let rows_due = |body: &Self| body.heading.size.map_or(usize::MAX, Layout::rows);
        while self.input.rows.count() < rows_due(self) {
            if self.read_regular_row()? {
                continue;
            }
            let Some(line) = self.input.source.line()? else { break };
            let text = self.input.source.text(line);
            if is_blank(text) {
                let is_corridor = self.spelling.blanks_in(text) >= self.input.rows.width().max(2)
                    && self.floor_may_be_blank();
                self.blanks.waiting.get_or_insert((line.number, 0)).1 += usize::from(is_corridor);
                // Without a size line, blanks count as a row only once another row follows. With one, they
                // may be the last row.
                if is_corridor && self.heading.size.is_some() {
                    self.take_blanks(line)?;
                }
            } else if let Err(error) = self.read_row(line) {
                return if self.skip_footer(line)? { Ok(()) } else { Err(error) };
            }
            self.input.source.pass(line);
        }
        match self.heading.size {
            Some(size) if self.input.rows.count() < size.rows() => {
                self.refuse_stray_line()?;
                Err(cut_short(self.input, self.heading))
            }
            _ => Ok(()),
        }
    }

    /// Takes a line just like the rows above without first searching for its end, or returns false.
    fn read_regular_row(&mut self) -> Result<bool, ReadError> {
        let ReaderInput { source, rows, .. } = &mut *self.input;
        let (cols, symbols) = (rows.width(), rows.plain());
        let is_settled = self.blanks.waiting.is_none()
            && self.heading.named_columns.is_none()
            && self.spelling.margin().is_some();
        // A line of blanks or dashes may be no row at all, so it needs the general reader. Rows of
        // less than a word of tiles gain nothing here.
        if !is_settled || cols < 64 || !symbols.iter().all(|&byte| byte.is_ascii_graphic() && byte != b'-') {
            return Ok(false);
        }
        let held = source.hold_line(3 * cols + 1)?;
        let Some(pattern) = self.spelling.pattern(held, symbols) else { return Ok(false) };
        let span = pattern.span(cols);
        match held.get(span..).and_then(ending_len) {
            Some(ending) if rows.push_line(&held[..span], pattern) => {
                rows.keep(cols, self.tiles).map_err(|error| source.fail_ahead(0, error))?;
                source.pass_bytes(span + ending, 1);
                self.blanks.are_stray = true;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    fn floor_may_be_blank(&self) -> bool {
        let seen = self.input.rows.seen;
        self.spelling.counts_blanks() && (seen.blank || seen.floor.is_none())
    }

    /// Decides about the blank lines since the last row. Each that is as long as a row is a row of floor.
    fn take_blanks(&mut self, line: Line) -> Result<(), ReadError> {
        match self.blanks.waiting.take() {
            None => self.blanks.are_stray |= self.input.rows.count() > 0,
            Some((number, 0)) => self.blanks.first = self.blanks.first.or(Some(number)),
            Some((_, corridors)) => {
                self.input.rows.seen.blank = true;
                (0..corridors).try_for_each(|_| self.keep(line, self.input.rows.width()))?;
            }
        }
        Ok(())
    }

    fn read_row(&mut self, line: Line) -> Result<(), ReadError> {
        let is_text = |input: &ReaderInput| is_title(input.source.text(line), &input.rows.legend);
        if self.heading.size.is_none() && self.input.rows.count() > 0 {
            let (text, rows) = (self.input.source.text(line), &self.input.rows);
            // With named walls anything reads as a row, so text has to be told by its length and looks.
            if rows.legend.allows_unknown() && is_text(self.input) && !self.is_row_long(text)
                || self.is_underline(text)
            {
                return Err(self.input.source.fail_in(line, 0, "this is text, in the middle of a maze"));
            }
        }
        if !(self.blanks.waiting.is_some() && is_text(self.input) && self.heading.size.is_none()) {
            self.take_blanks(line)?;
        }
        let ReaderInput { source, rows, .. } = &mut *self.input;
        let text = source.text(line);
        let start = match self.heading.named_columns {
            Some(columns) => self.spelling.past_label(text, columns),
            None => std::mem::take(&mut self.heading.offset),
        };
        let read = self.spelling.read(&text[start..], rows);
        read.map_err(|(offset, cause)| source.fail_in(line, start + offset, cause))?;
        let cols = self.fit(line, start)?;
        self.keep(line, cols)
    }

    /// Whether a line ends with its last tile, if it is cut up as the rows above were.
    fn is_row_long(&self, line: &[u8]) -> bool {
        let last = self.spelling.offset_of(line, self.input.rows.width() - 1);
        chars(trim_end(&line[last..])).count() == 1
    }

    /// Whether a line is dashes, in a maze that has another floor.
    fn is_underline(&self, line: &[u8]) -> bool {
        let (rows, seen) = (&self.input.rows, self.input.rows.seen);
        !rows.legend.is_given() && seen.floor.map_or(seen.blank, |floor| floor != '-') && is_rule(line)
    }

    /// Checks the length of the line just read, and returns the length of the rows in it. Under a size
    /// line, one line may hold several rows.
    fn fit(&mut self, line: Line, start: usize) -> Result<usize, ReadError> {
        let (len, count) = (self.input.rows.len(), self.input.rows.count());
        // A first row as long as the number of rows shows that the size line gave the columns first.
        if let Some(size) = self.heading.size
            && (count, start, len) == (0, 0, size.rows())
            && len != size.cols()
        {
            (self.heading.size, self.is_transposed) = (Layout::square(size.cols(), len).ok(), true);
        }
        let (cols, rows_left) = match self.heading.size {
            Some(size) => (size.cols(), size.rows() - count),
            None if count == 0 => return Ok(len),
            None => (self.input.rows.width(), 1),
        };
        let holds_rows = !self.is_transposed && len.is_multiple_of(cols) && len / cols <= rows_left;
        if len == cols || holds_rows {
            return Ok(cols);
        }
        let may_be_ragged = self.spelling.counts_blanks() && (len < cols || self.heading.size.is_none());
        if may_be_ragged && self.uneven.is_some() {
            return Ok(cols.max(len));
        }
        let (source, found) = (&self.input.source, counted(len, "tile"));
        let offset = start + self.spelling.offset_of(&source.text(line)[start..], cols);
        let error = match self.heading.size {
            None => source.fail_in(
                line,
                offset,
                format_args!("this row has {found}, but those above have {cols}"),
            ),
            Some(size) => {
                let (rows, number) = (counted(size.rows(), "row"), self.heading.line);
                let cause = format!(
                    "this line has {found}, but line {number} gives {rows} of {cols}, and this is row {}",
                    count + 1
                );
                source.fail_in(line, offset, cause)
            }
        };
        if !may_be_ragged || !self.floor_may_be_blank() && self.must_be_even() {
            return Err(error);
        }
        self.uneven = Some((line.number, error));
        Ok(cols.max(len))
    }

    /// Whether a short row is an error, given that the floor is not blanks. In a maze of characters
    /// with no size line it is only noted.
    fn must_be_even(&self) -> bool {
        self.heading.size.is_some() || self.input.rows.are_digits()
    }

    fn keep(&mut self, line: Line, cols: usize) -> Result<(), ReadError> {
        self.input.rows.keep(cols, self.tiles).map_err(|error| self.input.source.fail_in(line, 0, error))
    }

    /// Passes the rest of the file if it is all text, from this line on.
    fn skip_footer(&mut self, first: Line) -> Result<bool, ReadError> {
        if self.heading.size.is_some() || self.input.rows.count() == 0 {
            return Ok(false);
        }
        // What touches the rows and is shaped like one is a row with unknown symbols.
        let text = self.input.source.text(first);
        let is_phrase = self.spelling.counts_blanks() && text.trim_ascii().contains(&b' ');
        if self.is_row_long(text) && !is_phrase && !self.is_underline(text) && self.blanks.waiting.is_none() {
            return Ok(false);
        }
        let mut next = Some(first);
        while let Some(line) = next {
            let text = self.input.source.text(line);
            if !is_title(text, &self.input.rows.legend) && !self.is_underline(text) {
                return Ok(false);
            }
            next = self.input.source.filled_line_after(line)?;
        }
        self.input.rows.drop_line();
        while let Some(line) = self.input.source.filled_line()? {
            self.input.skip_title(line);
        }
        Ok(true)
    }

    /// Refuses an empty line between rows whose floor is blanks, since it may or may not be a row.
    fn refuse_stray_line(&self) -> Result<(), ReadError> {
        match self.blanks.first {
            Some(number) if self.blanks.are_stray && self.floor_may_be_blank() => Err(self.input.source.fail_at(
                number,
                "this empty line may be a corridor whose spaces were stripped: fill it with spaces, or delete it",
            )),
            _ => Ok(()),
        }
    }

    /// Gives the errors and the notes that had to wait until all the rows were seen.
    fn check_guesses(mut self) -> Result<(), ReadError> {
        self.refuse_stray_line()?;
        if let Some((number, error)) = self.uneven.take().filter(|_| !self.floor_may_be_blank()) {
            if self.must_be_even() {
                return Err(error);
            }
            self.input.notes.say("ragged", || {
                format!("from line {number} on rows differ in length: short ones end in floor")
            });
        }
        let notes = &mut self.input.notes;
        if let (Some(number), true, None) = (self.blanks.first, self.blanks.are_stray, self.heading.size) {
            notes.say("empty", || {
                format!("line {number} is empty and was skipped: several mazes each need a size line")
            });
        }
        if self.is_transposed {
            notes.say("transposed", || {
                format!("line {} gives the columns first, as the rows under it show", self.heading.line)
            });
        }
        if let (Some(margin @ 1..), true) = (self.spelling.margin(), self.input.rows.seen.blank) {
            let columns = counted(margin, "blank column");
            notes.say("margin", || format!("a margin of {columns} is not part of the maze"));
        }
        if let Spelling::Columns { step: 2, .. } = self.spelling {
            notes.say("spaced", || "every other column is blank, and was read as spacing between tiles");
        }
        Ok(())
    }
}

fn cut_short(input: &ReaderInput, heading: Heading) -> ReadError {
    let due = counted(heading.size.map_or(1, Layout::rows), "row");
    let (count, number) = (input.rows.count(), heading.line);
    input
        .source
        .fail_at_end(format_args!("the input ends after {count} of the {due} that line {number} gives"))
}
