//! Chooses which of a text's lists are its mazes.

use mazekit_error::Message;

use super::lists::{List, names_a_maze};
use crate::error::Cause;
use crate::settings::PICK;
use crate::text::OffsetCause;

/// What a list turns out to hold when it is read as a maze.
pub(super) struct Contents {
    pub(super) has_walls: bool,
}

/// The list that is named by `pick` or is the likeliest maze, and with it every other list of that name,
/// since a file of test cases repeats one key. The second result has the lists that are left.
///
/// `try_read` gives nothing for a list that is no grid of tiles.
pub(super) fn choose(
    lists: Vec<List>,
    pick: Option<&str>,
    mut try_read: impl FnMut(&List) -> Option<Contents>,
) -> Result<(Vec<List>, Vec<List>), OffsetCause> {
    // Pairs are more often a route, a size or the four directions than a maze.
    let merits = |list: &List| [list.is_wide(), names_a_maze(&list.name) && list.rows > 0];
    let wanted = lists.iter().filter(|list| pick.is_none_or(|pick| list.name == pick.to_lowercase()));
    let Some(best) = wanted.rev().max_by_key(|list| (merits(list), list.tiles)).cloned() else {
        return Err(match pick.filter(|_| !lists.is_empty()) {
            Some(_) => (
                0,
                Cause::bad_setting(
                    Message::from(PICK) + format!(" names no list: there is {}", names(&lists)),
                ),
            ),
            None => (0, "found no list of rows".into()),
        });
    };
    let is_sibling = |list: &List| {
        list.name == best.name && list.rows > 0 && best.rows > 0 && list.is_wide() == best.is_wide()
    };
    let (mazes, others): (Vec<_>, Vec<_>) =
        lists.into_iter().partition(|list| list.span == best.span || is_sibling(list));
    let mut is_rival = |list: &&List| {
        let is_outdone =
            merits(list) != merits(&best) && (0..2).all(|nth| merits(list)[nth] <= merits(&best)[nth]);
        // A table of the maze's size with no wall in it is there to note what has been visited.
        let is_table = |contents: Contents| !contents.has_walls && list.tiles == best.tiles;
        !is_outdone && try_read(list).map_or(merits(list) == [true; 2], |contents| !is_table(contents))
    };
    match others.iter().filter(|_| pick.is_none()).find(&mut is_rival) {
        Some(rival) => {
            let both = names(&[best, rival.clone()]).replace(", ", " and ");
            let doubt = Message::from(format!("both {both} could be the maze: name one with ")) + PICK;
            Err((rival.span.start, Cause::ambiguous(doubt)))
        }
        None => Ok((mazes, others)),
    }
}

/// The first few different names, for a message.
fn names(lists: &[List]) -> String {
    let mut names =
        Vec::from_iter(lists.iter().take(20).map(|list| format!("`{}`", list.name.escape_debug())));
    names.dedup();
    names.join(", ")
}
