//! Joins the pieces of a mask with bridges that are as little like strokes as may be.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use mazekit_grid::{Layout, Pos, TileGrid};

use super::pieces::{Pieces, index, neighbours};
use crate::disjoint_sets::DisjointSets;

/// A level bridge counts as one place longer for so many rows above the feet of its letters, up to this many places.
/// A line along the feet changes them least.
const ROWS_FOR_A_PLACE: usize = 3;
const MOST_PENALTY: usize = 3;
/// A piece is a dot or an accent if the largest is over this many times its size.
const DOTS_IN_A_LETTER: usize = 5;

/// A way to join two pieces.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bridge {
    /// The two places in its middle, from each of which it leads back to one piece.
    middle: [Pos; 2],
    length: usize,
    /// Whether its ends are farther apart along the rows than down them.
    is_level: bool,
}

/// Joins all the pieces with short bridges that are one place wide.
pub(super) fn join(mask: &mut TileGrid, layout: Layout) {
    let (pieces, at) = (Pieces::of(mask, layout), |pos| index(layout, pos));
    // For each place: its distance from the nearest piece, its first step towards that, and where it lands.
    let mut ways = vec![None::<(usize, Pos, Pos)>; layout.place_count()];
    let mut queue = VecDeque::from_iter(layout.positions().filter(|&pos| mask.is_floor(pos)));
    queue.iter().for_each(|&pos| ways[at(pos)] = Some((0, pos, pos)));
    let last_rows = BTreeMap::from_iter(queue.iter().map(|&pos| (pieces.number(pos), pos.row)));
    let mut sizes = BTreeMap::<u32, usize>::new();
    queue.iter().for_each(|&pos| *sizes.entry(pieces.number(pos)).or_default() += 1);
    let mut between = BTreeMap::<[u32; 2], Vec<Bridge>>::new();
    while let Some(pos) = queue.pop_front() {
        let Some((distance, _, own)) = ways[at(pos)] else { continue };
        for next in neighbours(layout, pos).flatten() {
            match ways[at(next)] {
                None => {
                    ways[at(next)] = Some((distance + 1, pos, own));
                    queue.push_back(next);
                }
                Some((more, _, other)) if pieces.number(own) != pieces.number(other) => {
                    let is_level = own.col.abs_diff(other.col) > own.row.abs_diff(other.row);
                    let bridge =
                        Bridge { middle: [pos.min(next), pos.max(next)], length: distance + more, is_level };
                    let [one, other] = [own, other].map(|end| pieces.number(end));
                    between.entry([one.min(other), one.max(other)]).or_default().push(bridge);
                }
                Some(_) => {}
            }
        }
    }
    let mut bridges = Vec::from_iter(between.into_iter().map(|(pair, choices)| {
        let bridge = least_seen(choices);
        let height = last_rows[&pair[0]].max(last_rows[&pair[1]]).saturating_sub(bridge.middle[0].row);
        (
            bridge.length + if bridge.is_level { (height / ROWS_FOR_A_PLACE).min(MOST_PENALTY) } else { 0 },
            bridge,
            pair,
        )
    }));
    bridges.sort_unstable();
    // A dot is part of one letter. Its other bridges would look like strokes, and so are a last resort.
    let largest = sizes.values().copied().max().unwrap_or(0);
    let mut bridged = BTreeSet::new();
    let (first, last): (Vec<_>, Vec<_>) = bridges.into_iter().partition(|(.., pair)| {
        let dots = pair.iter().filter(|&piece| DOTS_IN_A_LETTER * sizes[piece] < largest);
        dots.filter(|&&dot| !bridged.insert(dot)).count() == 0
    });
    let mut joined = DisjointSets::new(layout.place_count() + 1);
    let needed =
        first.into_iter().chain(last).filter(|(.., pair)| joined.merge(pair[0] as usize, pair[1] as usize));
    for (_, bridge, _) in needed {
        for mut pos in bridge.middle {
            while let Some((1.., back, _)) = ways[at(pos)] {
                mask.set_wall(pos, false);
                pos = back;
            }
        }
    }
}

/// Of the bridges between two pieces, the one that is least likely to be read as a stroke. Between two letters that
/// is a low one, even if it is a little longer. Under a dot or an accent it is one in the middle.
fn least_seen(mut choices: Vec<Bridge>) -> Bridge {
    choices.sort_unstable();
    choices.dedup();
    let least = choices.iter().map(|bridge| bridge.length).min().unwrap_or(0);
    let shortest = Vec::from_iter(choices.iter().copied().filter(|bridge| bridge.length == least));
    let middle = shortest[shortest.len() / 2];
    let lowest = choices.into_iter().rfind(|bridge| bridge.is_level && bridge.length <= least + 1);
    lowest.filter(|_| middle.is_level).unwrap_or(middle)
}
