//! `maze solve`: every style, its flags, and how it streams.

use std::io::{BufRead, BufReader, Read, Write};

use crate::shell::Shell;

const CLASSIC: &str = "5 5\n0 1 0 0 0\n0 1 1 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n";
const NO_ROUTES: &str = "2 2\n0 1\n1 0\n2 2\n1 0\n0 0\n2 2\n0 0\n0 1\n1 1\n0\n";

#[test]
fn styles() {
    let mut shell = Shell::new();
    shell.write("classic.txt", CLASSIC);
    shell.write("no-routes.txt", NO_ROUTES);
    shell.feed("maze solve", CLASSIC);
    for style in ["path", "moves", "steps", "json"] {
        shell.run(&format!("maze solve classic.txt no-routes.txt --print {style}"));
    }
    shell.snapshot("solve-styles");
}

#[test]
fn json_lines_are_json() {
    let printed = Shell::new().feed("maze solve --print json", format!("{CLASSIC}{NO_ROUTES}")).stdout;
    let answers: Vec<serde_json::Value> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let steps: Vec<_> = answers.iter().map(|answer| answer["steps"].as_u64()).collect();
    assert_eq!(steps, [Some(8), None, None, None, Some(0)]);
    assert_eq!(answers[0]["path"][8], serde_json::json!([4, 4]));
}

#[test]
fn order_and_ends() {
    let mut shell = Shell::new();
    shell.write("room.txt", "3 3\n0 0 0\n0 0 0\n0 0 0\n");
    for flags in ["", "--order RDLU", "--order rdlu", "--start 2,2 --goal 0,0", "--start 0,0 --start 2,1"] {
        shell.run(format!("maze solve room.txt --print moves {flags}").trim_end());
    }
    for mistake in ["--order UDL", "--order UUDL", "--start 3,0", "--print all", "--threads 0"] {
        shell.run(&format!("maze solve room.txt {mistake}"));
    }
    shell.snapshot("solve-flags");
}

#[test]
fn ties_break_alike_in_streams_and_on_larger_grids() {
    let room =
        |rows: usize, cols: usize| format!("{rows} {cols}\n") + &("0".repeat(cols) + "\n").repeat(rows);
    let mut shell = Shell::new();
    shell.write("stream.txt", (2..=10).map(|cols| room(3, cols)).collect::<String>());
    shell.write("hall.txt", room(12, 20));
    for file in ["stream.txt", "hall.txt"] {
        for order in ["UDLR", "RDLU"] {
            shell.run(&format!("maze solve {file} --print moves --order {order}"));
        }
    }
    shell.snapshot("solve-ties");
}

#[test]
fn queries() {
    let mut shell = Shell::new();
    shell.write("classic.txt", CLASSIC);
    shell.write("several.txt", NO_ROUTES);
    shell.write("pairs.txt", "0 0 4 4\n4 2 0 2\n2 2 2 2\n0 1 0 0\n");
    for style in ["moves", "steps", "json"] {
        shell.run(&format!("maze solve classic.txt --queries pairs.txt --print {style}"));
    }
    shell.feed("maze solve classic.txt --queries -", "2 0 2 1\n");
    for mistake in ["several.txt", "classic.txt classic.txt", "classic.txt --start 0,0"] {
        shell.run(&format!("maze solve --queries pairs.txt {mistake}"));
    }
    shell.run("maze solve --queries -");
    shell.snapshot("solve-queries");
}

#[test]
fn timings_are_one_line_at_the_end() {
    let ran = Shell::new().feed("maze solve --timings --print steps", CLASSIC);
    let shape = ran.stderr.split(|symbol: char| symbol.is_ascii_digit()).collect::<String>();
    assert_eq!((ran.stdout.as_str(), shape.as_str()), ("8\n", "read . ms, solve . ms, write . ms\n"));
}

/// Corridors of every length up to 400, so that each answer tells its place in the stream.
fn corridors(count: usize) -> (String, String) {
    let lengths = (1..=400).cycle().take(count);
    let cases = lengths.clone().map(|length| format!("1 {length}\n{}\n", "0 ".repeat(length)));
    (cases.collect(), lengths.map(|length| format!("{}\n", length - 1)).collect())
}

#[test]
fn any_number_of_threads_answers_in_order_up_to_a_fault() {
    let (cases, answers) = corridors(5000);
    let mut shell = Shell::new();
    shell.write("cases.txt", cases + "2 2\n0 0\n0 ?\n");
    for threads in [1, 2, 7] {
        let ran = shell.run(&format!("maze solve cases.txt --print steps --threads {threads}"));
        assert_eq!((ran.status, &ran.stdout), (2, &answers));
        assert!(ran.stderr.contains("cases.txt:10003:3"), "{}", ran.stderr);
    }
}

#[test]
fn each_answer_is_out_before_the_next_case_is_typed() {
    for threads in [1, 3] {
        let shell = Shell::new();
        let mut child =
            shell.command(&format!("maze solve --print steps --threads {threads}")).spawn().unwrap();
        let (mut keyboard, screen) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut lines = BufReader::new(screen).lines();
        for (case, steps) in [(CLASSIC, "8"), ("2 2\n0 0\n0 0\n", "2"), ("1 1\n0\n", "0"), (CLASSIC, "8")] {
            keyboard.write_all(case.as_bytes()).unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), steps);
        }
        drop(keyboard);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let shell = Shell::new();
    shell.write("cases.txt", corridors(5000).0);
    for threads in [1, 3] {
        let mut child = shell.command(&format!("maze solve cases.txt --threads {threads}")).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let shell = Shell::new();
    shell.write("cases.txt", corridors(5000).0);
    for threads in [1, 3] {
        let mut command = shell.command(&format!("maze solve cases.txt --threads {threads}"));
        let ended = command.stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        let message = String::from_utf8(ended.stderr).unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert!(message.starts_with("error: cannot write the output: No space left"), "{message}");
    }
}
