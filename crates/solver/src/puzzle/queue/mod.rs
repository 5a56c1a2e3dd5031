//! The tuned search for squares whose rules remember nothing: up to eight moves, and small whole costs.
//!
//! Each place is a *cell* of two bytes, its exits and its weight. Taking an entry from the queue looks the
//! exits up in a table, copies all its children to the queue whatever they are, and moves the tail by the
//! number that count. No neighbour is inspected, so no branch depends on the maze. A place is queued many
//! times, but its exits are cleared when it first comes out, so the later entries add nothing.
//!
//! Every move into a place costs the same, so its first entry comes from its nearest neighbour and no
//! distance is ever lowered. Entries of one distance keep their order, so with equal costs the route is
//! the canonical one.

mod buckets;
mod cells;
mod fifo;

use mazekit_grid::Move;

use super::board::Board;
use crate::cpu::Cpu;
pub(crate) use cells::Arrival;
use cells::{Cells, ChildTable, END, MOST_DISTANCE, QueuedMove};

/// With more walls to break than this, the general search wins, as it drops routes that broke more for nothing.
const MOST_BREAKS: u32 = 3;

/// What a place's weight stands for.
#[derive(Clone, Copy)]
pub(crate) enum Weights<'a> {
    /// Every move is one step.
    Steps,
    /// Each place has its cost.
    Costs(&'a [u8]),
    /// The board is copied once for each wall that may be broken, and a wall leads on into the next copy.
    /// Distances are not counted.
    Breaks(u32),
}

/// The search's memory: two bytes a place, and the queue.
#[derive(Default)]
pub(crate) struct QueueSearch {
    cells: Vec<u16>,
    fifo: Vec<QueuedMove>,
    buckets: buckets::Buckets,
}

/// What one search is asked.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) cpu: Cpu,
    pub(crate) board: &'a Board<'a>,
    pub(crate) weights: Weights<'a>,
    /// Places on the floor, the most preferred first.
    pub(crate) starts: &'a [usize],
}

impl Task<'_> {
    /// Whether this search can do the task.
    pub(crate) fn fits(&self) -> bool {
        let fits_weights = match self.weights {
            Weights::Steps => true,
            Weights::Costs(costs) => {
                let dearest = costs.iter().copied().max().unwrap_or(0);
                u64::from(dearest) * costs.len() as u64 <= MOST_DISTANCE.into()
            }
            Weights::Breaks(breaks) => breaks <= MOST_BREAKS,
        };
        (1..=8).contains(&self.board.offsets.len()) && fits_weights
    }
}

impl QueueSearch {
    /// Shows `visit` each arrival at a place other than a start, from a place no further than `limit`. A
    /// place is left only if `visit` returns true for its first arrival.
    #[inline]
    pub(crate) fn spread(&mut self, task: Task, limit: u32, visit: impl FnMut(Arrival) -> bool) {
        self.run(task, &[], limit, visit);
    }

    /// The start and the moves of a cheapest route through places that `admits` lets in.
    #[inline]
    pub(super) fn route(
        &mut self,
        task: Task,
        goals: &[usize],
        admits: impl FnMut(Arrival) -> bool,
    ) -> Option<(usize, Vec<Move>)> {
        if let Some(&start) = task.starts.iter().find(|start| goals.binary_search(start).is_ok()) {
            return Some((start, Vec::new()));
        }
        let last = self.run(task, goals, MOST_DISTANCE, admits)?;
        let (board, mut moves) = (task.board, Vec::new());
        let (mut place, mut exit) = (last.place(), last.exit());
        loop {
            moves.push(board.moves[exit]);
            place = place.wrapping_add_signed(-board.offsets[exit]);
            if matches!(task.weights, Weights::Breaks(_)) && !board.is_floor(place % board.len()) {
                place -= board.len();
            }
            let Some(earlier) = cells::exit_into(self.cells[place]) else { break };
            exit = earlier;
        }
        moves.reverse();
        Some((place, moves))
    }

    #[inline]
    fn run(
        &mut self,
        task: Task,
        goals: &[usize],
        limit: u32,
        visit: impl FnMut(Arrival) -> bool,
    ) -> Option<QueuedMove> {
        self.fill_cells(task, goals);
        match task.board.moves.len() {
            ..=4 => self.run_with::<4>(task, limit, visit),
            _ => self.run_with::<8>(task, limit, visit),
        }
    }

    /// `WIDTH` children are copied for each entry.
    fn run_with<const WIDTH: usize>(
        &mut self,
        Task { cpu, board, weights, starts }: Task,
        limit: u32,
        visit: impl FnMut(Arrival) -> bool,
    ) -> Option<QueuedMove> {
        let table = ChildTable::<WIDTH>::new(board);
        let mut cells = Cells::new(&mut self.cells, &table, visit);
        self.fifo.clear();
        starts.iter().for_each(|&start| cells.leave_start(start, &mut self.fifo));
        cpu.run(
            #[inline(always)]
            || match weights {
                Weights::Steps => fifo::run(&mut self.fifo, cells, limit, |_| cells::ONE_STEP),
                Weights::Breaks(_) => {
                    let copy = board.len() as u64;
                    fifo::run(&mut self.fifo, cells, limit, |is_wall| u64::from(is_wall) * copy)
                }
                Weights::Costs(costs) => self.buckets.run(&self.fifo, cells, limit, costs),
            },
        )
    }

    fn fill_cells(&mut self, Task { cpu, board, weights, .. }: Task, goals: &[usize]) {
        let (cells, len) = (&mut self.cells, board.len());
        cells.clear();
        cells.reserve(len * if let Weights::Breaks(breaks) = weights { breaks as usize + 1 } else { 1 });
        board.append_exits(cpu, cells);
        match weights {
            Weights::Steps => {}
            Weights::Costs(costs) => {
                cells.iter_mut().zip(costs).for_each(|(cell, &cost)| *cell |= u16::from(cost) << 8);
            }
            Weights::Breaks(breaks) => copy_for_breaks(board, breaks, cells),
        }
        for &goal in goals {
            // The last copy has no walls to enter.
            let copies = cells.len() / len - usize::from(!board.is_floor(goal));
            (0..copies).for_each(|copy| cells[copy * len + goal] = END);
        }
    }
}

/// Gives the walls a weight of 1, and adds the copies. In the last, a wall has no exits.
fn copy_for_breaks(board: &Board, breaks: u32, cells: &mut Vec<u16>) {
    let (len, Some(tiles)) = (cells.len(), board.grid.as_tiles()) else { return };
    for (row, cells) in cells.chunks_mut(tiles.cols()).enumerate() {
        for (nth, cells) in cells.chunks_mut(16).enumerate() {
            let floor = (tiles.floor().row_word(row, nth / 4) >> (nth % 4 * 16)) as u16;
            let weight = |col: usize| if floor & 1 << col == 0 { 1 << 8 } else { 0 };
            cells.iter_mut().enumerate().for_each(|(col, cell)| *cell |= weight(col));
        }
    }
    (0..breaks).for_each(|_| cells.extend_from_within(..len));
    cells[breaks as usize * len..]
        .iter_mut()
        .for_each(|cell| *cell = if *cell >> 8 == 0 { *cell } else { 0 });
}
