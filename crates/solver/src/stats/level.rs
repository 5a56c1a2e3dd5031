//! [`LevelStats`]: the measurements that keep their meaning under any rules.

use mazekit_level::Cost;

use crate::Puzzle;
use crate::cpu::Cpu;
use crate::puzzle::Board;

/// The measurements of a level under its rules. The counts are those of [`Stats`](super::Stats), in the graph of
/// the steps that lead [from floor to floor](Puzzle::exits).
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
        let components = lone + count_pieces(&board, exits);
        Self { floor, components, loops: links + components - floor, dead_ends, junctions, route }
    }
}

/// The pieces of two places or more. A place's exits are cleared once it has been counted.
fn count_pieces(board: &Board, mut exits: Vec<u32>) -> usize {
    let (mut pieces, mut stack) = (0, Vec::new());
    for first in 0..exits.len() {
        pieces += usize::from(exits[first] != 0);
        stack.push((first, std::mem::take(&mut exits[first])));
        while let Some((place, own)) = stack.pop() {
            for next in
                (0..u16::BITS as usize).filter(|nth| own >> nth & 1 != 0).map(|nth| board.target(place, nth))
            {
                stack.extend(Some((next, std::mem::take(&mut exits[next]))).filter(|it| it.1 != 0));
            }
        }
    }
    pieces
}
