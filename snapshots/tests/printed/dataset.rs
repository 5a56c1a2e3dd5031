//! `maze dataset`.

use std::fs;
use std::time::Duration;

use crate::shell::Shell;

fn names(shell: &Shell, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(shell.path(folder)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn summaries() {
    let mut shell = Shell::new();
    shell.run("maze dataset --count 200 --seed 1 -o plain");
    shell.run(
        "maze dataset --size 7x8 -n 100 --seed 1 --split train=80,validation=10,test=10 -f NPZ -o arrays",
    );
    shell.run("maze dataset --cells 4x4 --count 1 --seed 1 --format tokens -o one");
    shell.run("maze dataset --cells 3x3 --algorithm wilson --count 150 --seed 1 --shard 1/2 -o part");
    shell.snapshot("dataset_summaries");
}

#[test]
fn the_manifest_records_every_flag() {
    let mut shell = Shell::new();
    shell.write("outline.txt", "####\n####\n##..\n##..\n");
    for (name, flags) in [
        (
            "cells",
            "--cells 8x8 --mask outline.txt --algorithm prim --braid 0.25 --ends longest --difficulty hard",
        ),
        (
            "tiles",
            "--size 9x9 --algorithm scatter --density 0.3 --require unique --min-steps 16 --max-steps 30",
        ),
        ("closed", "--require unsolvable --skip 5 --shard 1/2"),
    ] {
        let ran =
            shell.run(&format!("maze dataset {flags} --count 4 --seed 9 --split all -f jsonl -o {name}"));
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        for file in names(&shell, name) {
            shell.show(&format!("{name}/{file}"));
        }
    }
    shell.snapshot("dataset_manifests");
}

#[test]
fn refusals() {
    let mut shell = Shell::new();
    shell.write("file", "");
    for flags in [
        "--columns distance --format tokens",
        "--columns route",
        "--split train=0.9,test=0.2",
        "--split train=0.5,Train=0.5",
        "--split train=1,test=0",
        "--split ../up=1",
        "--split 0.9",
        "--shard 4/4",
        "--shape hex",
        "--size 9x9 --format tokens",
        "--cells 9000x9000",
        "--skip 18446744073709551615",
        "--cells 2x2",
        "--cells 3x3 --algorithm binary-tree",
        "--cells 4x4 --min-steps 99",
    ] {
        shell.run(&format!("maze dataset --count 20 --seed 1 -o out {flags}"));
    }
    shell.run("maze dataset --count 20 --shard 0/4 -o out");
    shell.run("maze dataset --count 20 --seed 1 -o -");
    shell.run("maze dataset --count 20 --seed 1 -o file");
    assert_eq!(names(&shell, "out"), [""; 0]);
    shell.snapshot("dataset_refusals");
}

#[test]
fn replacing() {
    let mut shell = Shell::new();
    for flags in [
        "--seed 1 --shard 0/2",
        "--seed 1 --shard 0/2",
        "--seed 2 --shard 1/2",
        "--seed 2 --shard 1/2 --force",
        "--seed 2 --shard 0/2 --force",
    ] {
        shell.run(&format!("maze dataset --count 100 -o out {flags}"));
    }
    shell.snapshot("dataset_replacing");
}

#[test]
fn a_killed_run_leaves_nothing_in_sight_and_can_be_made_again() {
    let mut shell = Shell::new();
    let mut run = shell.command("maze dataset --count 1000000000 --seed 1 -f jsonl -o out").spawn().unwrap();
    while !shell.path("out").exists() && run.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(5));
    }
    std::thread::sleep(Duration::from_millis(200));
    assert!(run.try_wait().unwrap().is_none());
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(names(&shell, "out").iter().all(|name| name.starts_with('.')));
    assert_eq!(shell.run("maze dataset --count 10 --seed 1 -f jsonl -o out").status, 0);
}
