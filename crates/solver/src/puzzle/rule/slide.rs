//! Sliding: a move runs on for as long as the other rules let it.

use super::Walker;

/// Where a move stops, if it can begin. One that portals lead round and round is no move.
pub(super) fn slide(from: Walker, mut advance: impl FnMut(Walker) -> Option<Walker>) -> Option<Walker> {
    let mut walker = advance(from)?;
    // No two places lead to the same one, so an endless slide has to come back to where it began.
    while walker.place != from.place {
        match advance(walker) {
            Some(next) => walker = next,
            None => return Some(walker),
        }
    }
    None
}
