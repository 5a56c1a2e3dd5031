//! Makes a trail of moves that each lead one step on. That can take as long as finding them did.

use mazekit_grid::Move::{self, *};
use mazekit_level::{Cost, Spot, Trail};

/// Each move's offset, by its letter. A lookup is several times quicker than a branch on the move.
static OFFSETS: [[i8; 3]; 256] = {
    #[rustfmt::skip]
    let moves = [
        Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight, LayerBefore, LayerAfter,
        Knight1, Knight2, Knight3, Knight4, Knight5, Knight6, Knight7, Knight8,
    ];
    let (mut table, mut nth) = ([[0; 3]; 256], 0);
    while nth < moves.len() {
        if let Some([layers, rows, cols]) = moves[nth].offset() {
            table[moves[nth] as usize] = [layers as i8, rows as i8, cols as i8];
        }
        nth += 1;
    }
    table
};

/// The trail of legal moves among squares.
pub(crate) fn among_squares(start: Spot, moves: Vec<Move>, cost: Cost) -> Trail {
    by_steps(start, moves, cost, |Spot { layer, row, col }, step| {
        let [layers, rows, cols] = OFFSETS[step as usize].map(isize::from);
        Spot::new(
            layer.wrapping_add_signed(layers),
            row.wrapping_add_signed(rows),
            col.wrapping_add_signed(cols),
        )
    })
}

/// The trail of legal moves, where `next` says how each leads on.
#[inline]
pub(crate) fn by_steps(
    start: Spot,
    moves: Vec<Move>,
    cost: Cost,
    next: impl Fn(Spot, Move) -> Spot,
) -> Trail {
    let (mut trail, mut spot) = (Trail::default(), start);
    trail.spots.reserve_exact(moves.len() + 1);
    trail.spots.push(start);
    trail.spots.extend(moves.iter().map(move |&step| {
        spot = next(spot, step);
        spot
    }));
    (trail.moves, trail.cost) = (moves, cost);
    trail
}
