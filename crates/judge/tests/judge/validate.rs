//! Holding inputs to layout, limits and promises.

use mazekit_judge::Problem;

use crate::{OLD_HJ43, edited};

#[test]
fn each_breach_is_named() {
    let faults = [
        ("hj43", "2 2 0 1 0 0\n", "in:1:1: in this problem's layout, this line is `2 2`"),
        ("hj43", "2 2\n01\n00\n", "in:2:1: in this problem's layout, this line is `0 1`"),
        ("hj43", "2 2\n0 1\n0 0\n0 0\n", "in:4:1: this problem's input ends after the last maze"),
        ("hj43", "1 2\n0 0\n", "in:1:1: case 1 is 1x2, but the rows may number 2 to 10"),
        ("hj43", "2 1\n0\n0\n", "in:1:1: case 1 is 2x1, but the columns may number 2 to 10"),
        ("hj43", "2 2\n0 1\n0 0\n2 2\n0 1\n1 0\n", "in:4:1: case 2 has no route"),
        ("hj43", "2 2\n0 0\n0 0\n", "in:1:1: case 1 has a second shortest route, through (0,1)"),
        ("acwing844", "1 1\n0\n1 1\n0\n", "in:3:1: case 2 is one too many"),
        ("luogu-b3625", "1 2\n.#\n", "in:1:1: case 1 has its goal in the wall at (0,1)"),
        ("cses1193", "1 2\nab\n", "in:2:1: in this problem's layout, this line is `AB`"),
        ("abc007c", "3 3\n2 2\n2 2\n###\n#.#\n###\n", "in:1:1: case 1 starts at its goal"),
        (
            "abc007c",
            "3 4\n2 2\n2 3\n####\n#...\n####\n",
            "in:1:1: case 1 has a gap in its outer wall at (2,4)",
        ),
        ("poj3984", "0 0\n1 0\n", "in:1:1: case 1 is 2x2, but the rows may number only 5"),
    ];
    for (name, text, start) in faults {
        let message =
            Problem::load(name).unwrap().validate(text.as_bytes(), "in").expect_err(text).to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_longer_second_route_breaks_only_the_strictest_promise() {
    let looped = "3 4\n0 0 0 0\n0 0 1 0\n1 1 1 0\n";
    let only_one = edited(OLD_HJ43, &[("\"one-shortest\"", "\"only-one\"")]).unwrap();
    assert!(Problem::load("hj43").unwrap().validate(looped.as_bytes(), "in").is_ok());
    assert!(only_one.validate(looped.as_bytes(), "in").unwrap_err().to_string().contains("second, longer"));
}

#[test]
fn an_untidy_file_is_valid_and_says_where() {
    let problem = Problem::load("hj43").unwrap();
    let files = [
        ("2 2\n0 1\n0 0\n", None),
        ("\u{FEFF}2 2\n0 1\n0 0\n", Some(1)),
        ("2 2\r\n0 1\r\n0 0\r\n", Some(1)),
        ("2 2\n\n0  1 \n0 0\n", Some(2)),
        ("2 2\n0 1\n0 0", Some(3)),
    ];
    for (text, line) in files {
        assert_eq!(problem.validate(text.as_bytes(), "in").unwrap().untidy_line, line, "{text:?}");
    }
}
