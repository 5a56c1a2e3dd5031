//! The tuned search for squares whose rules remember nothing: up to eight moves, and small whole costs.
//!
//! Taking an entry from the queue looks its place's exits up in a table, copies all its children to the queue
//! whatever they are, and moves the tail by the number that count. No neighbour is inspected, so no branch
//! depends on the maze. A place can be queued several times, but only its first entry finds any exits.
//!
//! Every move into a place costs the same, so its first entry comes from its nearest neighbour and no
//! distance is ever lowered. Entries of one distance keep their order, so with equal costs the route is
//! the canonical one.

mod buckets;
mod cells;
mod children;
mod fifo;
mod work;

use mazekit_grid::Move;

use super::board::Board;
use crate::cpu::Cpu;
use cells::{GOAL, WAITING, WEIGHT};
use children::{ChildTable, QueuedMove};
pub(crate) use work::Purpose;
use work::{Entries, Work};

/// A distance must not be taken for a cell that is still waiting.
const MOST_DISTANCE: u32 = WAITING - 1;
/// With more walls to break than this, the general search wins, as it drops routes that broke more for nothing.
const MOST_BREAKS: u32 = 3;

/// What sets a task apart from one of plain steps.
#[derive(Clone, Copy)]
pub(crate) enum Extra<'a> {
    Nothing,
    /// A place can be entered only at a distance less than its own number here.
    Deadlines(&'a [u32]),
    /// Each place has its cost, which is its weight.
    Costs(&'a [u8]),
    /// The board is copied once for each wall that may be broken. A wall has a weight of 1, which leads on into
    /// the next copy.
    Breaks(u32),
}

/// What one search is asked.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) cpu: Cpu,
    pub(crate) board: &'a Board<'a>,
    pub(crate) extra: Extra<'a>,
    /// Places on the floor, the most preferred first.
    pub(crate) starts: &'a [usize],
}

impl Task<'_> {
    /// Whether this search can do the task.
    pub(crate) fn fits(&self) -> bool {
        let fits_extra = match self.extra {
            Extra::Costs(costs) => u64::from(dearest(costs)) * costs.len() as u64 <= MOST_DISTANCE.into(),
            Extra::Breaks(breaks) => breaks <= MOST_BREAKS,
            _ => true,
        };
        (1..=8).contains(&self.board.offsets.len()) && fits_extra
    }
}

/// The search's memory: four bytes a place for a route, and the queue.
#[derive(Default)]
pub(crate) struct QueueSearch {
    cells: Vec<u32>,
    queue: Entries,
    ring: Vec<Entries>,
}

/// Each cell is left holding one more than the exit that led into it, and a start 0.
struct FindingRoute<Admits>(Admits);

impl<Admits: Fn(usize, u32) -> bool> Purpose for FindingRoute<Admits> {
    #[inline(always)]
    fn record(&self, exit: u8, _: u32) -> u32 {
        u32::from(exit) + 1
    }

    #[inline(always)]
    fn admits(&self, place: usize, distance: u32) -> bool {
        self.0(place, distance)
    }
}

impl QueueSearch {
    /// Replaces `distances` with each place's, or `u32::MAX` past `limit`. The task has no deadlines or breaks.
    pub(crate) fn spread<P: Purpose>(
        &mut self,
        task: Task,
        limit: u32,
        distances: &mut Vec<u32>,
        purpose: P,
    ) -> P {
        let limit = limit.min(MOST_DISTANCE);
        fill_cells(task, &[], distances);
        let (_, purpose) = self.run(task, distances, limit, purpose);
        task.cpu.run(
            #[inline(always)]
            || distances.iter_mut().for_each(|cell| *cell = if *cell <= limit { *cell } else { u32::MAX }),
        );
        purpose
    }

    /// The start and the moves of a cheapest route to any of the sorted `goals`.
    pub(super) fn route(&mut self, task: Task, goals: &[usize]) -> Option<(usize, Vec<Move>)> {
        if let Some(&start) = task.starts.iter().find(|start| goals.binary_search(start).is_ok()) {
            return Some((start, Vec::new()));
        }
        let mut cells = std::mem::take(&mut self.cells);
        fill_cells(task, goals, &mut cells);
        let goal = match task.extra {
            Extra::Deadlines(ends) => {
                self.run(task, &mut cells, MOST_DISTANCE, FindingRoute(|at, now| now < ends[at])).0
            }
            _ => self.run(task, &mut cells, MOST_DISTANCE, FindingRoute(|_, _| true)).0,
        };
        self.cells = cells;
        let (board, mut place, mut moves) = (task.board, goal?, Vec::new());
        while let Some(exit) = (self.cells[place] as usize).checked_sub(1) {
            moves.push(board.moves[exit]);
            place = place.wrapping_add_signed(-board.offsets[exit]);
            if matches!(task.extra, Extra::Breaks(_)) && !board.is_floor(place % board.len()) {
                place -= board.len();
            }
        }
        moves.reverse();
        Some((place, moves))
    }

    /// Returns the goal that was found, and gives the purpose back.
    fn run<P: Purpose>(
        &mut self,
        task: Task,
        cells: &mut [u32],
        limit: u32,
        purpose: P,
    ) -> (Option<usize>, P) {
        match task.board.moves.len() {
            ..=4 => self.run_with::<4, P>(task, cells, limit, purpose),
            _ => self.run_with::<8, P>(task, cells, limit, purpose),
        }
    }

    /// `WIDTH` children are copied for each entry.
    fn run_with<const WIDTH: usize, P: Purpose>(
        &mut self,
        Task { cpu, board, extra, starts }: Task,
        cells: &mut [u32],
        limit: u32,
        purpose: P,
    ) -> (Option<usize>, P) {
        let table =
            &ChildTable::<WIDTH>::new(board, matches!(extra, Extra::Nothing) && board.is_bare_floor());
        let Self { queue, ring, .. } = self;
        queue.len = 0;
        for &start in starts {
            let exits = std::mem::take(&mut cells[start]) as u8;
            queue.make_room(WIDTH);
            queue.len += table.write(QueuedMove::new(start, exits, 0), exits, &mut queue.all[queue.len..]);
        }
        cpu.run(
            #[inline(always)]
            move || {
                let mut work = Work { cells, table, limit, purpose, cols: board.grid.layout().cols() };
                let goal = match extra {
                    Extra::Costs(costs) => buckets::run(queue, ring, dearest(costs), &mut work),
                    Extra::Breaks(_) => fifo::run(queue, &mut work, board.len()),
                    _ => fifo::run(queue, &mut work, 0),
                };
                (goal, work.purpose)
            },
        )
    }
}

fn dearest(costs: &[u8]) -> u8 {
    costs.iter().fold(0, |dearest, &cost| cost.max(dearest))
}

fn fill_cells(Task { cpu, board, extra, .. }: Task, goals: &[usize], cells: &mut Vec<u32>) {
    cells.clear();
    cells.reserve(board.len() * if let Extra::Breaks(breaks) = extra { breaks as usize + 1 } else { 1 });
    board.append_exits(cpu, WAITING, cells);
    goals.iter().for_each(|&goal| cells[goal] |= GOAL);
    cpu.run(
        #[inline(always)]
        || match extra {
            Extra::Costs(costs) => {
                cells.iter_mut().zip(costs).for_each(|(cell, &cost)| *cell |= u32::from(cost) * WEIGHT)
            }
            Extra::Breaks(breaks) => copy_for_breaks(board, breaks, cells),
            _ => {}
        },
    );
}

/// Gives the walls their weight, and adds the copies. In the last, a wall counts as taken.
#[inline(always)]
fn copy_for_breaks(board: &Board, breaks: u32, cells: &mut Vec<u32>) {
    let (len, Some(tiles)) = (cells.len(), board.grid.as_tiles()) else { return };
    for (row, cells) in cells.chunks_mut(tiles.cols()).enumerate() {
        for (nth, cells) in cells.chunks_mut(32).enumerate() {
            let walls = !(tiles.floor().row_word(row, nth / 2) >> (nth % 2 * 32)) as u32;
            cells.iter_mut().zip(0..32).for_each(|(cell, col)| *cell |= (walls >> col & 1) * WEIGHT);
        }
    }
    (0..breaks).for_each(|_| cells.extend_from_within(..len));
    cells[breaks as usize * len..]
        .iter_mut()
        .for_each(|cell| *cell = if *cell & WEIGHT == 0 { *cell } else { 0 });
}
