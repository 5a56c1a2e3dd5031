//! Joins layers that are each a perfect maze into one perfect maze.
//!
//! A depth-first search from the start follows a layer's drafted corridors for a while, then takes stairs
//! and follows those of another. It opens a place only if that makes no loop, so the result is a tree, and
//! each layer ends up as pieces of its draft that are joined through other layers.
//!
//! Among tiles any floor over floor is a passage. So the cells of every other layer are moved a tile down and
//! right, where they lie over the posts of the layers beside them, and only corridors that cross can touch.

use mazekit_grid::{Grid, Move, Pos};

use super::stack::{FIRST_STAIRS, LayerStack, Way};
use crate::random::RandomStream;

/// Stairs are due this many times on the way between a layer's corners, so that even a small level has
/// several.
const STAIRS_PER_CROSSING: usize = 3;
/// Among tiles they are due more often, because most of them would make a loop and are never built.
const STAIRS_PER_TILE_CROSSING: usize = 6;
/// In a large layer they are due after this many steps. Pieces of that length still show their algorithm.
const LONGEST_RUN: usize = 16;

/// The kinds of step. One is taken only when none of an earlier kind is left.
#[derive(Clone, Copy)]
enum StepRank {
    /// Along the draft until stairs are due, and then those stairs.
    Planned,
    /// Along the draft although stairs are due, which fills what they have left behind.
    Overdue,
    /// Into a tile that the draft has as wall, which fills what crossing corridors have cut off.
    Undrafted,
    EarlyStairs,
    /// Into a post, which spoils the pattern. Only very thin levels need this to reach their goal.
    Post,
}

/// Drafts a layer of tiles from a maze with a cell for every other tile.
pub(super) fn spread_over_tiles(cells: &Grid, layer: usize, draft: &mut LayerStack) {
    let shift = layer % 2;
    for pos in draft.positions().filter(|pos| pos.row >= shift && pos.col >= shift) {
        let (row, col) = (pos.row - shift, pos.col - shift);
        let is_open = |side| cells.step(Pos::new(row / 2, col / 2), side).is_some();
        let is_floor = match (row % 2, col % 2) {
            (0, 0) => true,
            (0, _) => is_open(Move::Right),
            (_, 0) => is_open(Move::Down),
            _ => false,
        };
        if is_floor {
            draft.make_floor(draft.place(layer, pos));
        }
    }
}

/// A tree from the first place to the last. Now and then the tiles shut the last one out, and there is none.
/// Unless it `follows_draft`, every step is as likely as any other.
pub(super) fn join(draft: &LayerStack, follows_draft: bool, stream: &mut RandomStream) -> Option<LayerStack> {
    let (mut tree, goal) = (draft.emptied(), draft.len() - 1);
    let stairs = if draft.is_tiles { STAIRS_PER_TILE_CROSSING } else { STAIRS_PER_CROSSING };
    let full_run = ((draft.size[1] + draft.size[2]) / stairs).clamp(1, LONGEST_RUN) as u8;
    // Each step waits with its place, and with that place's steps since the last stairs.
    let mut waiting: [Vec<(u32, Way, u8)>; StepRank::Post as usize + 1] = Default::default();
    let (mut place, mut run, mut ways) = (0, 0, Vec::new());
    tree.make_floor(place);
    loop {
        ways.clear();
        ways.extend(tree.neighbours(place).filter(|&(_, next)| !tree.is_floor(next)));
        stream.shuffle(&mut ways);
        for &(way, next) in &ways {
            // A second tile beside the goal would shut it out, so the first one opens it.
            if draft.is_tiles && next == goal {
                tree.open(place, way);
            }
            let rank =
                if follows_draft { rank(draft, place, way, run >= full_run) } else { StepRank::Planned };
            waiting[rank as usize].push((place as u32, way, run));
        }
        let usable = waiting.len() - usize::from(tree.is_floor(goal));
        let mut steps = waiting[..usable].iter_mut().flat_map(|steps| std::iter::from_fn(|| steps.pop()));
        let step = steps.find(|&(from, way, _)| makes_no_loop(&tree, tree.neighbour(from as usize, way)));
        let Some((from, way, before)) = step else { return tree.is_floor(goal).then_some(tree) };
        tree.open(from as usize, way);
        place = tree.neighbour(from as usize, way);
        run = if way >= FIRST_STAIRS { 0 } else { before.saturating_add(1) };
    }
}

fn rank(draft: &LayerStack, from: usize, way: Way, are_stairs_due: bool) -> StepRank {
    match way {
        _ if draft.is_tiles && is_post(draft, draft.neighbour(from, way)) => StepRank::Post,
        FIRST_STAIRS.. if are_stairs_due => StepRank::Planned,
        FIRST_STAIRS.. => StepRank::EarlyStairs,
        _ if !draft.is_open(from, way) => StepRank::Undrafted,
        _ if are_stairs_due => StepRank::Overdue,
        _ => StepRank::Planned,
    }
}

fn is_post(draft: &LayerStack, place: usize) -> bool {
    let [_, rows, cols] = draft.size;
    let (layer, row, col) = (place / cols / rows, place / cols % rows, place % cols);
    (layer + row) % 2 == 1 && (layer + col) % 2 == 1
}

/// Whether a place beside the tree can be added to it.
fn makes_no_loop(tree: &LayerStack, place: usize) -> bool {
    !tree.is_floor(place) && tree.exits(place).nth(1).is_none()
}
