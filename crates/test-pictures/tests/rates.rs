//! The first seeds of each kind are read right. `cargo xtask bench pictures` counts many more.

use mazekit_test_pictures::{Kind, Verdict};

#[test]
fn the_first_pictures_of_each_kind_are_read_right() {
    for (kind, name) in Kind::ALL {
        let count = if name.ends_with("photo") { 2 } else { 12 };
        for (seed, verdict) in kind.verdicts(0..count).into_iter().enumerate() {
            assert_eq!(verdict, Verdict::Right, "{name}, seed {seed}");
        }
    }
}

/// Each has a colour or a shape that is easily taken for something else.
#[test]
fn pictures_that_are_easily_misread() {
    let hard: [(Kind, &[u64]); 6] = [
        // Corridors along the edge, a black rim round white corridors, and a tilted piece of wall.
        (Kind::CleanTiles, &[149, 196, 60, 340]),
        // A red mark among faint, dark red lines.
        (Kind::Rescaled, &[26, 55]),
        // Coloured walls on coloured floor, and marks of the walls' hue.
        (Kind::Jpeg, &[3, 23, 57, 99, 129, 192]),
        // A thin route of the walls' hue, a dark mark on a pale route, and a route that fills thin-walled cells.
        (Kind::DrawnRoute, &[33, 50, 155, 299, 450, 459, 543]),
        // An end in a ring that nearly fills its corridor.
        (Kind::PrintedPhoto, &[32, 54]),
        // Blurred tiles with no outer wall.
        (Kind::Blurred, &[48, 571]),
    ];
    for (kind, seeds) in hard {
        seeds
            .iter()
            .for_each(|&seed| assert_eq!(kind.sample(seed).verdict(), Verdict::Right, "{kind:?} {seed}"));
    }
}
