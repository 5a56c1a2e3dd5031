//! Picks the quickest search that knows a puzzle's rules. The general search knows them all.

use mazekit_grid::{Move, Pos};
use mazekit_level::{Corners, Cost, Item, Level, Moves, Rules, Spot, Trail};

use super::DistanceMap;
use super::board::Board;
use super::general::GeneralSearch;
use super::king::KingWaves;
use super::queue::{QueueSearch, Task, Weights};
use super::rule::{Charges, burning_times};
use crate::Solver;
use crate::cpu::Cpu;
use crate::router::IndexedSolver;

/// The memory and the indexes of every search. Each call must pass the same level and rules, until
/// [`forget`](Self::forget) is called.
pub(super) struct Searches {
    pub(super) cpu: Cpu,
    /// Tests turn the tuned searches off, to reach the general one with every rule.
    pub(super) are_tuned: bool,
    classic: IndexedSolver,
    king: KingWaves,
    queue: QueueSearch,
}

/// A level and its rules.
pub(super) type Setup<'a> = (&'a Level, &'a Rules);

impl Searches {
    pub(super) fn new(rules: &Rules) -> Self {
        let classic = IndexedSolver::new(Solver::with_order(rules.order));
        Self {
            cpu: Cpu::default(),
            are_tuned: true,
            classic,
            king: Default::default(),
            queue: Default::default(),
        }
    }

    /// Drops what was worked out from the walls.
    pub(super) fn forget(&mut self) {
        self.classic.drop_index();
    }

    /// Builds the index now, if the rules have one.
    pub(super) fn prepare(&mut self, setup @ (level, _): Setup) {
        if self.bare_moves(setup) == Some(Moves::Sides) {
            self.classic.prepare(level.stacked().grid());
        }
    }

    /// The least cost between two stacked positions, which may be quicker to find than the route.
    pub(super) fn cost(&mut self, setup @ (level, _): Setup, start: Pos, goal: Pos) -> Option<Cost> {
        match self.bare_moves(setup) {
            Some(Moves::Sides) => {
                Some(Cost::ONE * self.classic.steps(level.stacked().grid(), start, goal).ok()? as u64)
            }
            _ => self.route(setup, &[start], &[goal]).map(|trail| trail.cost),
        }
    }

    /// A cheapest route. The ends are sorted stacked positions, and each list has one that a route can use.
    pub(super) fn route(
        &mut self,
        setup @ (level, rules): Setup,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Option<Trail> {
        let (grid, cpu) = (level.stacked().grid(), self.cpu);
        match (self.bare_moves(setup), grid.as_tiles()) {
            (Some(Moves::Sides), _) => {
                let route = self.classic.route_among(grid, starts, goals).ok()?;
                return Some(follow(setup, route.start(), route.moves().into()));
            }
            (Some(Moves::King), Some(tiles)) if rules.corner_rule() == Corners::Any => {
                if let Ok(found) = self.king.route(cpu, tiles, &rules.moves_in(level), [starts, goals]) {
                    return found.map(|(start, moves)| follow(setup, start, moves));
                }
            }
            _ => {}
        }
        let board = &Board::new(level, *rules);
        let starts =
            Vec::from_iter(starts.iter().filter(|&&pos| grid.is_floor(pos)).map(|&pos| board.place(pos)));
        let goals = Vec::from_iter(goals.iter().map(|&pos| board.place(pos)));
        let Some(task) = self.queue_task(setup, board, &starts) else {
            let numbered = Vec::from_iter(starts.into_iter().zip(0..));
            return GeneralSearch::new(cpu, setup, board, &numbered).route(&goals);
        };
        let (start, moves) = match burning_times(cpu, level) {
            Some(burns_at) => self.queue.route(task, &goals, |at| at.distance < burns_at[at.place]),
            None => self.queue.route(task, &goals, |_| true),
        }?;
        Some(follow(setup, board.pos(start), moves))
    }

    pub(super) fn distances(
        &mut self,
        setup @ (level, rules): Setup,
        sources: &[Spot],
        limit: Cost,
        map: &mut DistanceMap,
    ) {
        map.reset(level, sources.len());
        let on_floor =
            |(&spot, nth): (&Spot, u32)| Some((level.index(spot).filter(|_| level.is_floor(spot))?, nth));
        let numbered = Vec::from_iter(sources.iter().zip(0..).filter_map(on_floor));
        let (board, starts) = (&Board::new(level, *rules), Vec::from_iter(numbered.iter().map(|it| it.0)));
        let task = self.queue_task(setup, board, &starts);
        let Some(task) = task.filter(|_| rules.breaks == 0 && level.items().next().is_none()) else {
            return GeneralSearch::new(self.cpu, setup, board, &numbered).spread(limit, |walker| {
                if board.is_floor(walker.place()) {
                    map.record(walker.place(), walker.cost, walker.source);
                }
            });
        };
        numbered.iter().for_each(|&(place, source)| map.record(place, Cost::ZERO, source));
        let (limit, distances, nearest) = (whole_part(limit), &mut map.whole[..], &mut map.sources[..]);
        self.queue.spread(task, limit, |at| {
            let distance = if at.is_first && at.distance <= limit { at.distance } else { u32::MAX };
            distances[at.place] = distances[at.place].min(distance);
            if !nearest.is_empty() && at.is_first {
                nearest[at.place] = nearest[at.place.wrapping_add_signed(-board.offsets[at.exit])];
            }
            true
        });
    }

    /// The kind of move, if nothing else sets the puzzle apart from a classic maze.
    fn bare_moves(&self, (level, rules): Setup) -> Option<Moves> {
        let is_bare = level.layers() == 1 && level.costs().is_none() && level.items().next().is_none();
        (self.are_tuned && is_bare && rules.breaks == 0 && are_plain_steps(rules)).then_some(rules.moves)
    }

    fn queue_task<'a>(
        &self,
        (level, rules): Setup<'a>,
        board: &'a Board,
        starts: &'a [usize],
    ) -> Option<Task<'a>> {
        let is_possible = self.are_tuned && are_plain_steps(rules) && rules.moves != Moves::Octile;
        let only_fire = level.items().all(|(_, item)| item == Item::Fire);
        let weights = match (level.costs(), rules.breaks, level.items().next()) {
            _ if !(is_possible && only_fire) => return None,
            (None, 0, _) => Weights::Steps,
            (Some(costs), 0, None) => Weights::Costs(costs.as_bytes()?),
            (None, breaks, None) => Weights::Breaks(breaks),
            _ => return None,
        };
        Some(Task { cpu: self.cpu, board, weights, starts }).filter(Task::fits)
    }
}

/// Whether a move is one step, whose cost does not depend on the move before.
pub(super) fn are_plain_steps(rules: &Rules) -> bool {
    !rules.slide && rules.turn_cost.is_none_or(|cost| cost == Cost::ZERO)
}

/// The largest whole number that is no more than a cost, as far as a `u32` goes.
fn whole_part(cost: Cost) -> u32 {
    let near = cost.to_f64() as u32;
    near - u32::from(Cost::from(near) > cost)
}

/// The trail of moves that each lead one step on, from a stacked position.
fn follow((level, rules): Setup, start: Pos, moves: Vec<Move>) -> Trail {
    let (mut trail, mut spot, charges) = (Trail::default(), level.spot(start), Charges::new(level, rules));
    trail.spots.reserve(moves.len() + 1);
    trail.spots.push(spot);
    for &step in &moves {
        spot = level.neighbour(spot, step).unwrap_or(spot);
        trail.cost += charges.of(level.costs().and_then(|_| level.index(spot)).unwrap_or(0), step);
        trail.spots.push(spot);
    }
    trail.moves = moves;
    trail
}
