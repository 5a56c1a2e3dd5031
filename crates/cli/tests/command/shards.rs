//! What the shards of a dataset say about an empty split.

use crate::Scratch;

/// What each of four shards says, in turn.
fn warnings(flags: &str) -> Vec<String> {
    let scratch = Scratch::new();
    let run = |nth| scratch.run(&format!("maze dataset --cells 6 --seed 1 {flags} --shard {nth}/4 -o parts"));
    (0..4).map(run).inspect(|ended| assert_eq!(ended.status, Some(0))).map(|ended| ended.stderr).collect()
}

#[test]
fn shards_warn_of_a_split_that_is_empty_in_all_of_them() {
    let warnings = warnings("--count 8 --split train=0.9999,test=0.0001");
    assert!(warnings[0].contains("the split test yet, and the other shards may add none"), "{warnings:?}");
    assert_eq!(warnings[3], "warning: no maze fell in the split test; raise --count or its share\n");
}

#[test]
fn shards_do_not_warn_of_a_split_that_another_has_filled() {
    // Each shard has one row, so its other split is empty.
    let warnings = warnings("--count 4 --split a=0.5,b=0.5");
    assert_eq!(warnings[3], "");
}

#[test]
fn a_shard_does_not_warn_of_a_split_that_the_others_will_fill() {
    let ended = Scratch::new().quiet("maze dataset --cells 6 --seed 1 --count 100 --shard 0/100 -o part");
    assert!(ended.contains("0 rows"), "{ended}");
}
