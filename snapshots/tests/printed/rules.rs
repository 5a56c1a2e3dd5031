//! Rules of movement, costs, layers and items: their answers, drawings, files and refusals.

use crate::shell::Shell;

const ROOM: &str = "S..#.\n.#...\n...#E\n";
const DUNGEON: &str = "a.S#T.\n#.A#~~\nT..#.E\n";
const TOWER: &str = "S.#\n###\n\n#..\n##.\n\n###\nE..\n";

/// Each rule with a maze that shows it.
const RULES: [(&str, &str); 14] = [
    ("--moves sides", ROOM),
    ("--moves king", ROOM),
    ("--moves king --corners clear", ROOM),
    ("--moves octile", "S....\n..#..\n....E\n"),
    ("--moves octile --corners one", ROOM),
    ("--moves knight", ROOM),
    ("--break 1", "S#.#.\n.#.#.\n.#..E\n"),
    ("--slide", "S...#\n.....\n.#...\n...E#\n"),
    ("--turn-cost 2.5 --facing U", ROOM),
    ("--weighted", "1 9 1\n2 inf 1\n2 2 1\n"),
    ("--weighted --moves octile", "1 9 1\n2 0.5 1\n2 2 1\n"),
    ("--keys a --portals T --cost ~=3", DUNGEON),
    ("--fire *", "S...E\n.###.\n.#*#.\n.#...\n"),
    ("--layers", TOWER),
];

#[test]
fn each_rule_is_answered_measured_and_drawn() {
    let mut shell = Shell::new();
    for (flags, maze) in RULES {
        shell.write("maze.txt", maze);
        shell.show("maze.txt");
        for command in
            ["solve --print json", "solve --print distances", "stats --print json", "draw --solution"]
        {
            shell.run(&format!("maze {command} {flags} maze.txt"));
        }
    }
    shell.snapshot("rules-each");
}

#[test]
fn styles_and_queries() {
    let mut shell = Shell::new();
    shell.write("tower.txt", TOWER);
    for style in ["path", "moves", "steps", "cost"] {
        shell.run(&format!("maze solve tower.txt --layers --moves octile --corners any --print {style}"));
    }
    shell.run("maze stats tower.txt --layers");
    shell.feed("maze solve tower.txt --layers --queries - --print json", "2 1 0 0 0 0\n0 0 0 0 1 1\n");
    shell.feed("maze solve --print cost", ROOM);
    shell.feed("maze solve --print distances", "2 3\n0 1 0\n0 1 0\n1 2\n1 0\n");
    shell.run("maze generate --rings 3 --seed 1 | maze solve --print distances");

    shell.write("shore.map", "type octile\nheight 2\nwidth 5\nmap\n..@WW\n...WW\n");
    shell.write(
        "shore.scen",
        "version 1\n0 shore.map 5 2 0 0 2 1 2.41421356\n0 shore.map 5 2 3 0 4 1 1.41421356\n",
    );
    shell.run("maze solve shore.map --queries shore.scen --moves octile --print cost");
    shell.feed("maze solve shore.map --queries - --moves king --print moves", "0 0 1 4\n");
    shell.snapshot("rules-styles");
}

#[test]
fn mazes_and_levels_in_one_stream_are_answered_in_order_on_any_threads() {
    let mut shell = Shell::new();
    let [plain, layered] = ["5x5", "2x3x3"]
        .map(|size| shell.run(&format!("maze generate --size {size} -f json --seed 1")).stdout);
    let answers = [&plain, &layered].map(|file| shell.feed("maze solve --print json", file).stdout);
    let stream = [&plain, &layered, &layered, &plain].map(String::as_str).concat().repeat(1500);
    let expected = [0, 1, 1, 0].map(|nth| answers[nth].as_str()).concat().repeat(1500);
    for threads in [1, 3] {
        assert!(
            shell.feed(&format!("maze solve --print json --threads {threads}"), &stream).stdout == expected
        );
    }
}

#[test]
fn layers_are_generated_saved_and_read_back() {
    let mut shell = Shell::new();
    for flags in ["", "-f chars --count 2", "-f json", "--solution"] {
        shell.run(&format!("maze generate --size 2x3x5 --seed 1 {flags}"));
        shell.run(&format!("maze generate --cells 2x2x3 --seed 1 {flags}"));
    }
    shell.run("maze generate --size 2x3x5 --seed 1 -o tower.npy");
    shell.run("maze solve tower.npy --layers --print moves");
    shell.run("maze generate --size 2x3x5 --seed 1 | maze solve --layers --print moves");
    shell.run("maze generate --cells 2x2x3 --seed 1 | maze solve --print moves");
    shell.feed("maze convert --keys a --portals T --cost ~=0.5", DUNGEON);
    shell.snapshot("rules-layers");
}

#[test]
fn what_has_no_meaning_is_refused_by_name_or_place() {
    let mut shell = Shell::new();
    shell.write("room.txt", ROOM);
    for flags in [
        "--corners any",
        "--facing U",
        "--slide --moves knight",
        "--slide --break 1",
        "--turn-cost 1 --moves king",
        "--turn-cost -1",
        "--cost ~",
        "--cost .=1e16",
        "--break 999999999",
        "--keys A",
        "--portals E",
        "--weighted",
        "--start 0,0,0",
        "--judge hj43 --slide",
    ] {
        assert_eq!(shell.run(&format!("maze solve room.txt {flags}")).status, 2, "{flags}");
    }
    shell.feed("maze solve room.txt --queries - --print distances", "0 0 0 1\n");
    shell.feed("maze solve --weighted", "1 -2 1\n1 1 1\n");
    shell.feed("maze solve --layers", "S.\n##\n\n.E\n");
    shell.feed("maze solve --slide --fire *", "S.E*\n");
    shell.feed("maze convert --cost ~=2 -f csv", "S~E\n");
    shell.run("maze generate --size 40x40 --seed 1 | maze solve --cost 0=1e15");
    shell.run("maze generate --cells 3x3 --seed 1 | maze solve --moves king");
    shell.run("maze generate --cells 3x3 --shape hex --seed 1 | maze stats --slide");
    shell.run("maze draw room.txt --moves king -o search.gif");
    shell.run("maze generate --cells 2x3x3 --shape hex");
    shell.run("maze generate --cells 2x3x3 --seed 1 -f box");
    shell.run("maze dataset --cells 2x3x3 --count 1 -o towers");
    shell.snapshot("rules-mistakes");
}
