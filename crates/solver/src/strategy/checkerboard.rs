//! A whole wave of the search in two words, for grids of up to 16×16.
//!
//! The tiles fall into four classes by whether their row and column are odd, and each class fills one word as an
//! 8×8 board. Every move changes a tile's colour on a checkerboard, so a wave lies in two of the words.
//!
//! The search spreads from the goal in *rounds* of two waves, colour 0 first. Neighbours differ by one step, so
//! the parity of a tile's round tells the nearer ones from the farther. That gives each tile its most preferred
//! move towards the goal, and following those from the start is the canonical route.

use std::mem::take;

use mazekit_grid::{Move, Order, Plane, Pos};

use crate::bits::{funnel, unzip_pair};
use crate::cpu::Cpu;
use crate::query::{Finding, PairQuery};

const SIDE: usize = 16;
/// A move's two-bit code is its index here. Flipping the code's low bit reverses the move.
pub(crate) const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];
const FIRST_COLUMN: u64 = u64::MAX / 255;

/// Some tiles of one colour: those of the even rows, and those of the odd rows.
type Coloured = [u64; 2];
/// Some tiles of colour 0, and some of colour 1.
type Tiles = [Coloured; 2];

/// Declines if the grid is too large.
#[inline]
pub(crate) fn solve(cpu: Cpu, floor: &Plane, pair: PairQuery, moves: &mut Vec<Move>) -> Option<Finding> {
    (floor.rows() <= SIDE && floor.cols() <= SIDE).then(|| {
        cpu.run(
            #[inline(always)]
            || search(pack(floor), pair, moves),
        )
    })
}

#[inline(always)]
fn search(floor: Tiles, pair: PairQuery, moves: &mut Vec<Move>) -> Finding {
    // An end of colour 1 joins one wave late, so that every round and every pair of moves begins on colour 0.
    let (start, [mut wave, mut late]) = (only(pair.start), only(pair.goal));
    // Each round toggles the tiles not reached yet, so `flips` ends up with the parity of each tile's round.
    let ([mut even, mut odd], mut flips, mut rounds) = (floor, Tiles::default(), 0);
    loop {
        even = xor(even, wave);
        wave = and(or(spread([wave; 4], 0), take(&mut late)), odd);
        odd = xor(odd, wave);
        (flips, rounds) = ([xor(flips[0], even), xor(flips[1], odd)], rounds + 1);
        wave = and(spread([wave; 4], 1), even);
        if is_empty(or(and(even, start[0]), and(odd, start[1]))) {
            break;
        } else if is_empty(wave) {
            return Finding::Unreachable;
        }
    }
    let best = best_moves([xor(floor[0], even), xor(floor[1], odd)], flips, pair.order);

    let ([mut at, mut late], mut walked) = (start, [[Move::Up; 2]; SIDE * SIDE / 2]);
    for pair in &mut walked[..rounds] {
        for colour in 0..2 {
            let [_, down, left, right] = best[colour];
            let is_on = |tiles| usize::from(!is_empty(and(at, tiles)));
            pair[colour] = MOVES[is_on(or(down, right)) + 2 * is_on(or(left, right))];
            at = or(spread(best[colour].map(|tiles| and(at, tiles)), colour), take(&mut late));
        }
    }
    let last = 2 * rounds - 2 + 2 * colour(pair.start) - colour(pair.goal);
    moves.extend_from_slice(&walked.as_flattened()[colour(pair.start)..last]);
    pair.found()
}

/// For each colour and move, the tiles whose canonical route begins with it.
#[inline(always)]
fn best_moves(reached: Tiles, flips: Tiles, order: Order) -> [[Coloured; 4]; 2] {
    let mut best = [[Coloured::default(); 4]; 2];
    for colour in 0..2 {
        // The nearer neighbours of a tile of colour 1 are in its own round, and those of any other are not.
        let unwanted = if colour == 0 { flips[0] } else { flips[1].map(|word| !word) };
        let mut nearer = [Coloured::default(); 4];
        for (code, nearer) in nearer.iter_mut().enumerate() {
            // The reverse move brings each neighbour's bit onto the tile that would move to it.
            let beside = |tiles: Tiles| moved(tiles[1 - colour], 1 - colour, code ^ 1);
            *nearer = and(beside(reached), xor(beside(flips), unwanted));
        }
        let mut undecided = reached[colour];
        for step in order.moves() {
            let code = MOVES[..3].iter().position(|&other| other == step).unwrap_or(3);
            best[colour][code] = and(nearer[code], undecided);
            undecided = xor(undecided, best[colour][code]);
        }
    }
    best
}

/// Where a move takes tiles of one colour. The result has the other colour.
#[inline(always)]
fn moved([even_rows, odd_rows]: Coloured, colour: usize, code: usize) -> Coloured {
    // A step between an even column and the next one stays on the same bit.
    let (left, right) = (|word| (word & !FIRST_COLUMN) >> 1, |word| word << 1 & !FIRST_COLUMN);
    match (MOVES[code], colour) {
        (Move::Up, _) => [odd_rows, even_rows >> 8],
        (Move::Down, _) => [odd_rows << 8, even_rows],
        (Move::Left, 0) => [left(even_rows), odd_rows],
        (Move::Left, _) => [even_rows, left(odd_rows)],
        (_, 0) => [even_rows, right(odd_rows)],
        _ => [right(even_rows), odd_rows],
    }
}

/// Moves each of four sets of tiles by the move with its code, and joins the results.
#[inline(always)]
fn spread(by_code: [Coloured; 4], colour: usize) -> Coloured {
    let of = |code: usize| moved(by_code[code], colour, code);
    or(or(of(0), of(1)), or(of(2), of(3)))
}

#[inline(always)]
fn pack(floor: &Plane) -> Tiles {
    // Rows lie end to end, and a copy of fixed length can be read with no checks.
    let mut words = [0; 6];
    for (nth, word) in words.iter_mut().enumerate() {
        *word = floor.words().get(floor.origin() / 64 + nth).copied().unwrap_or(0);
    }
    // These are the even rows and the odd rows, each four to a word.
    let (mut rows, stride) = ([[0; 2]; 2], floor.stride().min(SIDE + 1));
    for nth in 0..SIDE / 2 {
        let first = 2 * nth * stride;
        let two_rows = funnel(words[first / 64], words[first / 64 + 1], first % 64);
        for (rows, bits) in rows.iter_mut().zip([two_rows, two_rows >> stride]) {
            rows[nth / 4] |= (bits & floor.row_mask(0)) << (nth % 4 * SIDE);
        }
    }
    let (even_rows, odd_rows) = (unzip_pair(rows[0][0], rows[0][1]), unzip_pair(rows[1][0], rows[1][1]));
    [[even_rows[0], odd_rows[1]], [even_rows[1], odd_rows[0]]]
}

#[inline(always)]
fn only(pos: Pos) -> Tiles {
    let bit = 1 << (pos.row / 2 * 8 + pos.col / 2);
    let of = |wanted: usize, row: usize| bit * u64::from((colour(pos) == wanted) & (pos.row % 2 == row));
    [[of(0, 0), of(0, 1)], [of(1, 0), of(1, 1)]]
}

#[inline(always)]
fn colour(pos: Pos) -> usize {
    (pos.row + pos.col) % 2
}

#[inline(always)]
fn and(a: Coloured, b: Coloured) -> Coloured {
    [a[0] & b[0], a[1] & b[1]]
}

#[inline(always)]
fn or(a: Coloured, b: Coloured) -> Coloured {
    [a[0] | b[0], a[1] | b[1]]
}

#[inline(always)]
fn xor(a: Coloured, b: Coloured) -> Coloured {
    [a[0] ^ b[0], a[1] ^ b[1]]
}

#[inline(always)]
fn is_empty(tiles: Coloured) -> bool {
    tiles[0] | tiles[1] == 0
}
