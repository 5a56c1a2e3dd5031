//! The usual mistakes under each rule, and a search that makes them, to see whether a case exposes one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use mazekit_grid::{Move, Order};
use mazekit_level::{Item, Level, Rules, Spot};
use mazekit_solver::Distances;

use crate::problem::{Accept, SizeLine, Target};
use crate::solution::Solution;
use crate::{Problem, Test, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SolverMistake {
    /// A tile has one visited flag, whatever the keys, the breaks or the facing.
    OneFlag,
    /// A tile is settled when it is first seen, as if all costs were alike.
    PlainQueue,
    OnlyRightAndDown,
    NoLayerBefore,
    EndlessBreaks,
    OpenDoors,
    /// The fire moves after the runner, who may so step onto a tile as it catches.
    LateFire,
    EarlyFire,
    /// A tile that never burns has a burning time of 0.
    UnreachedBurns,
    /// The twin sends the runner straight back.
    PortalBounces,
    PortalIsOptional,
    /// Both ends of a portal are marked as visited at once.
    PortalWorksOnce,
    FirstStartOnly,
    FirstGoalOnly,
    FirstFireOnly,
}

use SolverMistake::*;

impl SolverMistake {
    pub(super) fn is_possible_in(self, problem: &Problem) -> bool {
        let (terrain, rules) = (&problem.input.terrain, problem.rules);
        match self {
            FirstStartOnly => problem.limits.starts.most > 1,
            FirstGoalOnly => problem.limits.goals.most > 1,
            FirstFireOnly => terrain.fire.is_some(),
            _ if problem.input.target == Target::Everywhere => false,
            OneFlag => rules.breaks > 0 || !terrain.keys.is_empty() || rules.turn_cost.is_some(),
            PlainQueue => terrain.has_costs() || rules.turn_cost.is_some(),
            OnlyRightAndDown => terrain.weights.is_some(),
            NoLayerBefore => problem.input.size == SizeLine::Layers,
            EndlessBreaks => rules.breaks > 0,
            OpenDoors => !terrain.keys.is_empty(),
            LateFire | EarlyFire | UnreachedBurns => terrain.fire.is_some(),
            PortalBounces | PortalIsOptional | PortalWorksOnce => !terrain.portals.is_empty(),
        }
    }

    /// Whether a program with this mistake fails a test of one case, in whatever order it tries its moves.
    pub(super) fn is_exposed_by(self, test: &Test) -> bool {
        let (problem, level) = (test.problem, &test.levels[0]);
        if matches!(self, FirstStartOnly | FirstGoalOnly | FirstFireOnly) {
            let misread =
                self.misread(problem, level).and_then(|level| Test::new(problem, vec![level], "").ok());
            return misread
                .is_some_and(|it| matches!(test.check(&it.answer()[..], ""), Ok(Verdict::Wrong(_))));
        }
        let right = match &test.solutions[0] {
            Ok(Solution::Route(trail)) => trail.cost().to_whole(),
            _ => None,
        };
        let may_be_longer = problem.output.accept == Accept::AnyRoute && right.is_some();
        let fails_in = |order| {
            let mut rules = problem.rules;
            rules.order = order;
            let said = least_cost(level, rules, Some(self));
            said != right && !(may_be_longer && said > right)
        };
        // The search knows only the commonest rules, so it must be right where it makes no mistake.
        Order::all().all(fails_in) && least_cost(level, problem.rules, None) == right
    }

    /// The case with only the first of its starts, goals or fires.
    fn misread(self, problem: &Problem, level: &Level) -> Option<Level> {
        let (mut draft, mut is_past_first) = (problem.draft_of(level), false);
        for tile in &mut draft.tiles {
            let counts = match self {
                FirstStartOnly => tile.is_end[0],
                FirstGoalOnly => tile.is_end[1],
                _ => tile.item == Some(Item::Fire),
            };
            if counts && std::mem::replace(&mut is_past_first, true) {
                *tile = problem.plain_tile();
            }
        }
        problem.level_of(&draft)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct RunnerState {
    spot: Spot,
    /// A bit for each letter.
    keys: u32,
    breaks: u32,
    facing: Option<Move>,
}

/// Dijkstra's search as a student would write it, with one mistake or none.
fn least_cost(level: &Level, rules: Rules, mistake: Option<SolverMistake>) -> Option<u64> {
    let (makes, portals) = (|it| mistake == Some(it), level.portals().ok()?);
    let fires =
        level.items().filter(|item| item.1 == Item::Fire).filter_map(|item| level.stacked_pos(item.0));
    let burns_at = Distances::new(level.stacked().grid(), &Vec::from_iter(fires));
    let mut moves = rules.moves_in(level);
    moves.retain(|step| !makes(OnlyRightAndDown) || [Move::Right, Move::Down].contains(step));
    moves.retain(|&step| !makes(NoLayerBefore) || step != Move::LayerBefore);

    let start = |spot| (RunnerState { spot, facing: rules.facing, ..RunnerState::default() }, 0, 0);
    let mut reached = Vec::from_iter(level.starts().map(start));
    let mut queue = BinaryHeap::from_iter((0..reached.len()).map(|nth| Reverse((0, nth))));
    let mut seen = HashSet::new();
    while let Some(Reverse((_, nth))) = queue.pop() {
        let (state, cost, steps) = reached[nth];
        let twin_of = |spot| {
            portals.iter().find(|pair| pair.contains(&spot)).map(|pair| pair[usize::from(pair[0] == spot)])
        };
        let flag = match twin_of(state.spot) {
            _ if makes(OneFlag) => RunnerState { spot: state.spot, ..RunnerState::default() },
            Some(twin) if makes(PortalWorksOnce) => RunnerState { spot: twin.min(state.spot), ..state },
            _ => state,
        };
        if !seen.insert(flag) {
            continue;
        } else if level.goals().any(|goal| goal == state.spot) {
            return Some(cost);
        }
        for (step, to) in moves.iter().filter_map(|&step| Some((step, level.neighbour(state.spot, step)?))) {
            let breaks = state.breaks + u32::from(!level.is_floor(to) && !makes(EndlessBreaks));
            let bit = |letter: char| 1 << (letter as u32 % 32);
            let keys = match level.item(to) {
                Some(Item::Door(letter)) if state.keys & bit(letter) == 0 && !makes(OpenDoors) => continue,
                Some(Item::Key(letter)) => state.keys | bit(letter),
                _ => state.keys,
            };
            let is_burnt = match burns_at.get(level.stacked_pos(to)?) {
                Some(time) => {
                    time + usize::from(makes(LateFire)) <= steps + 1 + usize::from(makes(EarlyFire))
                }
                None => makes(UnreachedBurns),
            };
            if is_burnt || breaks > rules.breaks {
                continue;
            }
            let is_back = |way| level.neighbour(to, way) == Some(state.spot);
            let turns = state.facing.map_or(0, |way| u64::from(way != step) + u64::from(is_back(way)));
            let cost = cost + (level.cost(to) + rules.turn_cost.unwrap_or_default() * turns).to_whole()?;
            let twin = twin_of(to).filter(|_| !makes(PortalBounces));
            for spot in twin.into_iter().chain((twin.is_none() || makes(PortalIsOptional)).then_some(to)) {
                queue.push(Reverse((if makes(PlainQueue) { 0 } else { cost }, reached.len())));
                reached.push((
                    RunnerState { spot, keys, breaks, facing: rules.turn_cost.map(|_| step) },
                    cost,
                    steps + 1,
                ));
            }
        }
    }
    None
}
