//! `maze convert`: how the format is chosen, and what each keeps.

use crate::shell::Shell;

const DRAWING: &str = "+  +--+--+\n|        |\n+  +--+  +\n|     |  |\n+--+--+  +\n";
const TWO_CASES: &str = "2 3\n0 1 0\n0 0 0\n2 2\n0 0\n1 0\n";

#[test]
fn formats() {
    let mut shell = Shell::new();
    shell.write("drawing.txt", DRAWING);
    shell.run("maze convert drawing.txt");
    for format in ["matrix", "chars", "csv", "json", "ascii", "movingai", "micromouse"] {
        shell.run(&format!("maze convert drawing.txt --format {format}"));
    }
    shell.feed("maze convert", "#S#\n#.E\n");
    shell.feed("maze convert --format matrix", "#S#\n#.E\n");
    shell.feed("maze convert", "");
    shell.snapshot("convert-formats");
}

#[test]
fn several_mazes() {
    let mut shell = Shell::new();
    shell.write("cases.in", TWO_CASES);
    shell.run("maze convert cases.in --format chars");
    shell.run("maze convert cases.in -o cases.csv");
    shell.run("maze convert cases.in -o case-{}.csv");
    shell.run("maze solve case-1.csv case-2.csv --print moves");
    assert!(!shell.path("cases.csv").exists());
    shell.snapshot("convert-several");
}

#[test]
fn a_file_can_replace_itself_unless_it_is_bad() {
    let mut shell = Shell::new();
    shell.write("cases.txt", TWO_CASES);
    shell.run("maze convert cases.txt --format json -o cases.txt");
    assert_eq!(shell.run("maze convert cases.txt").stdout, TWO_CASES);

    let cut_short = &TWO_CASES[..TWO_CASES.len() - 2];
    shell.write("cases.txt", cut_short);
    assert_eq!(shell.run("maze convert cases.txt --format json -o cases.txt").status, 2);
    assert_eq!(shell.read("cases.txt"), cut_short.as_bytes());
}
