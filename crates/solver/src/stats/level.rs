//! [`LevelStats`]: the measurements that keep their meaning under any rules.

use mazekit_level::{Axis, Cost};

use crate::Puzzle;
use crate::cpu::Cpu;
use crate::puzzle::{Board, crossing_places};

/// The measurements of a level under its rules. The counts are those of [`Stats`](super::Stats), in the graph of
/// the steps that lead [from floor to floor](Puzzle::exits). A crossing is one place of the floor, but joins
/// neither of its passages to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelStats {
    /// The places that can be stood on.
    pub floor: usize,
    /// The separate pieces of floor.
    pub components: usize,
    /// How many steps could be taken away without parting any piece.
    pub loops: usize,
    /// The places with one exit.
    pub dead_ends: usize,
    /// The places with three exits or more.
    pub junctions: usize,
    /// The moves of a cheapest route, and its cost, if there is one.
    pub route: Option<(usize, Cost)>,
}

impl LevelStats {
    /// Measures a puzzle.
    pub fn of(puzzle: &mut Puzzle) -> Self {
        let route = puzzle.solve().ok().map(|trail| (trail.steps(), trail.cost()));
        let (mut rules, mut exits) = (*puzzle.rules(), Vec::new());
        rules.breaks = 0;
        let board = Board::new(puzzle.level(), rules);
        board.append_exits(Cpu::default(), 0, &mut exits);
        let floor = (0..exits.len()).filter(|&place| board.is_floor(place)).count();
        let degrees = exits.iter().map(|exits| exits.count_ones() as usize);
        let (links, lone) =
            (degrees.clone().sum::<usize>() / 2, floor - degrees.clone().filter(|&it| it > 0).count());
        let (dead_ends, junctions) =
            (degrees.clone().filter(|&it| it == 1).count(), degrees.filter(|&it| it > 2).count());
        let is_crossing = crossing_places(puzzle.level());
        let crossings = is_crossing.iter().filter(|&&is_crossing| is_crossing).count();
        let components = lone + count_pieces(&board, exits, &is_crossing);
        let loops = links + components - floor - crossings;
        Self { floor, components, loops, dead_ends, junctions: junctions - crossings, route }
    }
}

/// The pieces of two places or more. A place's exits are cleared once it has been counted. A crossing belongs
/// to the passage along its row, and the other passes it by.
fn count_pieces(board: &Board, mut exits: Vec<u32>, is_crossing: &[bool]) -> usize {
    let passes_by =
        |place: usize, nth| is_crossing[place] && Axis::of(board.moves[nth]) == Some(Axis::Column);
    let (mut pieces, mut stack) = (0, Vec::new());
    for first in 0..exits.len() {
        pieces += usize::from(exits[first] != 0);
        stack.push((first, std::mem::take(&mut exits[first])));
        while let Some((place, own)) = stack.pop() {
            for nth in (0..u16::BITS as usize).filter(|&nth| own >> nth & 1 != 0 && !passes_by(place, nth)) {
                let mut next = board.target(place, nth);
                while passes_by(next, nth) {
                    next = board.target(next, nth);
                }
                stack.extend(Some((next, std::mem::take(&mut exits[next]))).filter(|it| it.1 != 0));
            }
        }
    }
    pieces
}
