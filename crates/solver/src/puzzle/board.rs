//! [`Board`]: a level's places as numbers, and the moves that can be made from each.
//!
//! The kind of move, the corner rule, the layers and the walls all come down to a set of *exits* for each
//! place: bit `n` says whether the `n`th move can be made from it. The searches know nothing else of them.

use mazekit_grid::{Grid, Move, Order, Pos, Shape};
use mazekit_level::{Corners, Level, Rules, Spot};

use crate::bits::bits_from;
use crate::cpu::Cpu;
use crate::king_waves::allows;

/// Entry `n` has bit `i` of `n` in its lane `i`, so one lookup spreads eight places.
static BYTE_TO_LANES: [[u32; 8]; 256] = {
    let (mut table, mut nth) = ([[0; 8]; 256], 0);
    while nth < 8 * 256 {
        table[nth / 8][nth % 8] = ((nth / 8) >> (nth % 8) & 1) as u32;
        nth += 1;
    }
    table
};

/// A place is its [index](Level::index).
pub(crate) struct Board<'a> {
    /// All the layers, one under another.
    pub(crate) grid: &'a Grid,
    level: Option<&'a Level>,
    rules: Rules,
    layer_rows: usize,
    /// The most preferred first.
    pub(crate) moves: Vec<Move>,
    /// What each move adds to a place, if the places are square.
    pub(super) offsets: Vec<isize>,
}

impl<'a> Board<'a> {
    pub(crate) fn new(level: &'a Level, rules: Rules) -> Self {
        Self::with_moves(level.stacked().grid(), Some(level), rules, rules.moves_in(level))
    }

    /// A grid of squares under the classic rules.
    pub(crate) fn classic(squares: &'a Grid) -> Self {
        Self::with_moves(squares, None, Rules::default(), Order::default().moves().into())
    }

    fn with_moves(grid: &'a Grid, level: Option<&'a Level>, rules: Rules, moves: Vec<Move>) -> Self {
        let (layout, layer_rows) = (grid.layout(), level.map_or(grid.layout().rows(), Level::rows));
        let offset = |[layers, rows, cols]: [isize; 3]| {
            (layers * layer_rows as isize + rows) * layout.cols() as isize + cols
        };
        let squares = moves.iter().filter(|_| layout.shape() == Shape::Square);
        let offsets = squares.filter_map(|step| step.offset()).map(offset).collect();
        Self { grid, level, rules, layer_rows, moves, offsets }
    }

    pub(super) fn len(&self) -> usize {
        self.grid.layout().rows() * self.grid.layout().cols()
    }

    /// The place at a position of the stacked grid.
    pub(crate) fn place(&self, pos: Pos) -> usize {
        pos.row * self.grid.layout().cols() + pos.col
    }

    pub(crate) fn pos(&self, place: usize) -> Pos {
        let cols = self.grid.layout().cols();
        Pos::new(place / cols, place % cols)
    }

    pub(crate) fn is_floor(&self, place: usize) -> bool {
        self.grid.is_floor(self.pos(place))
    }

    /// Where an exit of a place leads.
    #[inline]
    pub(crate) fn target(&self, place: usize, nth: usize) -> usize {
        match self.offsets.get(nth) {
            Some(&offset) => place.wrapping_add_signed(offset),
            None => self.grid.step(self.pos(place), self.moves[nth]).map_or(place, |next| self.place(next)),
        }
    }

    /// Whether a move can be made wherever both its ends are floor.
    pub(super) fn is_bare_floor(&self) -> bool {
        self.grid.as_tiles().is_some() && self.rules.corner_rule() == Corners::Any
    }

    /// The moves that gain nothing straight after the `nth`: the one back, and any that leads where a single
    /// move would have.
    pub(super) fn useless_after(&self, nth: usize) -> u16 {
        let offset = |step: &Move| step.offset().unwrap_or_default();
        let is_useless = |next: &Move| {
            let both = [0, 1, 2].map(|axis| offset(&self.moves[nth])[axis] + offset(next)[axis]);
            let cuts_corners = self.rules.corner_rule() == Corners::Any;
            both == [0; 3] || cuts_corners && self.moves.iter().any(|one| offset(one) == both)
        };
        self.moves.iter().rev().fold(0, |bits, next| bits << 1 | u16::from(is_useless(next)))
    }

    /// Appends each place's exits, with the bits of `base`. Where walls can be broken, a wall has exits and is one.
    pub(crate) fn append_exits(&self, cpu: Cpu, base: u32, exits: &mut Vec<u32>) {
        let first = exits.len();
        exits.reserve(self.len());
        if self.offsets.is_empty() {
            let of = |pos| {
                let bit = |step: &Move| u32::from(self.grid.step(pos, *step).is_some());
                self.moves.iter().rev().fold(0, |bits, step| bits << 1 | bit(step))
            };
            return exits.extend((0..self.len()).map(|place| base | of(self.pos(place))));
        }
        cpu.run(
            #[inline(always)]
            || self.append_square_exits(base, exits),
        );
        if let (Some(level), Grid::Cells(_)) = (self.level.filter(|level| level.layers() > 1), self.grid) {
            let (after, layer) = (self.moves.len() - 1, self.layer_rows * level.cols());
            for (place, _) in (first..).zip(level.spots()).filter(|&(_, spot)| level.has_stairs(spot)) {
                exits[place] |= 1 << after;
                exits[place + layer] |= 1 << (after - 1);
            }
        }
    }

    /// Finds each move's exits for 64 places in a word, and then spreads the words out.
    #[inline(always)]
    fn append_square_exits(&self, base: u32, exits: &mut Vec<u32>) {
        let (rows, cols) = (self.grid.layout().rows(), self.grid.layout().cols());
        let mut open = vec![0; cols.div_ceil(64) * self.moves.len()];
        for row in 0..rows {
            for (words, step) in open.chunks_exact_mut(cols.div_ceil(64)).zip(&self.moves) {
                self.find_open(row, step.offset().unwrap_or_default(), words);
            }
            for nth in 0..cols.div_ceil(64) {
                let mut spread = [[base; 8]; 8];
                for (bit, word) in open[nth..].iter().step_by(cols.div_ceil(64)).enumerate() {
                    for (places, byte) in spread.iter_mut().zip(word.to_le_bytes()) {
                        let exits = BYTE_TO_LANES[usize::from(byte)];
                        *places = std::array::from_fn(|col| places[col] | exits[col] << bit);
                    }
                }
                match cols - 64 * nth {
                    64.. => exits.extend_from_slice(spread.as_flattened()),
                    rest => exits.extend_from_slice(&spread.as_flattened()[..rest]),
                }
            }
        }
    }

    /// Sets a bit for each place of a stacked row from which a move of this offset can be made.
    #[inline(always)]
    fn find_open(&self, row: usize, [layers, down, right]: [isize; 3], open: &mut [u64]) {
        let (layout, below) = (self.grid.layout(), layers * self.layer_rows as isize + down);
        let is_inside = (row % self.layer_rows).wrapping_add_signed(down) < self.layer_rows
            && row.wrapping_add_signed(below) < layout.rows();
        let (plane, [below, shift]) = match self.grid {
            _ if !is_inside => return open.fill(0),
            Grid::Tiles(tiles) => (tiles.floor(), [below, right]),
            Grid::Cells(_) if layers != 0 => return open.fill(0),
            // A passage belongs to the upper or the left of its two cells.
            Grid::Cells(cells) => (&cells.passages()[down.unsigned_abs()], [down.min(0), right.min(0)]),
        };
        let (first, words, stride) = (plane.index(Pos::new(row, 0)), plane.words(), plane.stride() as isize);
        let corners = if down * right != 0 { self.rules.corner_rule() } else { Corners::Any };
        let needs_own_floor = self.grid.as_tiles().is_some();
        for (nth, word) in open.iter_mut().enumerate() {
            let at =
                |rows, cols| bits_from(words, (first + 64 * nth).wrapping_add_signed(rows * stride + cols));
            *word = match corners {
                Corners::Clear => at(down, 0) & at(0, right),
                Corners::One => at(down, 0) | at(0, right),
                _ => u64::MAX,
            };
            if self.rules.breaks == 0 {
                *word &= at(below, shift) & if needs_own_floor { at(0, 0) } else { u64::MAX };
            }
        }
        // A move from the first or last columns would leave the row.
        for inset in 0..right.unsigned_abs().min(layout.cols()) {
            let col = if right < 0 { inset } else { layout.cols() - 1 - inset };
            open[col / 64] &= !(1 << (col % 64));
        }
    }
}

/// Where one move leads from floor to floor. This is the rule that [`Board`] applies to whole rows.
pub(super) fn step(level: &Level, rules: &Rules, from: Spot, step: Move) -> Option<Spot> {
    let to = level.neighbour(from, step).filter(|&to| level.is_floor(from) && level.is_floor(to))?;
    let grid = level.stacked().grid();
    let beside = || [Spot { row: to.row, ..from }, Spot { col: to.col, ..from }].map(|it| level.is_floor(it));
    let is_open = match rules.corner_rule() {
        _ if from.layer != to.layer => level.has_stairs(from.min(to)),
        _ if grid.as_cells().is_some() => grid.step(level.stacked_pos(from)?, step).is_some(),
        corners => allows(corners, beside),
    };
    is_open.then_some(to)
}
