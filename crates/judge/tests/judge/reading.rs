//! Reading a problem's input.

use std::io::{self, Read};

use mazekit_formats::{End, ReadOptions};
use mazekit_grid::{Maze, Pos};
use mazekit_judge::Problem;
use mazekit_level::Level;

use crate::{OLD_HJ43, all_kinds, edited};

fn read_with(problem: &Problem, source: impl Read, options: ReadOptions) -> Result<Vec<Maze>, String> {
    let (mut cases, mut level, mut mazes) =
        (problem.cases(source, "in", options), Level::default(), Vec::new());
    loop {
        let found = if problem.is_classic() {
            cases.read_into(level.make_plain())
        } else {
            cases.read_level_into(&mut level)
        };
        if !found.map_err(|error| error.to_string())? {
            return Ok(mazes);
        }
        mazes.push(level.stacked().clone());
    }
}

fn read(name: &str, text: &str) -> Result<Vec<Maze>, String> {
    read_with(&Problem::load(name).unwrap(), text.as_bytes(), ReadOptions::default())
}

/// Yields a few bytes a call, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

/// Someone who has typed a case and waits for its answer.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader asked for more than the case")
    }
}

#[test]
fn what_we_write_is_read_back_however_it_is_saved_or_delivered() {
    for problem in all_kinds() {
        for test in problem.pack(24, 1).unwrap() {
            let clean = String::from_utf8(test.input()).unwrap();
            let saved = [
                format!("\u{FEFF}{}", clean.replace('\n', " \r\n")),
                clean.replace('\n', "\n\n").replace(' ', "\t"),
                clean.trim_end().to_owned(),
                clean,
            ];
            for (text, piece) in saved.iter().flat_map(|text| [(text, usize::MAX), (text, 7)]) {
                let mazes = read_with(&problem, Trickle(text.as_bytes(), piece), ReadOptions::default());
                assert_eq!(mazes.as_deref(), Ok(test.mazes()), "{}: {text}", problem.name());
            }
        }
    }
}

#[test]
fn line_breaks_commas_and_keyboards_do_not_matter() {
    let clean = read("hj43", "2 3\n0 1 1\n0 0 0\n").unwrap();
    let typed = ["2 3 0 1 1 0 0 0", "2\n3\n0\n1 1 0\n0 0", "2 3\n011\n000\n0 0\n", "2 3\r0 1 1\r0 0 0\r\x1a"];
    for text in typed.into_iter().chain(["２　３\n０，１，１，\n0,\u{A0}0, 0,\n"]) {
        assert_eq!(read("hj43", text).as_ref(), Ok(&clean), "{text}");
    }
    assert_eq!(read("cses1193", "2 2 a. # b"), read("cses1193", "2 2\nA.\n#B\n"));
}

#[test]
fn semicolons_part_tiles_unless_the_problem_has_them_for_a_symbol() {
    for text in ["2 2\n0;1\n0;0\n", "2 2\n0;1\n0;0", "2;2;0; 1;\r\n0; 0"] {
        assert_eq!(read("hj43", text), read("hj43", "2 2\n0 1\n0 0\n"), "{text}");
    }
    let problem = edited(OLD_HJ43, &[("wall = \"1\"", "wall = \";\"")]).unwrap();
    for text in ["3 2\n; ;\n0 ;\n; ;\n", "3 2 ;;\n0;\n;;"] {
        let mazes = read_with(&problem, text.as_bytes(), ReadOptions::default());
        assert_eq!(mazes, read("hj43", "3 2\n1 1\n0 1\n1 1\n"), "{text}");
    }
}

#[test]
fn without_a_size_line_the_fixed_size_comes_first_and_then_the_lines() {
    let size =
        |text: &str| read("poj3984", text).map(|mazes| (mazes[0].layout().rows(), mazes[0].layout().cols()));
    assert_eq!(size(&"0 ".repeat(25)), Ok((5, 5)));
    assert_eq!(size(&"0\n".repeat(25)), Ok((5, 5)));
    assert_eq!(size(&format!("{}\n{}", "0 ".repeat(7), "0 ".repeat(18))), Ok((5, 5)));
    assert_eq!(size(&"0 0 0 0 0\n".repeat(6)), Ok((6, 5)));
    assert_eq!(size(&"0 0 0\n".repeat(2)), Ok((2, 3)));
}

#[test]
fn a_case_is_answered_before_more_is_read() {
    let square = "0 0 0 0 0\n".repeat(5);
    let wide = format!("2 70\n{0}\n{0}\n", "1".repeat(70));
    for (name, typed) in
        [("hj43", "2 2\n0 1\n0 0\n"), ("cses1193", "1 2\nAB\n"), ("poj3984", &square), ("boj2178", &wide)]
    {
        for piece in [1, usize::MAX] {
            let source = Trickle(typed.as_bytes(), piece).chain(Waiting);
            let mut cases = Problem::load(name).unwrap().cases(source, "in", ReadOptions::default());
            assert!(cases.read_into(&mut Maze::default()).unwrap());
        }
    }
}

#[test]
fn bad_input_is_named_with_its_place() {
    let faults = [
        ("hj43", " \n", "in: the input is empty"),
        ("hj43", "maze\n", "in:1:1: expected the size"),
        ("hj43", "2\n", "in:2:1: the input ends before the rest of the size"),
        ("hj43", "2 -2\n", "in:1:3: expected the rest of the size"),
        ("hj43", "0 0\n", "in:1:1: a maze needs"),
        ("hj43", "99999 99999\n", "in:1:1: a maze holds at most"),
        ("hj43", "2 99999999999999999999999\n", "in:1:1: a maze holds at most"),
        ("hj43", "1 1000000000\n0 0\n\n", "in:4:1: the input ends after 0 of the 1 row that line 1 gives"),
        ("hj43", "2 2\n0 1\n0 2\n", "in:3:3: unknown symbol `2`: expected `1` (wall) or `0` (floor)"),
        ("hj43", "2 2\n0 1\n10 10\n", "in:3:1: `10` is not one tile"),
        ("hj43", "1 1\n0\n0 0\n1 1\n0\n", "in:4:1: a size of 0 has ended the input"),
        ("boj2178", "2 2\n111\n11\n", "in:3:2: the maze has all its tiles here, but the row goes on"),
        ("cses1193", "1 3\nABA\n", "in:2:3: this is the maze's second `A`"),
        ("cses1193", "1 2\nA.\n", "in:1:1: no `B` marks the goal of maze 1"),
        ("abc007c", "3 3\n0 1\n", "in:2:1: the start's row must be 1 to 3"),
        ("lanqiao2019", "000\n00\n000\n", "in:2:3: this row has 2 tiles, but those above have 3"),
    ];
    for (name, text, start) in faults {
        let message = read(name, text).expect_err(text);
        assert!(message.starts_with(start), "{message}");
    }
    let counted = edited(OLD_HJ43, &[("\"until-end\"", "\"counted\"")]).unwrap();
    for (text, start) in
        [("2\n1 1\n0\n", "in:4:1: the first line promises 2 mazes"), ("1\n1 1\n0\n1 1\n0\n", "in:4:1: ")]
    {
        let message = read_with(&counted, text.as_bytes(), ReadOptions::default()).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_wide_case_that_lacks_a_row_does_not_swallow_the_next_size() {
    let text = format!("2 20\n{0}0\n10 10\n{0}0\n", "0 ".repeat(19));
    let message = read("hj43", &text).unwrap_err();
    assert!(message.starts_with("in:3:1: `10` is not one tile"), "{message}");
}

#[test]
fn places_stay_right_far_into_a_file() {
    let lines = read("hj43", &format!("{}2 2\n0 x\n", "2 2\n0 1\n0 0\n".repeat(50_000))).unwrap_err();
    assert!(lines.starts_with("in:150002:3: unknown symbol `x`"), "{lines}");
    let columns = read("hj43", &format!("\n{}2 2 0 x", "2 2 0 1 0 0 ".repeat(50_000))).unwrap_err();
    assert!(columns.starts_with("in:2:600007: unknown symbol `x`"), "{columns}");
}

#[test]
fn options_replace_the_ends_and_walls() {
    let mut options = ReadOptions::default();
    (options.starts, options.wall) = (vec![End::At(Pos::new(0, 1))], Some("0".into()));
    for (name, text) in [("hj43", "2 3\n0 1 1\n0 0 1\n"), ("steps-zh", "0 1 1\n0 0 1\n")] {
        let mazes = read_with(&Problem::load(name).unwrap(), text.as_bytes(), options.clone()).unwrap();
        assert_eq!(mazekit_solver::solve(&mazes[0]).unwrap().to_string(), "RD");
    }
}

#[test]
fn any_matrix_runs_corner_to_corner_even_if_it_has_openings() {
    let mazes = read("steps-zh", "1 0 1\n1 0 1\n1 0 1\n").unwrap();
    assert_eq!((mazes[0].starts(), mazes[0].goals()), (&[Pos::new(0, 0)][..], &[Pos::new(2, 2)][..]));
}
