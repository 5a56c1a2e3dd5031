//! Solve a maze as cells, for tile grids with a post at every other tile.
//!
//! Nearly every generated maze is such a lattice. Its routes run from cell to cell through the
//! passage tiles between them, so the cells' canonical route with each move doubled is the tiles'.
//! That is a quarter of the places, at two bits each, and their dead ends are filled before the
//! search begins. An end on a passage stands for the cells on either side of it.
//!
//! A maze with an even side repeats one line of walls, the *seam*, and crossing it takes an extra
//! step. The cells' route is then accepted only if no rival is near enough for that to matter,
//! which in a perfect maze is always.

mod fit;
mod line_map;

use mazekit_grid::{CellGrid, Move, Order, Plane, Pos};

pub(crate) use fit::Fit;

use super::dead_ends::DeadEnds;
use super::frontier::Frontier;
use crate::bands::Walls;
use crate::cpu::Cpu;
use crate::query::{Finding, PairQuery, Query, manhattan, moved};

/// Starting a thread takes as long as searching a few thousand cells, and a dead end is never searched.
const LEAST_CELLS_FOR_TWO_THREADS: usize = 1 << 19;
/// Each of two threads takes at least this many entries before it deals with the other.
const LEAST_ROUND: usize = 8192;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Threads {
    One,
    Two,
    /// For tests, which reach with small grids what otherwise happens only in large ones.
    TwoAtAnySize,
}

/// Which other routes there may be beside the one that is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rivals {
    Any,
    NoneTwiceAsLong,
}

#[derive(Debug)]
pub(crate) struct Lattice {
    /// The passages right and down, as in a `CellGrid`.
    passages: [Plane; 2],
    /// Scratch space for three rows of tiles.
    lines: [Vec<u64>; 3],
    dead_ends: DeadEnds,
    pub(crate) threads: Threads,
    /// The second thread's search.
    back: Frontier,
}

impl Default for Lattice {
    fn default() -> Self {
        let passages = [Plane::new(1, 1), Plane::new(1, 1)];
        Self {
            passages,
            lines: Default::default(),
            dead_ends: DeadEnds::default(),
            threads: Threads::One,
            back: Frontier::default(),
        }
    }
}

impl Lattice {
    /// The lattice that the grid seems to lie on, from a small sample of it.
    pub(crate) fn guess(&mut self, floor: &Plane) -> Option<Fit> {
        Fit::guess(floor, &mut self.lines[0])
    }

    /// Solves tiles as the cells that `fit` describes. It declines if the grid does not fit after all, if
    /// the ends touch or lie on a seam, if a seam could make another route the shortest, or if it cannot rule out
    /// the rivals that it is asked to.
    pub(crate) fn solve_tiles(
        &mut self,
        cpu: Cpu,
        frontier: &mut Frontier,
        (floor, fit, rivals): (&Plane, Fit, Rivals),
        pair: PairQuery,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        let on_seam = |end: Pos| fit.rows.is_seam(end.row) || fit.cols.is_seam(end.col);
        if manhattan(pair.start, pair.goal) < 2 || on_seam(pair.start) || on_seam(pair.goal) {
            return None;
        }
        let compressed = cpu.run(
            #[inline(always)]
            || fit.compress(floor, &mut self.passages, &mut self.lines),
        );
        let has_seam = fit.rows.seam.is_some() || fit.cols.seam.is_some();
        let (minds_rivals, [right, down]) = (has_seam || rivals != Rivals::Any, &mut self.passages);
        // More passages than a tree has mean a loop. That is likely to be a rival route, so decline before
        // searching.
        if !compressed
            || minds_rivals && right.count_ones() + down.count_ones() >= right.rows() * right.cols()
        {
            return None;
        }

        let cell_at = |tile: Pos| Some(Pos::new(fit.rows.cell(tile.row)?, fit.cols.cell(tile.col)?));
        // An end stands for its own cell or, on a passage, for the cells beside it in tie-break order.
        let cells_for = |end: Pos| {
            let beside = pair.order.moves().map(|step| moved(end, step));
            [end].into_iter().chain(beside).filter(|&tile| floor.get(tile)).filter_map(cell_at)
        };
        let (starts, goals) = (cells_for(pair.start), cells_for(pair.goal));
        for end in [pair.start, pair.goal] {
            // No route goes through its own end, and left open that passage would look like a loop.
            for (plane, back) in [(&mut *right, Move::Left), (&mut *down, Move::Up)] {
                cell_at(moved(end, back)).into_iter().for_each(|cell| plane.set(cell, false));
            }
        }
        // Only a search from one end can look for rivals.
        let finding = self.search::<2>(cpu, frontier, (starts, goals, pair.order), !minds_rivals, moves)?;
        let Finding::Found { start, goal } = finding else { return Some(finding) };

        let [first, last] =
            [start, goal].map(|cell| Pos::new(fit.rows.tile(cell.row), fit.cols.tile(cell.col)));
        if minds_rivals {
            let crossings = if has_seam { add_seam_moves(fit, start, moves) } else { 0 };
            // A cell is two tiles, and each end can add one more to the route.
            let margin = (crossings + if rivals == Rivals::Any { 0 } else { moves.len() + 4 }) / 2;
            if start != goal && !frontier.has_no_rival_within(self.walls(), margin) {
                moves.clear();
                return None;
            }
        }
        // An end on a passage needs one more move, to or from its cell.
        let link = |from, to| pair.order.moves().into_iter().find(|&step| moved(from, step) == to);
        link(pair.start, first).into_iter().for_each(|step| moves.insert(0, step));
        moves.extend(link(last, pair.goal));
        Some(pair.found())
    }

    /// Fills the dead ends of a copy of a maze that is cells already, and searches what is left.
    pub(crate) fn solve_cells(
        &mut self,
        cpu: Cpu,
        frontier: &mut Frontier,
        cells: &CellGrid,
        query: Query,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        self.passages.clone_from_slice(cells.passages());
        let starts = query.starts.iter().copied().filter(|&start| cells.is_floor(start));
        self.search::<1>(cpu, frontier, (starts, query.goals.iter().copied(), query.order), true, moves)
    }

    /// Fills the dead ends and searches the cells. Each move of the route is written `REPEAT` times.
    fn search<const REPEAT: usize>(
        &mut self,
        cpu: Cpu,
        frontier: &mut Frontier,
        (starts, goals, order): (impl Iterator<Item = Pos> + Clone, impl Iterator<Item = Pos> + Clone, Order),
        may_use_both_ends: bool,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        self.dead_ends.fill(cpu, &mut self.passages, starts.clone().chain(goals.clone()));
        let [right, down] = &self.passages;
        let (walls, cells) = (Walls::Cells { right, down }, right.rows() * right.cols());
        let round = match self.threads {
            Threads::Two if cells >= LEAST_CELLS_FOR_TWO_THREADS => Some(LEAST_ROUND),
            Threads::TwoAtAnySize => Some(2),
            _ => None,
        };
        frontier.begin(cpu, (walls, 0..right.rows()), starts, goals.clone(), order).or_else(|| {
            match round.filter(|_| may_use_both_ends) {
                Some(round) => frontier.resume_with::<REPEAT>(
                    (&mut self.back, round),
                    &self.passages,
                    (goals, order),
                    moves,
                ),
                None => frontier.resume::<REPEAT>(walls, usize::MAX, moves),
            }
        })
    }

    fn walls(&self) -> Walls<'_> {
        Walls::Cells { right: &self.passages[0], down: &self.passages[1] }
    }
}

/// Adds a third move to each pair of moves that crosses a seam, and returns how many it added.
fn add_seam_moves(fit: Fit, start: Pos, moves: &mut Vec<Move>) -> usize {
    let last_before =
        |line_map: line_map::LineMap| line_map.seam.map_or(usize::MAX, |seam| (seam - line_map.first) / 2);
    let (seam_row, seam_col) = (last_before(fit.rows), last_before(fit.cols));
    let side = |cell: Pos| (cell.row > seam_row, cell.col > seam_col);
    // This moves `cell` on by one step, and says whether that took it over a seam.
    let crosses = |cell: &mut Pos, step| side(std::mem::replace(cell, moved(*cell, step))) != side(*cell);

    let mut cell = start;
    let crossings = moves.iter().step_by(2).filter(|&&step| crosses(&mut cell, step)).count();
    // Inserting each move by itself would take quadratic time. So make all the room at the front, and copy
    // the route back a stretch at a time. Stretches overlap by one move, which repeats it.
    moves.splice(..0, std::iter::repeat_n(Move::Up, crossings));
    let (mut cell, mut unmoved, mut left) = (start, crossings, crossings);
    for pair in (crossings..moves.len()).step_by(2) {
        if left > 0 && crosses(&mut cell, moves[pair]) {
            moves.copy_within(unmoved..=pair, unmoved - left);
            (unmoved, left) = (pair, left - 1);
        }
    }
    crossings
}
