//! What happens when memory is short.

use crate::Scratch;

/// Room for the program, but not for a large maze.
const CAP: &str = "ulimit -v 200000";

#[test]
fn a_picture_that_is_too_large_is_refused_before_its_maze_is_made() {
    let scratch = Scratch::new();
    for (flags, cause) in [
        ("-o m.png", "too large to make"),
        ("-n 2 -o 'm-{}.png'", "too large to make"),
        ("--difficulty hard -f png", "too large to make"),
        ("--scale 2 -o m.gif", "too large to make"),
        ("-o m.pdf", "too large to print"),
    ] {
        let error = scratch.refused(&format!("{CAP}; maze generate --cells 30000 --seed 1 {flags}"));
        assert!(error.contains(cause), "{flags}: {error}");
    }
    assert_eq!(scratch.contents(".").len(), 0);
}
