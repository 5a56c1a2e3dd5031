//! Verdicts.

use mazekit_judge::{Problem, Verdict};

use crate::{all_kinds, edited};

const LOOP: &str = "3 4\n0 0 0 0\n0 1 1 0\n0 0 0 0\n";
const BEND: &str = "2 2\n0 1\n0 0\n";
const LABYRINTH: &str = "3 3\nA..\n.#.\n..B\n";

fn says(problem: &str, input: &str, outputs: &[(&str, &str)]) {
    let problem = Problem::load(problem).unwrap();
    let test = problem.read_test(input.as_bytes(), "in").unwrap();
    for (output, verdict) in outputs {
        assert_eq!(test.check(output.as_bytes(), "out").unwrap().to_string(), *verdict, "{output:?}");
    }
}

#[test]
fn a_path_is_walked() {
    says(
        "hj43",
        BEND,
        &[
            ("(0,0)\n(1,0)\n(1,1)", "accepted"),
            ("(0,0)\n(0,1)\n(1,1)\n", "wrong answer: step 1 enters the wall at (0,1)"),
            ("(0,0)\n(1,1)\n", "wrong answer: step 1 jumps from (0,0) to (1,1)"),
            ("(0,0)\n(0,0)\n(1,0)\n(1,1)\n", "wrong answer: step 1 stays at (0,0)"),
            ("(0,0)\n(-1,0)\n", "wrong answer: step 1 leaves the maze at (-1,0)"),
            ("(1,0)\n(1,1)\n", "wrong answer: the route starts at (1,0), not at (0,0)"),
            (
                "(1,1)\n(1,0)\n(0,0)\n",
                "wrong answer: the route starts at (1,1), not at (0,0): it is printed backwards",
            ),
            ("(0,0)\n(1,0)\n", "wrong answer: the route stops at (1,0), and the goal is (1,1)"),
            (
                "(0,0)\n(1,0)\n(1,1)\n(1,0)\n",
                "wrong answer: the route passes the goal and ends at (1,0), and the goal is (1,1)",
            ),
            ("(0,0)\n(1,0)\n(1,1)\n(1,0)\n(1,1)\n", "wrong answer: 4 steps, but 2 are enough"),
        ],
    );
}

#[test]
fn a_fault_of_form_is_not_a_wrong_route() {
    says(
        "hj43",
        BEND,
        &[
            ("", "malformed output: it is empty"),
            ("(0, 0)\n", "malformed output: line 1: expected a position such as `(0,0)`, found `(0, 0)`"),
            (
                "(0,0)\n(01,0)\n",
                "malformed output: line 2: expected a position such as `(0,0)`, found `(01,0)`",
            ),
            (
                "(0,0)\n\n(1,0)\n",
                "malformed output: line 2: expected a position such as `(0,0)`, found an empty line",
            ),
            (
                "(0,0) (1,0)\n",
                "malformed output: line 1, column 6: expected the end of the line, found ` (1,0)`",
            ),
            (
                "(0,0)\n(1,0)\n(1,1)\n\n\x1b[0m",
                "malformed output: line 5: `\\u{1b}[0m` follows the last answer",
            ),
        ],
    );
}

#[test]
fn each_case_gets_its_own_lines() {
    says(
        "hj43",
        &BEND.repeat(2),
        &[
            ("(0,0)\n(1,0)\n(1,1)\n(0,0)\n(1,0)\n(1,1)\n", "accepted"),
            ("(0,0)\n(1,0)\n(1,1)\n", "malformed output: it ends after 1 of 2 answers"),
            (
                "(0,0)\n(1,0)\n(1,1)\n(0,0)\n(0,1)\n(1,1)\n",
                "wrong answer: case 2, step 1 enters the wall at (0,1)",
            ),
            ("(0,0)\n(1,0)\n(1,1)\n(1,1)\n", "wrong answer: case 2, the route starts at (1,1), not at (0,0)"),
            (
                "(0,0)\n(0,0)\n(1,0)\n(1,1)\n",
                "wrong answer: case 1, the route stops at (0,0), and the goal is (1,1)",
            ),
        ],
    );
}

#[test]
fn ties_count_only_where_the_problem_orders_them() {
    let tie = "wrong answer: step 1 goes to (0,1), not (1,0): of equally short routes, this problem wants the first in the order";
    says("hj43", LOOP, &[("(0,0)\n(0,1)\n(0,2)\n(0,3)\n(1,3)\n(2,3)\n", &format!("{tie} UDLR"))]);
    says("lanqiao2019", "00\n00\n", &[("DR\n", "accepted"), ("RD\n", &format!("{tie} DLRU"))]);
    says("acwing1076", "2\n0 0\n0 0\n", &[("0 0\n0 1\n1 1\n", "accepted"), ("0 0\n1 0\n1 1\n", "accepted")]);
    says("cses1193", LABYRINTH, &[("YES\n4\nRRDD\n", "accepted"), ("YES\n4\nDDRR\n", "accepted")]);
}

#[test]
fn counts_moves_and_denials_are_checked() {
    says(
        "cses1193",
        LABYRINTH,
        &[
            ("YES\n5\nRRDD\n", "wrong answer: the answer says 5 steps, but its route has 4"),
            ("YES\n6\nRLRRDD\n", "wrong answer: 6 steps, but 4 are enough"),
            ("YES\n4\nRDRD\n", "wrong answer: step 2 enters the wall at (1,1)"),
            ("NO\n", "wrong answer: the answer says there is no route, but one takes 4 steps"),
            ("Yes\n", "malformed output: line 1: expected `YES` or `NO`, found `Yes`"),
            ("YES\n", "malformed output: it ends before the number of steps"),
            (
                "YES\n4\nRRSS\n",
                "malformed output: line 3, column 3: expected a move (U, D, L or R) or the end of the line, found `SS`",
            ),
        ],
    );
    says(
        "cses1193",
        "1 3\nA#B\n",
        &[
            ("NO", "accepted"),
            ("YES\n2\nRR\n", "wrong answer: there is no route, but the answer says there is"),
        ],
    );
    says(
        "boj2178",
        "2 2\n10\n11\n",
        &[
            ("3\n", "accepted"),
            ("2\n", "wrong answer: 2 tiles, but the shortest route has 3"),
            ("-1\n", "wrong answer: -1 tiles, but the shortest route has 3"),
            ("5\n", "wrong answer: 5 tiles, but 3 are enough"),
        ],
    );
}

#[test]
fn a_number_may_mean_both_a_count_and_no_route() {
    let problem =
        edited("acwing844", &[("\"exists\"", "\"maybe\""), ("[output]", "[output]\nno-route = \"0\"")])
            .unwrap();
    let test = problem.read_test("1 1\n0\n1 2\n0 1\n1 2\n0 0\n".as_bytes(), "in").unwrap();
    assert_eq!(test.answer(), b"0\n0\n1\n");
    assert_eq!(test.check("0\n0\n1".as_bytes(), "out").unwrap(), Verdict::Accepted);
    assert!(matches!(test.check("0\n0\n0".as_bytes(), "out").unwrap(), Verdict::Wrong(_)));
}

#[test]
fn our_answers_are_accepted_however_they_are_saved_and_no_changed_byte_is() {
    for problem in all_kinds() {
        for test in problem.pack(12, 3).unwrap() {
            let answer = String::from_utf8(test.answer()).unwrap();
            let accepts = |bytes: &[u8]| test.check(bytes, "out").unwrap() == Verdict::Accepted;
            let utf16 =
                format!("\u{FEFF}{answer}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
            let untidy = format!("\u{FEFF}{} \n\n", answer.replace('\n', " \t\r\n"));
            let with_returns = answer.replace('\n', "\r");
            let texts = [answer.as_str(), answer.trim_end(), &untidy, &with_returns];
            for saved in texts.map(str::as_bytes).into_iter().chain([&utf16[..]]) {
                assert!(accepts(saved), "{}: {answer}", problem.name());
            }
            for at in 0..answer.trim_end().len().min(100) {
                let mut changed = answer.clone().into_bytes();
                changed[at] ^= 1;
                assert!(!accepts(&changed), "{}: byte {at} of {answer}", problem.name());
            }
        }
    }
}

#[test]
fn an_endless_output_is_refused() {
    let problem = Problem::load("hj43").unwrap();
    let verdict = problem.read_test(BEND.as_bytes(), "in").unwrap().check(std::io::repeat(b'\n'), "out");
    assert!(
        matches!(verdict.unwrap(), Verdict::Malformed(reason) if reason.contains("more than any answer"))
    );
}

/// The case at fault, the route as far as it is shown, and the place to blame.
fn reviewed(problem: &str, input: &str, output: &str) -> String {
    let problem = Problem::load(problem).unwrap();
    let test = problem.read_test(input.as_bytes(), "in").unwrap();
    let review = test.review(output.as_bytes(), "out").unwrap();
    let walked = String::from_iter(review.walked.iter().map(|pos| pos.to_string()));
    format!("{:?} [{walked}] {}", review.case, review.fault.map_or("-".into(), |pos| pos.to_string()))
}

#[test]
fn a_review_finds_the_fault_on_the_maze() {
    for (output, expected) in [
        ("(0,0)\n(1,0)\n(1,1)\n", "None [] -"),
        ("(0,0)\n(0,1)\n(1,1)\n", "Some(0) [(0,0)(0,1)] (0,1)"),
        ("(0,0)\n(1,0)\n(2,0)\n(1,1)\n", "Some(0) [(0,0)(1,0)] (1,0)"),
        ("(-5,0)\n(1,1)\n", "Some(0) [] -"),
        ("(0,0)\n(1,0)\n", "Some(0) [(0,0)(1,0)] (1,0)"),
        ("(0,0)\n(1,0)\n(0,0)\n(1,0)\n(1,1)\n", "Some(0) [(0,0)(1,0)(0,0)(1,0)(1,1)] (0,0)"),
        ("0 0\n", "Some(0) [] -"),
        ("(0,0)\n(1,0)\n(1,1)\ndone\n", "None [] -"),
    ] {
        assert_eq!(reviewed("hj43", BEND, output), expected, "{output:?}");
    }
    let second = "(0,0)\n(1,0)\n(1,1)\n(0,0)\n(0,1)\n(1,1)\n";
    assert_eq!(reviewed("hj43", &BEND.repeat(2), second), "Some(1) [(0,0)(0,1)] (0,1)");
    assert_eq!(reviewed("cses1193", LABYRINTH, "YES\n5\nDDRR\n"), "Some(0) [(0,0)(1,0)(2,0)(2,1)(2,2)] -");
    assert_eq!(reviewed("boj14940", "2 2\n2 1\n1 1\n", "0 1\n1 3\n"), "Some(0) [] (1,1)");
}
