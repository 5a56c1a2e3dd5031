//! `maze stats`: both styles, for each kind of maze.

use crate::shell::Shell;

const CLASSIC: &str = "5 5\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n";
const PARTED: &str = "2 3\n0 1 0\n0 1 0\n";
const DRAWING: &str = "+  +--+--+\n|        |\n+  +--+  +\n|     |  |\n+--+--+  +\n";

#[test]
fn styles() {
    let mut shell = Shell::new();
    shell.write("parted.txt", PARTED);
    shell.write("drawing.txt", DRAWING);
    shell.feed("maze stats", CLASSIC);
    shell.run("maze stats parted.txt drawing.txt");
    shell.feed("maze stats --print json", format!("{CLASSIC}{PARTED}"));
    shell.run("maze stats drawing.txt --print json --start 1,1 --start 0,0");
    shell.run("maze generate --shape hex --cells 4x5 --seed 1 | maze stats");
    shell.run("maze generate --rings 4 --braid 1 --seed 1 | maze stats");
    shell.snapshot("stats-styles");
}

#[test]
fn a_count_past_128_bits_is_a_string_of_all_its_digits() {
    let empty = format!("101 101\n{}", format!("{}\n", "0".repeat(101)).repeat(101));
    let printed = Shell::new().feed("maze stats --print json", empty).stdout;
    let stats: serde_json::Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(stats["shortest_routes"], "90548514656103281165404177077484163874504589675413336841320");
}

#[test]
fn mazes_before_a_bad_one_are_still_measured() {
    let mut shell = Shell::new();
    shell.feed("maze stats --print json", format!("{PARTED}2 2\n0 0\n0\n"));
    shell.snapshot("stats-mistakes");
}
