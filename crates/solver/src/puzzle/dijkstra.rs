//! Dijkstra's search for rules that remember nothing, with any costs: fractions, large ones and octile moves.
//!
//! Places of one cost are taken in the order that they were queued. So where all moves cost the same this is the
//! textbook breadth-first search, and finds the canonical route.

use mazekit_grid::Move;
use mazekit_level::{Cost, Costs, Level};

use super::board::Board;
use super::choice::Setup;
use super::rule::Charges;
use crate::cpu::{Cpu, prefetch};
use crate::open_list::{OpenList, Queued};

/// A cell has its place's exits in its low bits, and this many bits up one more than the exit that led into it.
const CAME_BY_SHIFT: u32 = 16;
const GOAL: u32 = 1 << 31;
/// The queue is quickest if its ring of bands spans nearly every move, a diagonal too, and little more.
const BANDS_A_MOVE: f64 = 512.0;
const SAMPLED_COSTS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    cost: Cost,
    /// How many were queued before it.
    order: u32,
    place: u32,
    band: u64,
}

impl Queued for Arrival {
    #[inline(always)]
    fn key(self) -> impl Ord {
        (self.cost, self.order)
    }

    #[inline(always)]
    fn band(self) -> u64 {
        self.band
    }
}

/// The search takes four bytes a place, besides the distances and its queue.
pub(super) struct Dijkstra<'a> {
    board: &'a Board<'a>,
    charges: Charges<'a>,
    wide_costs: &'a [Cost],
    band_width: Cost,
    cells: Vec<u32>,
}

impl<'a> Dijkstra<'a> {
    pub(super) fn new(cpu: Cpu, (level, rules): Setup<'a>, board: &'a Board<'a>) -> Self {
        let mut cells = Vec::new();
        board.append_exits(cpu, 0, &mut cells);
        let wide_costs = level.costs().and_then(Costs::as_wide).unwrap_or_default();
        Self { board, charges: Charges::new(level, rules), wide_costs, band_width: band_width(level), cells }
    }

    /// The start, the moves and the cost of a cheapest route to any of `goals`.
    pub(super) fn route(mut self, starts: &[usize], goals: &[usize]) -> Option<(usize, Vec<Move>, Cost)> {
        goals.iter().for_each(|&goal| self.cells[goal] |= GOAL);
        let mut least = Vec::new();
        let goal = self.spread(starts, Cost::MAX, &mut least, |_, _| {})?;
        let (board, mut place, mut moves) = (self.board, goal, Vec::new());
        while let Some(exit) = usize::from((self.cells[place] >> CAME_BY_SHIFT) as u8).checked_sub(1) {
            moves.push(board.moves[exit]);
            place = place.wrapping_add_signed(-board.offsets[exit]);
        }
        moves.reverse();
        Some((place, moves, least[goal]))
    }

    /// Replaces `least` with each place's distance, or [`Cost::MAX`] past `limit`, and stops early only at a goal.
    /// `on_move` sees the two places of each move that is the best way in so far.
    pub(super) fn spread(
        &mut self,
        starts: &[usize],
        limit: Cost,
        least: &mut Vec<Cost>,
        mut on_move: impl FnMut(usize, usize),
    ) -> Option<usize> {
        let (Self { board, charges, wide_costs, band_width, cells }, mut queue, mut queued) =
            (self, OpenList::default(), 0_u32);
        let mut arrival = |cost: Cost, place: usize| {
            queued = queued.wrapping_add(1);
            Arrival { cost, order: queued, place: place as u32, band: cost.rough_quotient(*band_width) }
        };
        least.clear();
        least.resize(board.len(), Cost::MAX);
        for &start in starts {
            least[start] = Cost::ZERO;
            queue.push(arrival(Cost::ZERO, start));
        }
        let cols = board.grid.layout().cols();
        while let Some(Arrival { cost, place, .. }) = queue.pop() {
            let (place, cell) = (place as usize, cells[place as usize]);
            if cost > least[place] {
                continue;
            } else if cell & GOAL != 0 {
                return Some(place);
            }
            // Most neighbours were reached long ago, so they are set aside without a branch.
            let mut open = (board.offsets.iter().rev()).fold(0, |open, &offset| {
                open << 1
                    | u32::from(least.get(place.wrapping_add_signed(offset)).is_some_and(|&it| it > cost))
            }) & cell;
            while open != 0 {
                let exit = open.trailing_zeros() as usize;
                open &= open - 1;
                let next = place.wrapping_add_signed(board.offsets[exit]);
                let total = cost + charges.of(next, board.moves[exit]);
                if total < least[next] && total <= limit {
                    least[next] = total;
                    cells[next] = cells[next] & !(0xff << CAME_BY_SHIFT) | (exit as u32 + 1) << CAME_BY_SHIFT;
                    on_move(place, next);
                    queue.push(arrival(total, next));
                    // Cache misses take most of the time, and each row is in a line of its own.
                    for beyond in [next.wrapping_sub(cols), next + cols] {
                        prefetch(least.as_ptr().wrapping_add(beyond));
                        prefetch(wide_costs.as_ptr().wrapping_add(beyond));
                        prefetch(cells.as_ptr().wrapping_add(beyond));
                    }
                }
            }
        }
        None
    }
}

/// A width for the queue's bands, from a dear move among a sample. Any width gives the same answer.
fn band_width(level: &Level) -> Cost {
    let step = (level.index_count() / SAMPLED_COSTS) | 1;
    let mut sample = Vec::from_iter(
        (0..level.index_count())
            .step_by(step)
            .map(|place| level.costs().and_then(|it| it.get(place)).unwrap_or(Cost::ONE)),
    );
    sample.sort_unstable();
    Cost::new(sample[sample.len() * 3 / 4].to_f64() / BANDS_A_MOVE).unwrap_or(Cost::ONE)
}
