//! A king's route through a maze of narrow corridors, from the classic route with its corners cut.
//!
//! In a lattice where no two walls touch only at a corner, every diagonal cuts a turn in a corridor. A king's
//! route is then a classic route of up to twice its length, with each turn cut. So if the classic route has no
//! rival within that length, there is nothing else to search.

use mazekit_grid::{Move, Order, Plane, Pos};

use crate::bits::bits_from;
use crate::cpu::Cpu;
use crate::query::{Finding, PairQuery};
use crate::strategy::frontier::Frontier;
use crate::strategy::lattice::{Lattice, Rivals};

#[derive(Default)]
pub(super) struct KingCorridors {
    lattice: Lattice,
    frontier: Frontier,
}

impl KingCorridors {
    /// The canonical moves between two floor tiles where corners may be cut, if the maze is of this kind.
    pub(super) fn route(&mut self, cpu: Cpu, floor: &Plane, [start, goal]: [Pos; 2]) -> Option<Vec<Move>> {
        let fit = self.lattice.guess(floor).filter(|_| !has_squeeze(floor))?;
        let (pair, mut moves) = (PairQuery { start, goal, order: Order::default() }, Vec::new());
        let maze = (floor, fit, Rivals::NoneTwiceAsLong);
        let finding = self.lattice.solve_tiles(cpu, &mut self.frontier, maze, pair, &mut moves)?;
        matches!(finding, Finding::Found { .. }).then(|| cut_corners(moves))
    }
}

/// Whether any two floor tiles meet only at a corner.
fn has_squeeze(floor: &Plane) -> bool {
    let (words, stride) = (floor.words(), floor.stride());
    (floor.origin()..floor.index(Pos::new(floor.rows() - 1, 0))).step_by(64).any(|first| {
        let [own, right, below, across] = [0, 1, stride, stride + 1].map(|by| bits_from(words, first + by));
        (own ^ right) & (own ^ below) & (right ^ across) != 0
    })
}

/// Makes a diagonal of the two moves round each turn. No two turns of a lattice share a move.
fn cut_corners(mut moves: Vec<Move>) -> Vec<Move> {
    /// By the move's letter: 1 for up, 2 for down, 4 for left and 8 for right.
    const WAYS: [u8; 256] = {
        let mut ways = [0; 256];
        (ways[Move::Up as usize], ways[Move::Down as usize]) = (1, 2);
        (ways[Move::Left as usize], ways[Move::Right as usize]) = (4, 8);
        ways
    };
    const BY_WAYS: [Move; 16] = {
        use Move::*;
        let mut moves = [Up; 16];
        (moves[2], moves[4], moves[8]) = (Down, Left, Right);
        (moves[5], moves[6], moves[9], moves[10]) = (UpLeft, DownLeft, UpRight, DownRight);
        moves
    };
    // Turns come at random, so this has no branch: a move that turns overwrites the one before.
    let (mut len, mut last) = (0, moves[0]);
    for nth in 0..moves.len() {
        let step = moves[nth];
        len += usize::from(step == last);
        moves[len - 1] = BY_WAYS[usize::from(WAYS[last as usize] | WAYS[step as usize]) % 16];
        last = step;
    }
    moves.truncate(len);
    moves
}

#[cfg(test)]
mod tests {
    use mazekit_level::{Moves, Rules};
    use mazekit_oracle::{Case, RuledCase, seeded};

    use super::*;
    use crate::{DistanceMap, Puzzle};

    /// Few random mazes are of this kind, so those that are taken are picked out from many.
    #[test]
    fn every_maze_that_is_taken_gets_petgraphs_route() {
        let is_taken = |Case { maze, .. }: &Case| match (maze.grid().as_tiles(), maze.starts(), maze.goals())
        {
            (Some(tiles), &[start], &[goal])
                if tiles.is_floor(start) && tiles.is_floor(goal) && tiles.rows() < 50 =>
            {
                KingCorridors::default().route(Cpu::default(), tiles.floor(), [start, goal]).is_some()
            }
            _ => false,
        };
        let taken = Vec::from_iter(seeded(1).take(12_000).filter(is_taken));
        assert!(taken.len() > 100, "{}", taken.len());
        for Case { maze, order } in taken {
            let (mut rules, mut map) = (Rules::with_moves(Moves::King), DistanceMap::default());
            rules.order = order;
            let mut puzzle = Puzzle::new(maze, rules).unwrap();
            puzzle.distances(&Vec::from_iter(puzzle.level().starts()), None, &mut map);
            let case = RuledCase { level: puzzle.level().clone(), rules };
            case.assert_answers(puzzle.solve().ok().as_ref(), |spot| map.get(spot));
        }
    }
}
