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
    use mazekit_grid::{Maze, TileGrid};
    use mazekit_level::{Moves, Rules};
    use mazekit_oracle::{RuledCase, seeded};

    use super::*;
    use crate::{DistanceMap, Puzzle};

    /// Few of the oracle's mazes are of this kind. These are perfect ones, with two tiles flipped.
    #[test]
    fn a_nearly_perfect_maze_is_declined_or_gets_petgraphs_route() {
        let mut taken = 0;
        for (rows, spots, shifts) in seeded::<([u64; 4], [(u8, u8); 4], [bool; 3])>(1).take(6000) {
            // Each cell opens either up or left. A shift moves the lattice, or repeats a column as a seam.
            let is_wall = |Pos { row, col }| {
                let (row, col) = (row + usize::from(shifts[0]), col - usize::from(shifts[1] && col > 5));
                let opens_up = |row: usize, col| row > 0 && (col == 0 || rows[row % 4] >> col & 1 != 0);
                match (row % 2, col % 2) {
                    (1, 0) => !opens_up(row / 2 + 1, col / 2),
                    (0, 1) => opens_up(row / 2, col / 2 + 1),
                    (row, _) => row == 1,
                }
            };
            let mut tiles = TileGrid::from_fn(7, 67 + usize::from(shifts[1]), is_wall).unwrap();
            let [start, goal, flips @ ..] =
                spots.map(|(row, col)| Pos::new(usize::from(row % 7), usize::from(col % 12)));
            flips.iter().skip(shifts[2].into()).for_each(|&pos| tiles.set_wall(pos, tiles.is_floor(pos)));
            if !(tiles.is_floor(start) && tiles.is_floor(goal))
                || KingCorridors::default().route(Cpu::default(), tiles.floor(), [start, goal]).is_none()
            {
                continue;
            }
            let maze = Maze::new(tiles).with_ends(start, goal).unwrap();
            let case = RuledCase { level: maze.into(), rules: Rules::with_moves(Moves::King) };
            let (mut puzzle, mut map) =
                (Puzzle::new(case.level.clone(), case.rules).unwrap(), DistanceMap::default());
            puzzle.distances(&[start.into()], None, &mut map);
            case.assert_answers(puzzle.solve().ok().as_ref(), |spot| map.get(spot));
            taken += 1;
        }
        assert!(taken > 100, "{taken}");
    }

    #[test]
    fn a_longer_route_with_more_turns_is_a_rival() {
        let (mut tiles, start) = (TileGrid::walled(17, 67).unwrap(), Pos::new(0, 2));
        for cells in ["RRRRRRDDDDDD", "DRDRDRDRDRDDDRUU"] {
            let mut pos = start;
            for step in cells.chars().filter_map(Move::from_letter).flat_map(|step| [step; 2]) {
                tiles.set_wall(pos, false);
                pos = tiles.layout().neighbour(pos, step).unwrap();
                tiles.set_wall(pos, false);
            }
        }
        let maze = Maze::new(tiles).with_ends(start, (12, 14)).unwrap();
        assert_eq!(Puzzle::new(maze, Rules::with_moves(Moves::King)).unwrap().solve().unwrap().steps(), 20);
    }
}
