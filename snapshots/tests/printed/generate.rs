//! `maze generate`: its defaults, files and refusals, and that a seed decides everything.

use std::io::Read;

use crate::shell::Shell;

const RING: &str = "#####\n#####\n## ##\n#####\n#####\n";

fn run_each(shell: &mut Shell, flag_sets: &[&str]) {
    for flags in flag_sets {
        shell.run(&format!("maze generate {flags} --seed 1"));
    }
}

fn printed(flags: &str) -> String {
    let ran = Shell::new().run(&format!("maze generate {flags}"));
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""), "{flags}");
    ran.stdout
}

#[test]
fn each_kind_of_maze_has_a_format_that_keeps_its_ends() {
    let mut shell = Shell::new();
    shell.write("ring.txt", RING);
    run_each(
        &mut shell,
        &[
            "--count 1",
            "--size 4x6",
            "--size 1",
            "--size 5x7 --ends longest",
            "--size 4x4 --require unsolvable",
            "--algorithm rooms",
            "--mask ring.txt",
            "--shape hex --cells 2x3",
            "--shape triangle --cells 2x3",
            "--rings 2",
        ],
    );
    shell.snapshot("generate-defaults");
}

#[test]
fn several_mazes_and_files() {
    let mut shell = Shell::new();
    run_each(
        &mut shell,
        &[
            "--size 3x4 --count 2",
            "--size 3x4 --count 2 --format chars",
            "--cells 2x3 --count 2 --format ascii",
            "--cells 2x3 --solution",
            "--size 3x5 --ends random --format matrix --count 2",
            "--size 3x4 --count 2 --skip 8 -o maze-{}.CSV",
            "--size 3x4 --count 2 -o maze.csv",
            "--size 3x4 --count 2 -o maze.png",
            "--size 3x4 -o maze.jpg",
            "--size 3x4 -o maze.json --solution",
            "--shape hex --format box",
        ],
    );
    assert_eq!(shell.read("maze-10.CSV"), printed("--size 3x4 --seed 1 --skip 9 --format csv").as_bytes());
    assert_eq!(shell.path("").read_dir().unwrap().count(), 2);
    shell.snapshot("generate-files");
}

#[test]
fn flags_that_cannot_work() {
    let mut shell = Shell::new();
    run_each(
        &mut shell,
        &[
            "--size 0x5",
            "--size 40000x40000",
            "--size 99999999999999999999999x2",
            "--size ten",
            "--size 5x5 --cells 5x5",
            "--size 5x5 --shape hex",
            "--cells 5x5 --shape polar",
            "--rings 5 --shape hex",
            "--rings 0",
            "--cells 5x5 --algorithm cave",
            "--shape hex --algorithm cave",
            "--shape hex --algorithm eller",
            "--algorithm prims",
            "--braid 50",
            "--density 0.3",
            "--count 0",
            "--skip 18446744073709551615",
        ],
    );
    shell.snapshot("generate-mistakes");
}

#[test]
fn wishes_that_cannot_be_met() {
    let mut shell = Shell::new();
    run_each(
        &mut shell,
        &[
            "--min-steps 40 --max-steps 30",
            "--min-steps 100",
            "--max-steps 17",
            "--min-steps 41 --max-steps 41",
            "--require unsolvable --difficulty hard",
            "--cells 1x9 --difficulty hard",
            "--cells 3x3 --algorithm binary-tree --min-steps 6 --skip 4",
            "--size 2x2 --algorithm scatter --density 0 --require unique",
        ],
    );
    shell.snapshot("generate-wishes");
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let mut shell = Shell::new();
    shell.write("maze.txt", "kept");
    let ran = shell.run("maze generate --cells 2x2 --min-steps 3 --count 50 -o maze.txt");
    assert_eq!((ran.status, shell.read("maze.txt")), (2, b"kept".to_vec()));
}

#[test]
fn numbered_files_stop_at_the_first_failure_on_any_threads() {
    // A route this long turns up about once in the tries allowed.
    let files = |threads: u32| {
        let mut shell = Shell::new();
        let flags = "--cells 200x200 --algorithm sidewinder --min-steps 592 --count 4 --seed 1";
        let ran = shell.run(&format!("maze generate {flags} --threads {threads} -o {{}}.txt"));
        (ran.status, ran.stderr, shell.path("").read_dir().unwrap().count())
    };
    let (status, stderr, count) = files(1);
    assert!(
        status == 2 && count > 0 && stderr.starts_with(&format!("error: maze {}:", count + 1)),
        "{stderr}"
    );
    assert_eq!(files(3), (status, stderr, count));
}

#[test]
fn a_drawn_seed_is_said_and_makes_the_same_maze() {
    let [first, second] = [(); 2].map(|()| Shell::new().run("maze generate"));
    assert_ne!(first.stdout, second.stdout);
    let flag = first.stderr.strip_prefix("note: to repeat this run, add ").unwrap();
    assert_eq!(printed(flag.trim_end()), first.stdout);
}

#[test]
fn threads_and_skipping_change_no_maze() {
    for flags in ["--size 9x8", "--cells 5x5 --format json --ends random --min-steps 12"] {
        let run = |more: &str| printed(&format!("{flags} --seed 3 {more}"));
        let whole = run("--count 9000 --threads 1");
        assert!(run("--count 9000 --threads 7") == whole, "{flags}");
        assert!(run("--count 8999") + &run("--skip 8999") == whole, "{flags}");
    }
}

#[test]
fn mazes_too_large_to_buffer_are_joined_the_same_way() {
    let run = |more: &str| printed(&format!("--size 1500x1500 --format chars --seed 3 {more}"));
    let expected = format!("1500 1500\n{}1500 1500\n{}", run(""), run("--skip 1"));
    assert!(run("--count 2") == expected);
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let shell = Shell::new();
    let mut child = shell.command("maze generate --seed 1 --count 18446744073709551615").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let ran = child.wait_with_output().unwrap();
    assert_eq!((ran.status.code(), ran.stderr), (Some(0), Vec::new()));
}
