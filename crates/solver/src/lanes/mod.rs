//! Eight small grids at once, one in each lane of a vector.
//!
//! Each lane is a [checkerboard](crate::strategy::checkerboard) with its start on colour 0. The
//! waves from the goal are not kept. Neighbours differ by one step, so a bit that flips every second
//! wave is enough to tell the nearer ones from the farther. That gives each tile its most preferred
//! move towards the goal, and following those from the start is the canonical route.

mod words;

use std::array::from_fn;

use mazekit_grid::{Maze, Move, Order, Pos, Route};

use crate::NoRoute;
use crate::bits::unzip_pair;
use crate::cpu::Cpu;
use crate::strategy::checkerboard::{pack, stride_for};
use words::{LANES, Words};

/// A move's two-bit code is its place here. Flipping the low bit reverses it.
const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];
/// The moves of two words of codes.
const MOST_STEPS: usize = 64;

static FOUR_MOVES: [[Move; 4]; 256] = {
    let (mut table, mut nth) = ([MOVES; 256], 0);
    while nth < 4 * 256 {
        table[nth / 4][nth % 4] = MOVES[(nth / 4) >> (nth % 4 * 2) & 3];
        nth += 1;
    }
    table
};

/// Solves a stream of tile mazes of up to about 10×10, several at a time.
#[derive(Debug, Default)]
pub struct Lanes {
    cpu: Cpu,
    /// The moves' codes, most preferred first.
    ranked: [usize; 4],
    routes: [Route; LANES],
}

impl Lanes {
    /// How many mazes are solved together.
    pub const COUNT: usize = LANES;

    /// Lanes with a tie-break.
    pub fn new(order: Order) -> Self {
        let code = |step| MOVES.iter().position(|&other| other == step).expect("an order has square moves");
        Self { ranked: order.moves().map(code), ..Self::default() }
    }

    /// Switches to the twin that uses no vector instructions beyond the target's own.
    pub fn portable(self) -> Self {
        Self { cpu: Cpu::PORTABLE, ..self }
    }

    /// What a `Solver` would answer for each maze, or `None` unless all are small, with two ends.
    #[inline]
    pub fn solve(&mut self, mazes: [&Maze; LANES]) -> Option<[Result<&Route, NoRoute>; LANES]> {
        let verdicts = self.cpu.run(
            #[inline(always)]
            || {
                let boards = Boards::of(mazes)?;
                let walks = boards.walk(boards.signposts(self.ranked)?);
                let mut verdicts = [Ok(()); LANES];
                for (lane, (route, maze)) in self.routes.iter_mut().zip(mazes).enumerate() {
                    verdicts[lane] = boards.verdict(&walks, lane);
                    walks.write(lane, route.moves_mut());
                    route.set_ends(maze.layout(), maze.starts()[0], maze.goals()[0]);
                }
                Some(verdicts)
            },
        )?;
        Some(from_fn(|lane| verdicts[lane].map(|()| &self.routes[lane])))
    }
}

/// A set of tiles in each lane: those of colour 0, and those of colour 1.
type Tiles = [Words; 2];

#[derive(Default)]
struct Boards {
    floor: Tiles,
    goal: Tiles,
    start: Words,
    /// Half the stride, rounded down and rounded up.
    halves: [Words; 2],
}

/// The tiles that each lane's walk passed, and the codes of its moves.
struct Walks {
    passed: Tiles,
    codes: [Words; 2],
}

impl Boards {
    #[inline(always)]
    fn of(mazes: [&Maze; LANES]) -> Option<Self> {
        let (mut boards, mut packed) = (Self::default(), [Words::default(); 2]);
        for (lane, maze) in mazes.into_iter().enumerate() {
            let (&[start], &[goal]) = (maze.starts(), maze.goals()) else { return None };
            let floor = maze.grid().as_tiles()?.floor();
            let stride = stride_for(floor)?;
            let index = |Pos { row, col }| row * stride + col;
            let slide = index(start) % 2;
            let (tiles, start, goal) =
                (pack(floor, stride) << slide, index(start) + slide, index(goal) + slide);
            (packed[0].0[lane], packed[1].0[lane]) = (tiles as u64, (tiles >> 64) as u64);
            boards.start.0[lane] = 1 << (start / 2);
            for colour in 0..2 {
                boards.goal[colour].0[lane] = u64::from(goal % 2 == colour) << (goal / 2);
                boards.halves[colour].0[lane] = (stride / 2 + colour) as u64;
            }
        }
        for lane in 0..LANES {
            [boards.floor[0].0[lane], boards.floor[1].0[lane]] =
                unzip_pair(packed[0].0[lane], packed[1].0[lane]);
        }
        Some(boards)
    }

    /// Where a move takes tiles of one colour.
    #[inline(always)]
    fn moved(&self, tiles: Words, colour: usize, code: usize) -> Words {
        match MOVES[code] {
            Move::Up => tiles >> self.halves[1 - colour],
            Move::Down => tiles << self.halves[colour],
            Move::Left => tiles >> Words::splat(1 - colour as u64),
            _ => tiles << Words::splat(colour as u64),
        }
    }

    /// Where tiles go, if each makes every move whose set it is in.
    #[inline(always)]
    fn spread(&self, by_code: [Words; 4], colour: usize) -> Words {
        let [up, down, left, right] = by_code;
        (self.moved(up, colour, 0) | self.moved(down, colour, 1))
            | (self.moved(left, colour, 2) | self.moved(right, colour, 3))
    }

    /// For each colour and move, the tiles whose canonical route begins with it. `None` if a route
    /// could be too long.
    #[inline(always)]
    fn signposts(&self, ranked: [usize; 4]) -> Option<[[Words; 4]; 2]> {
        let ([mut even, mut odd], mut flips) = (self.floor, Tiles::default());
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
        let mut signposts = [[Words::default(); 4]; 2];
        for colour in 0..2 {
            // A round reaches colour 0 and then colour 1, so only the latter is led from its own round.
            let wanted = if colour == 0 { !flips[0] } else { flips[1] };
            let mut nearer = [Words::default(); 4];
            for (code, nearer) in nearer.iter_mut().enumerate() {
                let beside = |tiles: Tiles| self.moved(tiles[1 - colour], 1 - colour, code ^ 1);
                *nearer = beside(reached) & !(beside(flips) ^ wanted);
            }
            let mut undecided = reached[colour];
            for code in ranked.map(|code| code % 4) {
                signposts[colour][code] = nearer[code] & undecided;
                undecided = undecided & !nearer[code];
            }
        }
        Some(signposts)
    }

    /// Follows the signposts until every lane has run out of them.
    #[inline(always)]
    fn walk(&self, signposts: [[Words; 4]; 2]) -> Walks {
        let (mut at, mut passed, mut all_codes) = (self.start, Tiles::default(), [Words::default(); 2]);
        for word in &mut all_codes {
            let (mut codes, mut low_bit) = (Words::default(), 1);
            while low_bit != 0 && at.any() {
                for colour in 0..2 {
                    passed[colour] = passed[colour] | at;
                    let [up, down, left, right] = signposts[colour];
                    codes = codes
                        | (at & (down | right)).then(low_bit)
                        | (at & (left | right)).then(low_bit << 1);
                    at = self.spread([at & up, at & down, at & left, at & right], colour);
                    low_bit <<= 2;
                }
            }
            *word = codes;
        }
        Walks { passed, codes: all_codes }
    }

    #[inline(always)]
    fn verdict(&self, walks: &Walks, lane: usize) -> Result<(), NoRoute> {
        let has_goal = |[even, odd]: &Tiles| {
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
    #[inline(always)]
    fn write(&self, lane: usize, moves: &mut Vec<Move>) {
        // Copying a fixed length is a few instructions, where a variable one is a call.
        moves.clear();
        moves.extend_from_slice(&[Move::Up; MOST_STEPS]);
        let steps = (self.passed[0].0[lane].count_ones() + self.passed[1].0[lane].count_ones()) as usize - 1;
        for (moves, codes) in moves.as_chunks_mut::<32>().0.iter_mut().zip(&self.codes) {
            for (four, codes) in moves.as_chunks_mut().0.iter_mut().zip(codes.0[lane].to_le_bytes()) {
                *four = FOUR_MOVES[usize::from(codes)];
            }
        }
        moves.truncate(steps);
    }
}
