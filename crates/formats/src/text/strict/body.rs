//! Reads the rows of one plain grid, with the rules for blank, short and surplus lines among them.

use mazekit_grid::{Layout, TileGrid};

use super::header::Header;
use super::regular::ending_len;
use crate::ReadError;
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{counted, is_rule};
use crate::text::dialect::{Dialect, OddLine, Sizes};
use crate::text::spelling::{Spelling, trim_end};

/// The rest of a file is read in bulk after this many regular rows. By then its first few reads are over.
#[cfg(unix)]
const ROWS_BEFORE_BULK: usize = 64;

pub(super) fn read(
    input: &mut ReaderInput,
    dialect: Dialect,
    header: Header,
    tiles: &mut TileGrid,
) -> Result<(), ReadError> {
    input.rows.begin();
    let mut body =
        Body { input, tiles, dialect, header, uneven: None, blanks: Blanks::default(), regular_rows: 0 };
    if let Some(first) = body.input.source.line_unless(|rest| dialect.spelling.is_blank(rest))? {
        body.dialect.spelling = dialect.spelling.for_first_row(body.input.source.rest(first));
        body.read_lines()?;
    }
    body.check_whole()
}

struct Body<'a, 'b> {
    input: &'a mut ReaderInput<'b>,
    tiles: &'a mut TileGrid,
    dialect: Dialect,
    header: Header,
    /// The number of the first line that is not as long as the others, with the error to report for it.
    /// The error is dropped if the maze turns out to have blanks, which editors strip from line ends.
    uneven: Option<(usize, ReadError)>,
    blanks: Blanks,
    /// How many rows have taken the fast path one by one.
    regular_rows: usize,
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
    /// Where they part layers: each row that follows some, with the number of its line.
    layer_starts: Vec<(usize, usize)>,
}

impl Body<'_, '_> {
    fn read_lines(&mut self) -> Result<(), ReadError> {
        while self.input.rows.count() < self.header.size.map_or(usize::MAX, Layout::rows) {
            if self.read_regular_row()? {
                continue;
            }
            let Some(line) = self.input.source.line()? else { break };
            match (self.dialect.spelling, self.header.size) {
                (spelling, _) if spelling.is_blank(self.input.source.rest(line)) => self.read_blank(line)?,
                (Spelling::Loose { .. }, Some(size)) => self.read_tiles(line, size)?,
                _ if self.read_row(line)? => self.input.source.pass(line),
                _ => break,
            }
        }
        Ok(())
    }

    /// Takes a line just like the rows above without first searching for its end, or returns false.
    fn read_regular_row(&mut self) -> Result<bool, ReadError> {
        let (ReaderInput { source, rows, .. }, spelling) = (&mut *self.input, self.dialect.spelling);
        let (cols, symbols) = (rows.width(), rows.plain());
        let is_settled = self.blanks.waiting.is_none()
            && self.dialect.named_columns.is_none()
            && spelling.margin().is_some()
            && rows.len() == 0;
        // A line of blanks or dashes may be no row at all, so it needs the general reader. Rows of
        // less than a word of tiles gain nothing here.
        if !is_settled || cols < 64 || !symbols.iter().all(|&byte| byte.is_ascii_graphic() && byte != b'-') {
            return Ok(false);
        }
        let held = source.hold_line(3 * cols + 1)?;
        let Some(pattern) = spelling.pattern(held, symbols) else { return Ok(false) };
        let span = pattern.span(cols);
        match held.get(span..).and_then(ending_len) {
            Some(ending) if rows.push_line(&held[..span], pattern) => {
                rows.keep(cols, self.tiles).map_err(|error| source.fail_ahead(0, error))?;
                (self.blanks.are_stray, self.regular_rows) = (true, self.regular_rows + 1);
                #[cfg(unix)]
                if self.regular_rows == ROWS_BEFORE_BULK && self.tiles.cols() == cols {
                    return self.read_bulk(pattern, span, ending).map(|()| true);
                }
                source.pass_bytes(span + ending, 1);
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Passes a regular row that has been kept, and takes all the rows like it that follow in a large file.
    #[cfg(unix)]
    fn read_bulk(
        &mut self,
        pattern: crate::tiles::RowPattern,
        span: usize,
        ending: usize,
    ) -> Result<(), ReadError> {
        let ReaderInput { source, rows, options, .. } = &mut *self.input;
        let (line_len, mut added) = ((span + ending) as u64, 0);
        if let (Some(rest), Some(file), false) = (source.rest_of_file(), &source.file, options.makes_level())
        {
            let due = self.header.size.map_or(usize::MAX, |size| size.rows() - rows.count());
            let (offset, ending) = (rest.start + line_len, &source.held()[span..][..ending]);
            let count = (rest.end.saturating_sub(offset) / line_len).min(due as u64) as usize;
            added = super::bulk::RowLines { file: &file.file, offset, count, pattern, ending }
                .add_to(self.tiles, file.threads);
        }
        rows.count_alike(added);
        source.pass_in_file((1 + added as u64) * line_len, 1 + added)
    }

    /// Takes tiles from a line until the maze has them all, wherever in a row the line ends.
    fn read_tiles(&mut self, line: Line, size: Layout) -> Result<(), ReadError> {
        let (ReaderInput { source, rows, .. }, spelling) = (&mut *self.input, self.dialect.spelling);
        let (start, text) = (source.start_in(line), source.rest(line));
        let due = (size.rows() - rows.count()) * size.cols() - rows.len();
        let fail = |(offset, cause)| source.fail_in(line, start + offset, cause);
        let end = spelling.read_at_most(text, due, rows).map_err(fail)?;
        if spelling.is_blank(&text[end..]) {
            source.pass(line);
        } else if trim_end(&text[..end]).len() < end {
            source.pass_to(line, start + end);
        } else {
            let cause = "the maze has all its tiles here, but the row goes on: check the size and each row";
            return Err(fail((end, cause.into())));
        }
        match rows.len().is_multiple_of(size.cols()) {
            true => rows.keep(size.cols(), self.tiles).map_err(|error| source.fail_at(line.number, error)),
            false => Ok(()),
        }
    }

    /// Whether blanks are tiles of this maze, or may still turn out to be.
    fn may_have_blanks(&self) -> bool {
        let seen = self.input.rows.seen;
        self.dialect.spelling.counts_blanks() && (seen.blank || seen.floor.is_none() && !self.is_block())
    }

    /// Whether the options promise a whole block of costs or of layers, in which no row can be short.
    fn is_block(&self) -> bool {
        self.input.options.weighted || self.input.options.layers
    }

    fn read_blank(&mut self, line: Line) -> Result<(), ReadError> {
        let blanks = self.dialect.spelling.blanks_in(self.input.source.text(line));
        let is_corridor = blanks >= self.input.rows.width().max(2) && self.may_have_blanks();
        self.blanks.waiting.get_or_insert((line.number, 0)).1 += usize::from(is_corridor);
        // Without a size line, blanks count as a row only once another row follows. With one, they may be
        // the last row.
        if is_corridor && self.header.size.is_some() {
            self.take_blanks(line)?;
        }
        self.input.source.pass(line);
        Ok(())
    }

    /// Settles the blank lines since the last row. Each that is as long as a row is a row of blanks.
    fn take_blanks(&mut self, line: Line) -> Result<(), ReadError> {
        match self.blanks.waiting.take() {
            None => self.blanks.are_stray |= self.input.rows.count() > 0,
            Some((_, 0)) if self.input.options.layers => {
                self.blanks.layer_starts.push((self.input.rows.count(), line.number));
            }
            Some((number, 0)) => self.blanks.first = self.blanks.first.or(Some(number)),
            Some((_, corridors)) => {
                self.input.rows.seen.blank = true;
                (0..corridors).try_for_each(|_| self.keep(line, self.input.rows.width()))?;
            }
        }
        Ok(())
    }

    /// Takes a line as one or more whole rows, or returns false if the text below the maze begins here.
    fn read_row(&mut self, line: Line) -> Result<bool, ReadError> {
        let (ReaderInput { source, rows, .. }, spelling) = (&mut *self.input, self.dialect.spelling);
        let (text, seen_above) = (source.text(line), rows.seen);
        let start = match self.dialect.named_columns {
            Some(columns) => spelling.past_label(text, columns),
            None => source.start_in(line),
        };
        let read = spelling.read(&text[start..], rows);
        let read = read.map_err(|(offset, cause)| source.fail_in(line, start + offset, cause));
        if let Some(is_footer) = self.dialect.is_footer
            && rows.count() > 0
            && (read.is_err() || rows.len() != rows.width() || is_rule(text))
        {
            let seen = std::mem::replace(&mut rows.seen, seen_above);
            let (is_readable, follows_blank) = (read.is_ok(), self.blanks.waiting.is_some());
            if is_footer(self.input, OddLine { line, spelling, is_readable, follows_blank })? {
                self.input.rows.drop_line();
                return Ok(false);
            }
            self.input.rows.seen = seen;
        }
        read?;
        // The rows of blanks above have to be kept first, so this line is read again after them.
        if let Some((_, 1..)) = self.blanks.waiting {
            self.input.rows.drop_line();
            self.take_blanks(line)?;
            let ReaderInput { source, rows, .. } = &mut *self.input;
            spelling.read(&source.text(line)[start..], rows).map_err(|(_, cause)| source.fail(cause))?;
        } else {
            self.take_blanks(line)?;
        }
        let cols = self.fit(line, start)?;
        self.keep(line, cols).map(|()| true)
    }

    /// Checks the length of the line just read, and returns the length of the rows in it. Under
    /// `ROWS COLS` or a side, one line may hold several rows.
    fn fit(&mut self, line: Line, start: usize) -> Result<usize, ReadError> {
        let (len, count, spelling) = (self.input.rows.len(), self.input.rows.count(), self.dialect.spelling);
        let (cols, most_rows) = match self.header.size {
            Some(size) if self.dialect.sizes == Sizes::ColsRows => (size.cols(), 1),
            Some(size) => (size.cols(), size.rows() - count),
            None if count == 0 => return Ok(len),
            None => (self.input.rows.width(), 1),
        };
        if len == cols || len.is_multiple_of(cols) && len / cols <= most_rows {
            return Ok(cols);
        }
        let may_be_ragged = spelling.counts_blanks() && (len < cols || self.header.size.is_none());
        if may_be_ragged && self.uneven.is_some() {
            return Ok(cols.max(len));
        }
        let found = counted(len, "tile");
        let cause = match self.header.size {
            None => format!("this row has {found}, but those above have {cols}"),
            Some(size) => format!(
                "this line has {found}, but line {} gives {} of {cols}, and this is row {}",
                self.header.line,
                counted(size.rows(), "row"),
                count + 1
            ),
        };
        let source = &self.input.source;
        let error =
            source.fail_in(line, start + spelling.offset_of(&source.text(line)[start..], cols), cause);
        if !may_be_ragged || !self.may_have_blanks() && self.must_be_even() {
            return Err(error);
        }
        self.uneven = Some((line.number, error));
        Ok(cols.max(len))
    }

    /// Whether a short row is an error, given that no tile is a blank. In a maze of characters with no
    /// size line it is only noted.
    fn must_be_even(&self) -> bool {
        self.header.size.is_some() || self.input.rows.are_digits() || self.is_block()
    }

    fn keep(&mut self, line: Line, cols: usize) -> Result<(), ReadError> {
        self.input.rows.keep(cols, self.tiles).map_err(|error| self.input.source.fail_in(line, 0, error))
    }

    /// Gives the errors and the notes that had to wait until all the rows were seen.
    fn check_whole(mut self) -> Result<(), ReadError> {
        let (source, rows) = (&self.input.source, &self.input.rows);
        let stray = self.blanks.first.filter(|_| self.blanks.are_stray);
        if let Some(number) = stray.filter(|_| self.may_have_blanks()) {
            let cause = "this empty line may be a corridor whose spaces were stripped: fill it with spaces, or delete it";
            return Err(source.fail_at(number, cause));
        }
        let due = self.header.size.map_or(1, Layout::rows);
        if rows.count() < due {
            let count = rows.count() + self.header.size.map_or(0, |size| rows.len() / size.cols());
            let (due, number) = (counted(due, "row"), self.header.line);
            return Err(source.fail_at_end(format_args!(
                "the input ends after {count} of the {due} that line {number} gives"
            )));
        }
        if let Some((number, error)) = self.uneven.take().filter(|_| !self.may_have_blanks()) {
            if self.must_be_even() {
                return Err(error);
            }
            self.input.notes.say("ragged", || {
                format!("from line {number} on rows differ in length: short ones end in blanks")
            });
        }
        if let Some(number) = stray.filter(|_| self.header.size.is_none() && self.dialect.ends.is_none()) {
            self.input.notes.say("empty", || {
                format!("line {number} is empty and was skipped: several mazes each need a size line")
            });
        }
        if self.input.options.layers { self.check_layers() } else { Ok(()) }
    }

    /// Checks that the blank lines part the rows into equal layers.
    fn check_layers(&mut self) -> Result<(), ReadError> {
        let (count, mut starts) = (self.input.rows.count(), std::mem::take(&mut self.blanks.layer_starts));
        starts.retain(|start| start.0 > 0);
        let stated = self.header.size.map(|_| count / self.header.layers.unwrap_or(1));
        let rows = stated.or(starts.first().map(|start| start.0)).unwrap_or(count);
        self.input.rows.set_layer_rows(rows);
        // Under a size line, layers need no blank line between them, and the rows may be double-spaced.
        let is_even = |len: usize| {
            len == rows || stated.is_some() && (len.is_multiple_of(rows) || !self.blanks.are_stray)
        };
        starts.insert(0, (0, self.header.line));
        let ends = starts.iter().skip(1).map(|start| start.0).chain([count]);
        match starts.iter().zip(ends).map(|(&(row, line), end)| (line, end - row)).find(|it| !is_even(it.1)) {
            Some((line, len)) => {
                let source = if stated.is_some() { "the size gives each" } else { "the first has" };
                let cause =
                    format!("the layer that begins here has {}, but {source} {rows}", counted(len, "row"));
                Err(self.input.source.fail_at(line, cause))
            }
            None => Ok(()),
        }
    }
}
