//! Notices a mask that its mazes fill only in part.

use mazekit_wishes::Series;

/// A mask may lose this share of itself, as stray specks, with no note.
const UNNOTED_LOSS: f64 = 0.02;

/// What to tell the user if the mazes of a series leave out part of its mask.
pub fn mask_note(series: &Series) -> Option<String> {
    let percent = 100.0 * series.generator().mask_left_out().ok().filter(|&share| share > UNNOTED_LOSS)?;
    Some(format!(
        "the mask is in pieces at this size; the maze fills the largest and leaves out {percent:.0}%"
    ))
}
