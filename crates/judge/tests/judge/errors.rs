//! The kind and the place of each error.

use mazekit_error::ErrorKind::{self, *};
use mazekit_formats::{ReadError, ReadOptions};
use mazekit_grid::Maze;
use mazekit_judge::{Problem, Stress};

use crate::{OLD_HJ43, edited};

#[track_caller]
fn assert_error<T: std::fmt::Debug>(result: Result<T, ReadError>, kind: ErrorKind, location: &str) {
    let error = result.unwrap_err();
    assert_eq!((error.kind(), error.location().to_string()), (kind, location.into()), "{error}");
}

#[test]
fn errors_in_an_input_have_a_kind_and_a_place() {
    let problem = Problem::load("hj43").unwrap();
    let too_wide = format!("2 11\n{}", "0 0 0 0 0 0 0 0 0 0 0\n".repeat(2));
    for (input, kind, location) in [
        ("", Malformed, "in"),
        ("2 2\n0 7\n", Malformed, "in:2:3"),
        ("1 2\n0 0\n", Malformed, "in:1:1"),
        ("40000 40000\n", TooLarge, "in:1:1"),
        (&too_wide, TooLarge, "in:1:1"),
        ("2 2\n0 1\n1 0\n", NoRoute, "in:1:1"),
    ] {
        assert_error(problem.validate(input.as_bytes(), "in"), kind, location);
    }
    assert_error(problem.read_test(&b"2 2\n0 1\n1 0\n"[..], "in"), NoRoute, "in");

    let mut options = ReadOptions::default();
    options.goals.push("9,9".parse().unwrap());
    let mut cases = problem.cases(&b"2 2\n0 0\n0 0\n"[..], "in", options);
    assert_error(cases.read_into(&mut Maze::default()), BadSetting, "in");
}

#[test]
fn a_line_too_long_to_quote_still_has_its_place() {
    let input = format!("1 50001\n{}7\n", "0 ".repeat(50_000));
    let location = Problem::load("hj43").unwrap().read_test(input.as_bytes(), "in").unwrap_err().location();
    assert_eq!((&*location.name, location.line, location.column), ("in", Some(2), Some(100_001)));
}

#[test]
fn errors_in_a_problem_file_have_a_kind_and_a_place() {
    assert_error(Problem::load("no-such-problem"), Io, "no-such-problem");
    assert_error(Problem::read(&b"version ="[..], "p"), Malformed, "p:1:10");
    assert_error(Problem::read(&b"version = 99"[..], "p"), Unsupported, "p:1:11");
    assert_error(Problem::read(&vec![b'#'; 70_000][..], "p"), TooLarge, "p");
    let huge = edited(OLD_HJ43, &[("[2, 10]", "[2, 40000]"); 2]);
    assert_eq!(huge.unwrap_err().kind(), TooLarge);
}

#[test]
fn a_program_that_cannot_be_started_is_an_io_error() {
    let problem = Problem::load("hj43").unwrap();
    assert_eq!(Stress::new("./no-such-program").count(1).run(&problem).unwrap_err().kind(), Io);
}
