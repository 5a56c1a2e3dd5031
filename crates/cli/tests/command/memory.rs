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

#[test]
fn running_out_of_memory_is_a_failure_like_any_other_and_harms_no_file() {
    let scratch = Scratch::new();
    scratch.quiet("echo old > kept");
    let before = scratch.contents(".");
    for (command, cause) in [
        ("generate --seed 1 --cells 20000 --algorithm kruskal -o kept", "error: out of memory"),
        ("generate --seed 1 --size 1073741824x1 -o kept", "error: out of memory"),
        // Nothing asks ahead for these.
        ("generate --seed 1 --size 1x1073741824 --algorithm eller -o kept", "memory"),
        ("solve /dev/zero", "memory"),
        ("stats /dev/zero -o kept", "memory"),
    ] {
        let error = scratch.refused(&format!("{CAP}; maze {command}"));
        assert!(error.contains(cause), "{command}: {error}");
        assert_eq!(scratch.contents("."), before, "{command}");
    }
}

#[test]
fn a_checker_out_of_memory_does_not_blame_the_answer() {
    assert_eq!(
        Scratch::new().run(&format!("{CAP}; maze judge check hj43 /dev/zero /dev/null")).status,
        Some(3)
    );
}
