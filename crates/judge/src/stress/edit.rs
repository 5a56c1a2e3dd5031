//! The changes that make a case smaller or plainer.

use std::ops::Range;

use mazekit_level::Level;

use crate::Problem;
use crate::draft::{Draft, DraftTile};
use crate::problem::EndsRule;

/// The layers, the rows and the columns that are taken out.
pub(super) type Cut = [Range<usize>; 3];

/// What is done to a tile.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TileChange {
    /// It loses its wall, its cost and its item, and stops being an end unless it is the only one of its kind.
    Clear,
    Fill,
}

/// The case without some layers, rows and columns. An end that was in them moves to the next line.
pub(super) fn without(problem: &Problem, level: &Level, cut: &Cut) -> Option<Level> {
    let old = problem.draft_of(level);
    let size = [0, 1, 2].map(|axis| old.size[axis] - cut[axis].len());
    if size.contains(&0) {
        return None;
    }
    let mut new = Draft::from_fn(size, |place| {
        let was = |axis: usize| place[axis] + if place[axis] < cut[axis].start { 0 } else { cut[axis].len() };
        DraftTile { is_end: [false; 2], ..old.tiles[old.index([0, 1, 2].map(was))] }
    });
    for (kind, end) in (0..2).flat_map(|kind| old.ends(kind).map(move |end| (kind, end))) {
        let moved = |axis: usize| {
            let (at, cut, last) = (old.place(end)[axis], &cut[axis], size[axis] - 1);
            match () {
                () if problem.input.ends == EndsRule::Corners => kind * last,
                () if at < cut.start => at,
                () if at >= cut.end => at - cut.len(),
                () => cut.start.min(last.saturating_sub(usize::from(problem.promises.walled && axis > 0))),
            }
        };
        let index = new.index([0, 1, 2].map(moved));
        new.tiles[index] = DraftTile { is_end: new.tiles[index].is_end, ..old.tiles[end] };
        new.tiles[index].is_end[kind] = true;
    }
    Some(problem.without_rivals(problem.level_of(&new)?))
}

/// Each tile that a change would alter, with what it would become. An outer wall that is promised stays, and so
/// does an open end.
pub(super) fn changes(problem: &Problem, draft: &Draft, change: TileChange) -> Vec<(usize, DraftTile)> {
    let (plain, is_alone) = (problem.plain_tile(), [0, 1].map(|kind| draft.ends(kind).count() == 1));
    let changed = |(index, &tile): (usize, &DraftTile)| {
        let is_end = tile.is_end != [false; 2];
        let new = match change {
            _ if problem.promises.walled && draft.is_on_rim(index) => tile,
            TileChange::Clear if is_end && problem.promises.free_ends => tile,
            TileChange::Clear => {
                DraftTile { is_end: [0, 1].map(|kind| tile.is_end[kind] && is_alone[kind]), ..plain }
            }
            TileChange::Fill if is_end || problem.input.wall.is_none() => tile,
            TileChange::Fill => DraftTile { is_wall: true, ..plain },
        };
        (new != tile).then_some((index, new))
    };
    draft.tiles.iter().enumerate().filter_map(changed).collect()
}
