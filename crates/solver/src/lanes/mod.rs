//! Solves eight small grids at once, one in each lane of a vector.
//!
//! Each lane is searched as a [checkerboard](crate::strategy::checkerboard) is, with its start on colour 0.
//! The grids are smaller, so that the tiles of one colour fit one word: with an odd stride, a tile's colour is
//! the parity of its index.

mod words;

use mazekit_grid::{Maze, Move, Order, Plane, Pos, Route};

use crate::NoRoute;
use crate::bits::unzip_pair;
use crate::cpu::Cpu;
use crate::strategy::checkerboard::MOVES;
pub(crate) use words::LANES;
use words::Words;

/// The longest route that a lane can record, in two words of two-bit codes.
const MOST_STEPS: usize = 64;

/// The four moves that each byte of codes stands for, lowest bits first.
static FOUR_MOVES: [[Move; 4]; 256] = {
    let (mut table, mut nth) = ([MOVES; 256], 0);
    while nth < 4 * 256 {
        table[nth / 4][nth % 4] = MOVES[(nth / 4) >> (nth % 4 * 2) & 3];
        nth += 1;
    }
    table
};

/// Solves tile mazes of up to about 10×10, [`LANES`] at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lanes {
    cpu: Cpu,
    /// The moves' codes, most preferred first.
    ranked: [usize; 4],
}

impl Lanes {
    pub(crate) fn new(cpu: Cpu, order: Order) -> Self {
        let code = |step| MOVES.iter().position(|&other| other == step).expect("an order has square moves");
        Self { cpu, ranked: order.moves().map(code) }
    }

    /// Writes each maze's route over the one at its index, and says which of them are valid.
    ///
    /// Returns `None` unless every maze is small, is made of tiles and has one start and one goal.
    #[inline]
    pub(crate) fn solve(
        &self,
        mazes: &[Maze; LANES],
        routes: &mut [Route; LANES],
    ) -> Option<[Result<(), NoRoute>; LANES]> {
        self.cpu.run(
            #[inline(always)]
            || {
                let grids = LaneGrids::of(mazes)?;
                let walks = grids.walk(grids.best_moves(self.ranked)?);
                let mut verdicts = [Ok(()); LANES];
                for (lane, (route, maze)) in routes.iter_mut().zip(mazes).enumerate() {
                    verdicts[lane] = grids.verdict(&walks, lane);
                    walks.write(lane, route.moves_mut());
                    route.set_ends(maze.layout(), maze.starts()[0], maze.goals()[0]);
                }
                Some(verdicts)
            },
        )
    }
}

/// A set of tiles in each lane: those of colour 0, and those of colour 1.
type LaneTiles = [Words; 2];

/// Eight mazes, one in each lane. Tile `n` of a maze is bit `n / 2` of colour `n % 2`.
#[derive(Default)]
struct LaneGrids {
    floor: LaneTiles,
    goal: LaneTiles,
    /// The start, which is always of colour 0.
    start: Words,
    /// Half the stride, rounded down and rounded up: the shifts that move a tile by one row.
    halves: [Words; 2],
}

/// The tiles that each lane's walk passed, and the codes of its moves.
struct Walks {
    passed: LaneTiles,
    codes: [Words; 2],
}

impl LaneGrids {
    /// Packs the mazes, or returns `None` if one of them does not fit a lane.
    #[inline(always)]
    fn of(mazes: &[Maze; LANES]) -> Option<Self> {
        let (mut grids, mut packed) = (Self::default(), [Words::default(); 2]);
        for (lane, maze) in mazes.iter().enumerate() {
            let (&[start], &[goal]) = (maze.starts(), maze.goals()) else { return None };
            let floor = maze.grid().as_tiles()?.floor();
            let stride = stride_for(floor)?;
            let index = |Pos { row, col }| row * stride + col;
            // Moving every tile along by one swaps the colours, which puts an odd start on colour 0.
            let slide = index(start) % 2;
            let (tiles, start, goal) =
                (pack(floor, stride) << slide, index(start) + slide, index(goal) + slide);
            (packed[0].0[lane], packed[1].0[lane]) = (tiles as u64, (tiles >> 64) as u64);
            grids.start.0[lane] = 1 << (start / 2);
            for colour in 0..2 {
                grids.goal[colour].0[lane] = u64::from(goal % 2 == colour) << (goal / 2);
                grids.halves[colour].0[lane] = (stride / 2 + colour) as u64;
            }
        }
        // This is a loop of its own so that the compiler can vectorise it.
        for lane in 0..LANES {
            [grids.floor[0].0[lane], grids.floor[1].0[lane]] =
                unzip_pair(packed[0].0[lane], packed[1].0[lane]);
        }
        Some(grids)
    }

    /// Where a move takes tiles of one colour. The result is a set of the other colour.
    #[inline(always)]
    fn moved(&self, tiles: Words, colour: usize, code: usize) -> Words {
        match MOVES[code] {
            Move::Up => tiles >> self.halves[1 - colour],
            Move::Down => tiles << self.halves[colour],
            Move::Left => tiles >> Words::splat(1 - colour as u64),
            _ => tiles << Words::splat(colour as u64),
        }
    }

    /// Moves each of four sets of tiles by the move with its code, and joins the results.
    #[inline(always)]
    fn spread(&self, by_code: [Words; 4], colour: usize) -> Words {
        let [up, down, left, right] = by_code;
        (self.moved(up, colour, 0) | self.moved(down, colour, 1))
            | (self.moved(left, colour, 2) | self.moved(right, colour, 3))
    }

    /// For each colour and move, the tiles whose canonical route begins with it. `None` if a route
    /// could be too long.
    #[inline(always)]
    fn best_moves(&self, ranked: [usize; 4]) -> Option<[[Words; 4]; 2]> {
        // `even` and `odd` hold the tiles not reached yet. Each round toggles those in `flips`, which
        // therefore ends up holding the parity of the round that reached each tile.
        let ([mut even, mut odd], mut flips) = (self.floor, LaneTiles::default());
        // A goal of colour 1 joins the search one wave late, so that all lanes keep to the same colour.
        let (mut wave, mut odd_goal) = (self.goal[0] & even, self.goal[1]);
        for rounds in 0.. {
            even = even ^ wave;
            wave = (self.spread([wave; 4], 0) | std::mem::take(&mut odd_goal)) & odd;
            odd = odd ^ wave;
            wave = self.spread([wave; 4], 1) & even;
            flips = [flips[0] ^ even, flips[1] ^ odd];
            if !wave.any() {
                break;
            } else if rounds + 1 == MOST_STEPS / 2 {
                return None;
            }
        }
        let reached = [self.floor[0] ^ even, self.floor[1] ^ odd];
        let mut best_moves = [[Words::default(); 4]; 2];
        for colour in 0..2 {
            // A round reaches colour 0 and then colour 1. So the nearer neighbours of a tile of colour 1
            // have its own parity, and those of a tile of colour 0 have the other.
            let wanted = if colour == 0 { !flips[0] } else { flips[1] };
            let mut nearer = [Words::default(); 4];
            for (code, nearer) in nearer.iter_mut().enumerate() {
                // The reverse move brings each neighbour's bit onto the tile that would move to it.
                let beside = |tiles: LaneTiles| self.moved(tiles[1 - colour], 1 - colour, code ^ 1);
                *nearer = beside(reached) & !(beside(flips) ^ wanted);
            }
            let mut undecided = reached[colour];
            // Each tile takes the first move that leads nearer. The `% 4` spares a bounds check.
            for code in ranked.map(|code| code % 4) {
                best_moves[colour][code] = nearer[code] & undecided;
                undecided = undecided & !nearer[code];
            }
        }
        Some(best_moves)
    }

    /// Follows the best moves from the start. A lane stops at a tile that has none: the goal, or a start
    /// that the search did not reach.
    #[inline(always)]
    fn walk(&self, best_moves: [[Words; 4]; 2]) -> Walks {
        let (mut at, mut passed, mut all_codes) = (self.start, LaneTiles::default(), [Words::default(); 2]);
        for word in &mut all_codes {
            let (mut codes, mut low_bit) = (Words::default(), 1);
            while low_bit != 0 && at.any() {
                for colour in 0..2 {
                    passed[colour] = passed[colour] | at;
                    let [up, down, left, right] = best_moves[colour];
                    // A code's low bit is set for down and right, and its high bit for left and right.
                    codes = codes
                        | (at & (down | right)).where_nonzero(low_bit)
                        | (at & (left | right)).where_nonzero(low_bit << 1);
                    at = self.spread([at & up, at & down, at & left, at & right], colour);
                    low_bit <<= 2;
                }
            }
            *word = codes;
        }
        Walks { passed, codes: all_codes }
    }

    /// Whether a lane's walk is a route, or else why there is none.
    #[inline(always)]
    fn verdict(&self, walks: &Walks, lane: usize) -> Result<(), NoRoute> {
        let has_goal = |[even, odd]: &LaneTiles| {
            even.0[lane] & self.goal[0].0[lane] | odd.0[lane] & self.goal[1].0[lane] != 0
        };
        match () {
            () if self.start.0[lane] & self.floor[0].0[lane] == 0 => Err(NoRoute::StartIsWall),
            () if !has_goal(&self.floor) => Err(NoRoute::GoalIsWall),
            () if !has_goal(&walks.passed) => Err(NoRoute::Unreachable),
            () => Ok(()),
        }
    }
}

impl Walks {
    /// Replaces `moves` with those of one lane's walk.
    #[inline(always)]
    fn write(&self, lane: usize, moves: &mut Vec<Move>) {
        // Copying a fixed length is a few instructions, where a variable one is a call.
        moves.clear();
        moves.extend_from_slice(&[Move::Up; MOST_STEPS]);
        // A shortest route passes no tile twice, so it has one move fewer than it has tiles.
        let steps = (self.passed[0].0[lane].count_ones() + self.passed[1].0[lane].count_ones()) as usize - 1;
        for (moves, codes) in moves.as_chunks_mut::<32>().0.iter_mut().zip(&self.codes) {
            for (four, codes) in moves.as_chunks_mut().0.iter_mut().zip(codes.0[lane].to_le_bytes()) {
                *four = FOUR_MOVES[usize::from(codes)];
            }
        }
        moves.truncate(steps);
    }
}

/// An odd stride at which the grid fits 128 bits, if there is one.
#[inline(always)]
fn stride_for(floor: &Plane) -> Option<usize> {
    // The spare row leaves room to move every tile along by one.
    Some(floor.stride() | 1).filter(|&stride| stride <= 128 && (floor.rows() + 1) * stride <= 128)
}

/// The floor with its rows `stride` bits apart.
#[inline(always)]
fn pack(floor: &Plane, stride: usize) -> u128 {
    if stride == floor.stride() {
        let words = &floor.words()[floor.origin() / 64..];
        return u128::from(words[0]) | u128::from(words[1]) << 64;
    }
    (0..floor.rows()).rev().fold(0, |tiles, row| tiles << stride | u128::from(floor.row_word(row, 0)))
}

#[cfg(test)]
mod tests {
    use mazekit_grid::TileGrid;

    use super::*;

    /// A batch gives the same routes if the lanes decline, so only a direct call can tell.
    #[test]
    fn ten_by_ten_is_accepted_and_a_group_with_a_larger_maze_is_declined() {
        let open = |side| Maze::new(TileGrid::open(side, side).unwrap());
        let lanes = Lanes::new(Cpu::default(), Order::default());
        let (mut mazes, mut routes) = ([10; LANES].map(open), Default::default());
        assert_eq!(lanes.solve(&mazes, &mut routes), Some([Ok(()); LANES]));
        assert!(routes.iter().all(|route| route.steps() == 18));
        mazes[5] = open(11);
        assert_eq!(lanes.solve(&mazes, &mut routes), None);
    }
}
