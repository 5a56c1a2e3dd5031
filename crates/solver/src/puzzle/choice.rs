//! Picks the quickest search that knows a puzzle's rules. The general search knows them all.

use mazekit_grid::{Move, Pos, Shape};
use mazekit_level::{Corners, Cost, Item, Level, Moves, Rules, Spot, Trail};

use super::DistanceMap;
use super::board::Board;
use super::dijkstra::Dijkstra;
use super::general::GeneralSearch;
use super::king_corridors::KingCorridors;
use super::queue::{Extra, QueueSearch, Task};
use super::rule::burning_times;
use crate::cpu::Cpu;
use crate::king_waves::KingWaves;
use crate::octile::Octile;
use crate::router::IndexedSolver;
use crate::{NoRoute, Solver};

/// The memory and the indexes of every search. Each call must pass the same level and rules, until
/// [`forget`](Self::forget) is called.
pub(super) struct Searches {
    pub(super) cpu: Cpu,
    /// Tests turn the tuned searches off, to reach the general one with every rule.
    pub(super) are_tuned: bool,
    classic: IndexedSolver,
    corridors: KingCorridors,
    waves: KingWaves,
    octile: Octile,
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
            corridors: Default::default(),
            waves: Default::default(),
            octile: Default::default(),
            queue: Default::default(),
        }
    }

    /// Drops what was worked out from the walls.
    pub(super) fn forget(&mut self) {
        self.classic.drop_index();
        self.octile.forget();
    }

    /// Gets ready for another level and other rules.
    pub(super) fn begin(&mut self, rules: &Rules) {
        self.forget();
        self.classic.set_order(rules.order);
    }

    /// A cheapest route between the level's own ends.
    pub(super) fn solve(&mut self, setup @ (level, _): Setup) -> Result<Trail, NoRoute> {
        let (starts, goals) = (level.stacked().starts(), level.stacked().goals());
        check_ends(setup, starts, goals)?;
        self.route(setup, starts, goals).ok_or(NoRoute::Unreachable)
    }

    /// Builds the index now, if the rules have one.
    pub(super) fn prepare(&mut self, setup @ (level, rules): Setup) {
        let grid = level.stacked().grid();
        match (self.bare_moves(setup), grid.as_tiles()) {
            (Some(Moves::Sides), _) => self.classic.prepare(grid),
            (Some(Moves::Octile), Some(tiles)) => self.octile.prepare(self.cpu, (tiles, rules.corner_rule())),
            _ => {}
        }
    }

    /// The least cost between two stacked positions, which may be quicker to find than the route.
    pub(super) fn cost(&mut self, setup @ (level, rules): Setup, start: Pos, goal: Pos) -> Option<Cost> {
        let grid = level.stacked().grid();
        match (self.bare_moves(setup), grid.as_tiles()) {
            (Some(Moves::Sides), _) => Some(Cost::ONE * self.classic.steps(grid, start, goal).ok()? as u64),
            (Some(Moves::Octile), Some(tiles)) => {
                self.octile.cost(self.cpu, (tiles, rules.corner_rule()), start, goal)
            }
            _ => self.route(setup, &[start], &[goal]).map(|trail| trail.cost()),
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
                return Some(follow(level, route.start(), route.moves().into()));
            }
            (Some(Moves::King), Some(tiles)) => {
                if let (&[start], &[goal], Corners::Any) = (starts, goals, rules.corner_rule())
                    && let Some(moves) = self.corridors.route(cpu, tiles.floor(), [start, goal])
                {
                    return Some(follow(level, start, moves));
                } else if let Ok(found) = self.waves.route(
                    cpu,
                    (tiles, rules.corner_rule()),
                    &rules.moves_in(level),
                    [starts, goals],
                ) {
                    return found.map(|(start, moves)| follow(level, start, moves));
                }
            }
            (Some(Moves::Octile), Some(tiles)) => {
                return self.octile.route(cpu, (tiles, rules.corner_rule()), [starts, goals]);
            }
            _ => {}
        }
        let board = &Board::new(level, *rules);
        let starts =
            Vec::from_iter(starts.iter().filter(|&&pos| grid.is_floor(pos)).map(|&pos| board.place(pos)));
        let goals = Vec::from_iter(goals.iter().map(|&pos| board.place(pos)));
        let Some(mut task) = self.queue_task(setup, board, &starts) else {
            if self.suits_dijkstra(setup, board) {
                let (start, moves, cost) = Dijkstra::new(cpu, setup, board).route(&starts, &goals)?;
                return Some(Trail::of_steps(level.spot(board.pos(start)), moves, cost));
            }
            let numbered = Vec::from_iter(starts.into_iter().zip(0..));
            return GeneralSearch::new(cpu, setup, board, &numbered).route(&goals);
        };
        let burns_at = burning_times(cpu, level);
        task.extra = burns_at.as_deref().map_or(task.extra, Extra::Deadlines);
        let (start, moves) = self.queue.route(task, &goals)?;
        Some(follow(level, board.pos(start), moves))
    }

    pub(super) fn distances(
        &mut self,
        setup @ (level, rules): Setup,
        sources: &[Spot],
        limit: Cost,
        map: &mut DistanceMap,
    ) {
        let numbered = map.reset(level, sources);
        let (board, starts) = (&Board::new(level, *rules), Vec::from_iter(numbered.iter().map(|it| it.0)));
        let task = self.queue_task(setup, board, &starts);
        let Some(task) = task.filter(|_| can_undo_moves(setup)) else {
            if self.suits_dijkstra(setup, board) {
                return map.fill_by_dijkstra(Dijkstra::new(self.cpu, setup, board), &starts, limit);
            }
            map.make_unreached();
            return GeneralSearch::new(self.cpu, setup, board, &numbered).spread(limit, |walker| {
                if board.is_floor(walker.place()) {
                    map.record(walker.place(), walker.cost, walker.source);
                }
            });
        };
        map.fill_by_queue(&mut self.queue, task, limit);
    }

    /// The kind of move, if nothing else sets the puzzle apart from a classic maze. Octile moves count as
    /// side moves where no diagonal is legal.
    fn bare_moves(&mut self, (level, rules): Setup) -> Option<Moves> {
        let is_bare = level.layers() == 1 && level.costs().is_none() && level.items().next().is_none();
        let moves = (self.are_tuned && is_bare && rules.breaks == 0 && are_plain_steps(rules))
            .then_some(rules.moves)?;
        match (moves, level.stacked().grid().as_tiles()) {
            (Moves::Octile, Some(tiles)) if !self.octile.has_diagonals((tiles, rules.corner_rule())) => {
                Some(Moves::Sides)
            }
            _ => Some(moves),
        }
    }

    /// Whether the places are square, and the rules remember nothing of a route.
    fn suits_dijkstra(&self, setup: Setup, board: &Board) -> bool {
        self.are_tuned && !board.offsets.is_empty() && can_undo_moves(setup)
    }

    /// The task for the tuned queue, if it knows the rules. Any fire is left for the caller to add.
    fn queue_task<'a>(
        &self,
        (level, rules): Setup<'a>,
        board: &'a Board,
        starts: &'a [usize],
    ) -> Option<Task<'a>> {
        let is_possible = self.are_tuned && are_plain_steps(rules) && rules.moves != Moves::Octile;
        let only_fire = level.items().all(|(_, item)| item == Item::Fire);
        let extra = match (level.costs(), rules.breaks, level.items().next()) {
            _ if !(is_possible && only_fire) => return None,
            (None, 0, _) => Extra::Nothing,
            (Some(costs), 0, None) => Extra::Costs(costs.as_bytes()?),
            (None, breaks, None) => Extra::Breaks(breaks),
            _ => return None,
        };
        Some(Task { cpu: self.cpu, board, extra, starts }).filter(Task::fits)
    }
}

/// Gives the reason if the ends alone rule out a route. A route that breaks walls may end in one.
pub(super) fn check_ends((level, rules): Setup, starts: &[Pos], goals: &[Pos]) -> Result<(), NoRoute> {
    match crate::solver::check_ends(level.stacked().grid(), starts, goals) {
        Err(NoRoute::GoalIsWall) if rules.breaks > 0 => Ok(()),
        checked => checked,
    }
}

/// Whether a move is one step, whose cost does not depend on the move before.
fn are_plain_steps(rules: &Rules) -> bool {
    !rules.slide && rules.turn_cost.is_none_or(|cost| cost == Cost::ZERO)
}

/// Whether a move is one step that changes nothing but the place, so that the opposite move undoes it.
pub(super) fn can_undo_moves((level, rules): Setup) -> bool {
    are_plain_steps(rules) && rules.breaks == 0 && level.items().next().is_none()
}

/// The trail of moves that each lead one step on and are no octile diagonals, from a stacked position.
#[inline]
pub(super) fn follow(level: &Level, start: Pos, moves: Vec<Move>) -> Trail {
    let (start, steps) = (level.spot(start), Cost::ONE * moves.len() as u64);
    let stops =
        moves.iter().scan(start, |spot, &step| level.neighbour(*spot, step).inspect(|&next| *spot = next));
    let cost =
        level.costs().map_or(steps, |_| stops.clone().fold(Cost::ZERO, |sum, spot| sum + level.cost(spot)));
    match level.stacked().layout().shape() {
        Shape::Square => Trail::of_steps(start, moves, cost),
        _ => Trail::of_stops(start, moves.iter().copied().zip(stops), Vec::new(), cost),
    }
}
