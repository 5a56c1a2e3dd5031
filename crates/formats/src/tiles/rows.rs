//! Building a tile grid from symbols, a line at a time, in about a bit a tile.

use mazekit_grid::{Error, Layout, Maze, Pos, TileGrid};

use super::{Legend, Pattern, Role};
use crate::ends::Clues;
use crate::openings;
use crate::symbol::Symbol;

/// No line holds this byte, so it stands for a symbol that has not been met.
const UNMET: u8 = b'\n';

pub(crate) struct Rows {
    pub(crate) legend: Legend,
    pub(crate) met: Met,
    /// The tiles of the line being read, 1 for a wall, so that whatever lies past them is floor.
    line: Vec<u64>,
    len: usize,
    /// Places in the line being read count as columns of row 0 until it is kept.
    marks: Vec<(char, Pos)>,
    marks_kept: usize,
    count: usize,
    width: usize,
    /// Rows longer than the first, which wait until the longest is known.
    overhanging: Vec<(usize, Vec<u64>)>,
}

/// The symbols of one maze so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Met {
    pub(crate) wall: Option<char>,
    /// The last floor that is not blank.
    pub(crate) floor: Option<char>,
    pub(crate) blank: bool,
    /// Two symbols that were both taken for floor.
    floors: Option<[char; 2]>,
    /// The last wall and floor that needed no attention. More of them can be packed unseen.
    plain: [Option<u8>; 2],
    /// Counted up to 2, for Pacman.
    dots: u8,
    zero: bool,
    one: bool,
}

impl Rows {
    pub(crate) fn new(legend: Legend) -> Self {
        let (line, marks, overhanging) = Default::default();
        Self {
            legend,
            met: Met::default(),
            line,
            len: 0,
            marks,
            marks_kept: 0,
            count: 0,
            width: 0,
            overhanging,
        }
    }

    /// Forgets the last maze.
    pub(crate) fn begin(&mut self) {
        (self.met, self.count, self.width, self.marks_kept) = (Met::default(), 0, 0, 0);
        self.overhanging.clear();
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
        self.met.zero || self.met.one
    }

    /// Forgets the line being read.
    pub(crate) fn drop_line(&mut self) {
        self.line.clear();
        self.marks.truncate(self.marks_kept);
        self.len = 0;
    }

    /// Adds a tile to the line being read, or says what is wrong with its symbol.
    #[inline]
    pub(crate) fn push(&mut self, symbol: Symbol) -> Result<(), String> {
        let is = |kind: usize| self.met.plain[kind].is_some_and(|byte| symbol == Symbol::Char(byte.into()));
        let is_wall = is(0) || !is(1) && self.meet(symbol)?;
        if self.len.is_multiple_of(64) {
            self.line.push(0);
        }
        self.line[self.len / 64] |= u64::from(is_wall) << (self.len % 64);
        self.len += 1;
        Ok(())
    }

    /// Takes note of a symbol, and says whether it is a wall.
    fn meet(&mut self, symbol: Symbol) -> Result<bool, String> {
        let (role, met) = (self.legend.role(symbol), &mut self.met);
        let is_wall = matches!(role, Role::Wall | Role::MarkedWall);
        let is_capsule = symbol == Symbol::Char('o') && met.wall == Some('%');
        if symbol == Symbol::Char(char::REPLACEMENT_CHARACTER) {
            return Err("this is not UTF-8: save the file as UTF-8".into());
        } else if role == Role::Unknown && !self.legend.allows_unknown() && !is_capsule {
            return Err(unknown(symbol));
        }
        let Symbol::Char(symbol) = symbol else { return Ok(is_wall) };
        let is_first_dot = symbol == '.' && met.dots == 0;
        if matches!(role, Role::Mark | Role::MarkedWall) || is_first_dot {
            self.marks.push((symbol, Pos::new(0, self.len)));
        } else if symbol.is_ascii() {
            met.plain[usize::from(!is_wall)] = Some(symbol as u8);
        }
        met.add(symbol, role, self.legend.is_given())?;
        Ok(is_wall)
    }

    /// The wall and floor bytes that need no attention.
    pub(crate) fn plain(&self) -> [u8; 2] {
        self.met.plain.map(|byte| byte.unwrap_or(UNMET))
    }

    /// Takes a whole line at once, if it fits the pattern.
    pub(crate) fn push_line(&mut self, text: &[u8], pattern: Pattern) -> bool {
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

    /// Keeps the line as rows of `cols` tiles. A shorter line is one row, which ends in floor.
    pub(crate) fn keep(&mut self, cols: usize, tiles: &mut TileGrid) -> Result<(), Error> {
        self.width = self.width.max(cols);
        for (_, pos) in &mut self.marks[self.marks_kept..] {
            *pos = Pos::new(self.count + pos.col / cols, pos.col % cols);
        }
        self.marks_kept = self.marks.len();
        for first in (0..self.len.max(1)).step_by(cols.max(1)) {
            Layout::square(self.count + 1, self.width)?;
            if self.count == 0 { tiles.reset(1, cols) } else { tiles.add_row() }?;
            let floor = tiles.floor_mut();
            // The words of a long row lie as they do in the line, and only its last needs a mask.
            let whole = if first == 0 { self.line.len().min(floor.words_per_row() - 1) } else { 0 };
            let start = floor.index(Pos::new(self.count, 0)) / 64;
            let words = floor.words_mut()[start..].iter_mut().zip(&self.line[..whole]);
            words.for_each(|(floors, walls)| *floors = !walls);
            for nth in whole..floor.words_per_row() {
                floor.set_row_word(self.count, nth, !word_at(&self.line, first + 64 * nth));
            }
            if cols > tiles.cols() {
                self.overhanging.push((self.count, self.line.clone()));
            }
            self.count += 1;
        }
        self.drop_line();
        Ok(())
    }

    /// Fails if a symbol that was taken for floor or a mark is more likely the wall.
    pub(crate) fn check_walls(&self) -> Result<(), String> {
        if self.legend.is_given() {
            return Ok(());
        }
        if let (None, Some(floors)) = (self.met.wall, self.met.floors) {
            let [first, second] = floors.map(Symbol::Char);
            return Err(format!(
                "there are no walls, unless {first} or {second} is one: name it with --wall"
            ));
        }
        // `S` and `E` are what we write, however many ends there are. The dot is Pacman's.
        let is_doubtful = |mark: char| !matches!(mark, 'S' | 'E' | '.') && !self.legend.is_named(mark);
        let mut doubtful = self.marks.iter().map(|mark| mark.0).filter(|&mark| is_doubtful(mark));
        match doubtful.nth((self.count * self.width / 4).max(4)) {
            Some(mark) => Err(format!("`{mark}` is too common to mark an end: name the walls with --wall")),
            None => Ok(()),
        }
    }

    /// Completes the grid that the rows were kept in, and gives its marks and openings.
    pub(crate) fn finish(&mut self, maze: &mut Maze) -> Result<Clues, Error> {
        let openings = maze.refill_tiles(|tiles| {
            if !self.overhanging.is_empty() {
                *tiles = self.widened(tiles)?;
            }
            Ok(openings::of_tiles(tiles))
        })?;
        let mut clues = Clues { marks: std::mem::take(&mut self.marks), openings, ..Clues::default() };
        let place_of = |symbol| clues.marks.iter().find(|mark| mark.0 == symbol).map(|mark| mark.1);
        // In a Pacman layout the food is the goal, and G is a ghost.
        if self.met.wall == Some('%') && place_of('P').is_some() && (self.met.dots == 1 || self.met.blank) {
            clues.stated[1] = place_of('.').filter(|_| self.met.dots == 1).map(|dot| vec![dot]);
            clues.doubt =
                (self.met.dots > 1).then_some("Pacman has several dots here: --goal . is the nearest");
            clues.marks.retain(|mark| mark.0 != 'G' || self.met.dots == 0 || self.legend.is_named('G'));
        }
        Ok(clues)
    }

    fn widened(&self, narrow: &TileGrid) -> Result<TileGrid, Error> {
        let (mut wide, narrow) = (TileGrid::open(self.count, self.width)?, narrow.floor());
        let floor = wide.floor_mut();
        for row in 0..self.count {
            for nth in 0..narrow.words_per_row() {
                floor.set_row_word(row, nth, narrow.row_word(row, nth) | !narrow.row_mask(nth));
            }
        }
        for (row, line) in &self.overhanging {
            line.iter().enumerate().for_each(|(nth, walls)| floor.set_row_word(*row, nth, !walls));
        }
        Ok(wide)
    }
}

impl Met {
    /// Refuses symbols that cannot share a maze, since then the walls would be a guess.
    fn add(&mut self, symbol: char, role: Role, walls_are_given: bool) -> Result<(), String> {
        let before = *self;
        match role {
            Role::Wall | Role::MarkedWall => self.wall = Some(symbol),
            Role::Floor | Role::Unknown if symbol == ' ' => self.blank = true,
            Role::Floor | Role::Unknown => self.floor = Some(symbol),
            Role::Mark => {}
        }
        self.dots = (self.dots + u8::from(symbol == '.')).min(2);
        (self.zero, self.one) = (self.zero || symbol == '0', self.one || symbol == '1');
        let other_floor = before.floor.or(before.blank.then_some(' ')).filter(|&floor| floor != symbol);
        if role == Role::Floor {
            self.floors = self.floors.or(other_floor.map(|other| [other, symbol]));
        }
        match (role, before.wall, other_floor) {
            _ if self.zero && self.one && self.blank => {
                Err("a maze's digits are all spaced or all packed, with none left out".into())
            }
            _ if walls_are_given => Ok(()),
            (Role::Wall, Some(wall), _) if wall != symbol => Err(format!(
                "both `{wall}` and `{symbol}` could be the wall: name the walls with --wall, \
                 and any end with --start or --goal"
            )),
            (Role::Floor, _, Some(floor)) if floor == '0' || symbol == '0' => {
                let other = Symbol::Char(if symbol == '0' { floor } else { symbol });
                Err(format!("`0` and {other} cannot both be floor: name the walls with --wall"))
            }
            _ => Ok(()),
        }
    }
}

fn unknown(symbol: Symbol) -> String {
    match symbol {
        Symbol::Char(end) if !end.is_control() => format!(
            "unknown symbol {symbol}: if it is an end, give --start or --goal {}; \
             otherwise name the walls with --wall, and all else is floor",
            match end {
                '\'' => "\"'\"".into(),
                _ if end.is_alphanumeric() => end.to_string(),
                _ => format!("'{end}'"),
            }
        ),
        _ => format!("{symbol} is no known tile: name the walls with --wall, and all else is floor"),
    }
}

/// The 64 bits from `first` on, with zeros past the end.
#[inline]
fn word_at(words: &[u64], first: usize) -> u64 {
    let word = |nth| u128::from(words.get(nth).copied().unwrap_or(0));
    ((word(first / 64) | word(first / 64 + 1) << 64) >> (first % 64)) as u64
}
