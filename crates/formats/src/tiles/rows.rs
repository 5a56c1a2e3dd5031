//! Builds a tile grid from symbols, a line at a time, using about one bit of memory for each tile.

use std::collections::HashSet;

use mazekit_error::Message;
use mazekit_grid::{Error, Layout, Maze, Pos, TileGrid};
use mazekit_level::{Cost, Item};

use super::meanings::Meaning;
use super::seen::{SeenSymbols, ask_for_walls, no_cost, unknown};
use super::terrain::TerrainRows;
use super::{Legend, Role, RowPattern};
use crate::ReadOptions;
use crate::ends::EndHints;
use crate::error::Cause;
use crate::level::LevelParts;
use crate::openings;
use crate::settings::{GOAL, START, WALL};
use crate::symbol::{EndMark, Symbol};

/// No line holds this byte, so it stands for a symbol that has not been seen.
const UNSEEN: u8 = b'\n';

/// The rows of the maze being read. Tiles are pushed onto the current line, which is then kept as one
/// or more rows, or dropped.
pub(crate) struct Rows {
    pub(crate) legend: Legend,
    pub(crate) seen: SeenSymbols,
    /// The tiles of the line being read, 1 for a wall, so that whatever lies past them is floor.
    line: Vec<u64>,
    len: usize,
    /// The marks so far. Those in the current line have row 0 until that line is kept.
    marks: Vec<(Symbol, Pos)>,
    marks_kept: usize,
    count: usize,
    width: usize,
    /// Rows longer than the first, which wait until the longest is known.
    long_rows: Vec<(usize, Vec<u64>)>,
    /// Where a blank is a wall: each row that is not as long as the one above, with its length.
    lengths: Vec<(usize, usize)>,
    /// This is there only if the options make a level.
    terrain: Option<TerrainRows>,
}

impl Rows {
    pub(crate) fn new(legend: Legend, options: &ReadOptions) -> Self {
        let (line, marks, long_rows, lengths) = Default::default();
        Self {
            legend,
            seen: SeenSymbols::default(),
            line,
            len: 0,
            marks,
            marks_kept: 0,
            count: 0,
            width: 0,
            long_rows,
            lengths,
            terrain: options.makes_level().then(TerrainRows::default),
        }
    }

    /// Forgets the last maze.
    pub(crate) fn begin(&mut self) {
        // A problem's symbols are the same in every maze, so they need not be checked again.
        if !self.legend.is_for_problem() {
            self.seen = SeenSymbols::default();
        }
        (self.count, self.width, self.marks_kept) = (0, 0, 0);
        self.long_rows.clear();
        self.lengths.clear();
        self.terrain.iter_mut().for_each(|terrain| *terrain = TerrainRows::default());
        self.drop_line();
    }

    /// The tiles in the line being read.
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The rows kept.
    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// The length of the longest row kept.
    pub(crate) fn width(&self) -> usize {
        self.width
    }

    /// Whether the maze is written in `0` and `1`.
    pub(crate) fn are_digits(&self) -> bool {
        self.seen.zero || self.seen.one
    }

    /// Forgets the line being read.
    pub(crate) fn drop_line(&mut self) {
        self.line.clear();
        self.marks.truncate(self.marks_kept);
        self.terrain.iter_mut().for_each(TerrainRows::drop_line);
        self.len = 0;
    }

    /// Adds a tile to the line being read, or says what is wrong with its symbol.
    #[inline]
    pub(crate) fn push(&mut self, symbol: Symbol) -> Result<(), Cause> {
        let is = |kind: usize| self.seen.plain[kind].is_some_and(|byte| symbol == Symbol::Char(byte.into()));
        let is_wall = is(0) || !is(1) && !self.add_known_cost(symbol) && self.check_symbol(symbol)?;
        if self.len.is_multiple_of(64) {
            self.line.push(0);
        }
        self.line[self.len / 64] |= u64::from(is_wall) << (self.len % 64);
        self.len += 1;
        Ok(())
    }

    /// Takes a small cost that has passed every check before, or returns false.
    #[inline]
    fn add_known_cost(&mut self, symbol: Symbol) -> bool {
        self.terrain
            .as_mut()
            .zip(symbol.byte())
            .is_some_and(|(terrain, cost)| terrain.add_if_known(self.len, cost))
    }

    /// Takes note of a symbol, and says whether it is a wall.
    fn check_symbol(&mut self, symbol: Symbol) -> Result<bool, Cause> {
        let symbol = self.legend.see(symbol)?;
        let (own_role, seen) = (self.legend.role(symbol), &mut self.seen);
        let role = if own_role == Role::Unknown { self.legend.others() } else { own_role };
        let is_wall = matches!(role, Role::Wall | Role::MarkedWall);
        // Pacman layouts have `%` for walls, and `o` for a capsule that lies on floor.
        let is_capsule = symbol == Symbol::Char('o') && seen.wall == Some('%') && !self.legend.is_given();
        if symbol == Symbol::Char(char::REPLACEMENT_CHARACTER) {
            return Err(Cause::unsupported("this is not UTF-8: save the file as UTF-8"));
        } else if role == Role::Unknown && !is_capsule {
            return Err(unknown(symbol, &self.legend));
        } else if self.legend.stands_once(symbol) && self.marks.iter().any(|mark| mark.0 == symbol) {
            return Err(format!("this is the maze's second {symbol}").into());
        }
        if !is_wall {
            self.add_meanings(symbol)?;
        }
        if role == Role::Terrain && self.legend.is_weighted {
            let plain = symbol.byte().filter(|_| !self.legend.is_named(symbol));
            self.terrain.iter_mut().zip(plain).for_each(|(terrain, cost)| terrain.make_known(cost));
            return Ok(false);
        }
        let seen = &mut self.seen;
        let is_first_dot = symbol == Symbol::Char('.') && seen.dots == 0;
        let is_mark = matches!(role, Role::Mark | Role::MarkedWall) || is_first_dot;
        if is_mark {
            self.marks.push((symbol, Pos::new(0, self.len)));
        }
        let Symbol::Char(symbol) = symbol else { return Ok(is_wall) };
        if !is_mark && role != Role::Terrain && symbol.is_ascii() {
            seen.plain[usize::from(!is_wall)] = Some(symbol as u8);
        }
        seen.add(symbol, role, self.legend.is_given())?;
        Ok(is_wall)
    }

    /// Records the cost and the item that a floor symbol stands for.
    #[inline]
    fn add_meanings(&mut self, symbol: Symbol) -> Result<(), Cause> {
        let Some(terrain) = &mut self.terrain else { return Ok(()) };
        let (mut cost, mut is_item) = (None, false);
        for meaning in self.legend.meanings_of(symbol) {
            match meaning {
                Meaning::Cost(named) => cost = Some(named),
                Meaning::Item(portal @ Item::Portal(_)) if terrain.has_pair(portal) => {
                    return Err(format!("this is a third {symbol}, and a portal stands exactly twice").into());
                }
                Meaning::Item(item) => {
                    terrain.add_item(self.len, item);
                    is_item = true;
                }
            }
        }
        if cost.is_none() && self.legend.is_weighted {
            let refusal = |error: mazekit_level::Error| {
                Cause::new(
                    error.kind(),
                    error.message().clone() + "; if this is a wall, name it with " + WALL,
                )
            };
            cost = match symbol.number() {
                Some(number) => Some(Cost::new(number).map_err(refusal)?),
                None if is_item => None,
                None => return Err(no_cost(symbol)),
            };
        }
        cost.into_iter().for_each(|cost| terrain.add_cost(self.len, cost));
        Ok(())
    }

    /// Says that each layer has so many rows.
    pub(crate) fn set_layer_rows(&mut self, rows: usize) {
        self.terrain.iter_mut().for_each(|terrain| terrain.layer_rows = Some(rows));
    }

    /// What the rows had besides walls and ends, if the options make a level.
    pub(crate) fn take_parts(&mut self, options: &ReadOptions) -> Option<LevelParts> {
        Some(std::mem::take(self.terrain.as_mut()?).finish(self.width, options.layers))
    }

    /// The wall and floor bytes that can be packed without further checks.
    pub(crate) fn plain(&self) -> [u8; 2] {
        self.seen.plain.map(|byte| byte.unwrap_or(UNSEEN))
    }

    /// Takes a whole line at once, if it fits the pattern.
    pub(crate) fn push_line(&mut self, text: &[u8], pattern: RowPattern) -> bool {
        let Some(tiles) = pattern.tiles_in(text.len()) else { return false };
        self.line.resize(tiles.div_ceil(64), 0);
        if !pattern.floor_words(text, tiles, &mut self.line) {
            self.line.clear();
            return false;
        }
        self.line.iter_mut().for_each(|floors| *floors = !*floors);
        self.line[(tiles - 1) / 64] &= u64::MAX >> (63 - (tiles - 1) % 64);
        self.len = tiles;
        true
    }

    /// Keeps the line as rows of `cols` tiles. A shorter line is one row, which ends in blanks.
    pub(crate) fn keep(&mut self, cols: usize, tiles: &mut TileGrid) -> Result<(), Error> {
        self.width = self.width.max(cols);
        for (_, pos) in &mut self.marks[self.marks_kept..] {
            *pos = Pos::new(self.count + pos.col / cols, pos.col % cols);
        }
        self.marks_kept = self.marks.len();
        let len = self.len.min(cols);
        if self.legend.role(Symbol::Char(' ')) == Role::Wall
            && self.lengths.last().is_none_or(|last| last.1 != len)
        {
            self.lengths.push((self.count, len));
        }
        let mut first = 0;
        while first < self.len.max(1) {
            Layout::square(self.count + 1, self.width)?;
            if self.count == 0 { tiles.reset(1, cols) } else { tiles.add_row() }?;
            let floor = tiles.floor_mut();
            // The words of a long row lie as they do in the line, and only its last needs a mask.
            let whole = if first == 0 { self.line.len().min(floor.words_per_row() - 1) } else { 0 };
            if whole > 0 {
                let start = floor.index(Pos::new(self.count, 0)) / 64;
                let words = floor.words_mut()[start..].iter_mut().zip(&self.line[..whole]);
                words.for_each(|(floors, walls)| *floors = !walls);
            }
            for nth in whole..floor.words_per_row() {
                floor.set_row_word(self.count, nth, !word_at(&self.line, first + 64 * nth));
            }
            first += cols.max(1);
            self.terrain.iter_mut().for_each(|terrain| terrain.keep_row(len));
            if cols > tiles.cols() {
                self.long_rows.push((self.count, self.line.clone()));
            }
            self.count += 1;
        }
        self.drop_line();
        Ok(())
    }

    /// Counts rows that were put straight into the grid, and that are just like the last one kept.
    #[cfg(unix)]
    pub(crate) fn count_alike(&mut self, rows: usize) {
        self.count += rows;
    }

    /// Fails if a symbol that was taken for floor or a mark is more likely the wall.
    pub(crate) fn check_walls(&mut self, options: &ReadOptions) -> Result<(), Cause> {
        // A letter that is named as floor marks an end only if it stands once.
        for letter in self.legend.floor_letters() {
            if self.marks.iter().filter(|mark| mark.0 == letter).nth(1).is_some() {
                self.marks.retain(|mark| mark.0 != letter);
            }
        }
        if let (None, Some(floors), false) = (self.seen.wall, self.seen.floors, self.legend.is_given()) {
            let [first, second] = floors.map(Symbol::Char);
            let doubt = format!("there are no walls, unless {first} or {second} is one");
            return Err(Cause::ambiguous(Message::from(doubt) + ": name it with " + WALL));
        }
        // `S` and `E` are what we write, however many ends there are. The dot is Pacman's.
        let is_doubtful =
            |mark| !matches!(mark, Symbol::Char('S' | 'E' | '.')) && !self.legend.is_named_end(mark);
        // Once the walls are known, a letter does no harm unless it would be taken for an end.
        let is_used = |mark| options.ends()[usize::from(EndMark::of(mark) == Some(EndMark::Goal))].is_empty();
        let marks =
            self.marks.iter().map(|mark| mark.0).filter(|&mark| !self.legend.is_given() || is_used(mark));
        let mut doubtful = marks.filter(|&mark| is_doubtful(mark));
        // More than four marks that also fill over a quarter of the maze are likelier to be its walls.
        match doubtful.nth((self.count * self.width / 4).max(4)) {
            Some(mark) => {
                let doubt = ask_for_walls(format!("{mark} is too common to mark an end"));
                Err(Cause::ambiguous(doubt + ", and the ends with " + START + " and " + GOAL))
            }
            None => Ok(()),
        }
    }

    /// Completes the grid that the rows were kept in, and gives its marks and openings.
    pub(crate) fn finish(&mut self, maze: &mut Maze) -> Result<EndHints, Error> {
        let openings = maze.refill_tiles(|tiles| {
            if !self.long_rows.is_empty() {
                *tiles = self.widened(tiles)?;
            }
            let next_rows = self.lengths.iter().skip(1).map(|next| next.0).chain([self.count]);
            for (&(first, len), end) in self.lengths.iter().zip(next_rows) {
                let missing =
                    (len..self.width).flat_map(|col| (first..end).map(move |row| Pos::new(row, col)));
                missing.for_each(|pos| tiles.set_wall(pos, true));
            }
            Ok(openings::of_tiles(tiles))
        })?;
        let mut hints = EndHints { marks: std::mem::take(&mut self.marks), openings, ..EndHints::default() };
        let place_of =
            |symbol| hints.marks.iter().find(|mark| mark.0 == Symbol::Char(symbol)).map(|mark| mark.1);
        // In a Pacman layout the food is the goal, and G is a ghost.
        if self.seen.wall == Some('%') && place_of('P').is_some() && (self.seen.dots == 1 || self.seen.blank)
        {
            hints.stated[1] = place_of('.').filter(|_| self.seen.dots == 1).map(|dot| vec![dot]);
            hints.doubt = (self.seen.dots > 1).then(|| {
                Message::from("Pacman has several dots here: ") + GOAL.set_to('.') + " is the nearest"
            });
            hints.marks.retain(|mark| {
                mark.0 != 'G'.into() || self.seen.dots == 0 || self.legend.is_named_end(mark.0)
            });
        }
        Ok(hints)
    }

    /// Where all but the floor is wall, makes floor of the letters that were chosen as `ends`.
    pub(crate) fn open_marks(&self, maze: &mut Maze, marks: &[(Symbol, Pos)], ends: &[Vec<Pos>; 2]) {
        if self.legend.others() == Role::Wall {
            let ends = HashSet::<&Pos>::from_iter(ends.iter().flatten());
            let is_letter =
                |symbol| self.legend.role(symbol) == Role::MarkedWall && !self.legend.is_named(symbol);
            let opened = marks.iter().filter(|(symbol, pos)| is_letter(*symbol) && ends.contains(pos));
            opened.for_each(|mark| _ = maze.set_wall(mark.1, false));
        }
    }

    fn widened(&self, narrow: &TileGrid) -> Result<TileGrid, Error> {
        let (mut wide, narrow) = (TileGrid::open(self.count, self.width)?, narrow.floor());
        let floor = wide.floor_mut();
        for row in 0..self.count {
            for nth in 0..narrow.words_per_row() {
                floor.set_row_word(row, nth, narrow.row_word(row, nth) | !narrow.row_mask(nth));
            }
        }
        for (row, line) in &self.long_rows {
            line.iter().enumerate().for_each(|(nth, walls)| floor.set_row_word(*row, nth, !walls));
        }
        Ok(wide)
    }
}

/// The 64 bits from `first` on, with zeros past the end.
#[inline]
fn word_at(words: &[u64], first: usize) -> u64 {
    let word = |nth| u128::from(words.get(nth).copied().unwrap_or(0));
    ((word(first / 64) | word(first / 64 + 1) << 64) >> (first % 64)) as u64
}
