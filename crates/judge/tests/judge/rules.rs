//! Problems of version 2.

use std::time::Duration;

use mazekit_judge::{Problem, Verdict};
use mazekit_oracle::RuledCase;
use mazekit_solver::{DistanceMap, Puzzle};

use crate::{all_kinds, edited, load};

fn verdict(name: &str, input: &str, output: impl AsRef<[u8]>) -> String {
    load(name).read_test(input.as_bytes(), "in").unwrap().check(output.as_ref(), "out").unwrap().to_string()
}

/// The answers were worked out on paper.
#[test]
fn each_problem_answers_its_sample() {
    let answers = [
        ("hj43-revised", "(0,0)\n(0,1)\n(1,1)\n(1,2)\n(1,3)\n(2,3)\n"),
        ("acwing1101", "4\noop!\n"),
        ("openjudge3726", "6\n-1\n"),
        ("luogu-p1746", "7\n"),
        ("boj7576", "2\n"),
        ("boj14940", "1 0 0 -1\n2 1 2 0\n0 2 3 4\n"),
        ("luogu-p1443", "3    0    3    2    \n2    3    2    1    \n1    2    1    4    \n"),
        ("boj7562", "2\n0\n"),
        ("poj2251", "Escaped in 6 minute(s).\nTrapped!\n"),
        ("boj2206", "7\n"),
        ("boj1261", "2\n"),
        ("boj4485", "Problem 1: 6\nProblem 2: 11\n"),
        ("hdu1242", "5\n"),
        ("boj4179", "3\n"),
        ("cses1194", "YES\n3\nRRU\n"),
        ("boj1194", "8\n"),
        ("luogu-p1825", "5\n"),
    ];
    for (name, answer) in answers {
        let problem = load(name);
        let first = &problem.pack(1, 0).unwrap()[0];
        assert_eq!(
            (first.is_sample(), String::from_utf8(first.answer()).unwrap().as_str()),
            (true, answer),
            "{name}"
        );
    }
}

/// A file as a release saved it. It must load for good.
#[test]
fn a_version_2_file_still_means_the_same() {
    let problem = load("version-2.toml");
    assert_eq!(
        (problem.time_limit(), problem.one_case_problem()),
        (Some(Duration::from_millis(1500)), Some("another.toml"))
    );
    let input = "2\n1 1 5\nS ~ -1 _ E\n\n2 1 2\nS *\n\n* E\n\n";
    assert_eq!(problem.read_test(input.as_bytes(), "in").unwrap().answer(), b"Case #1: 6\nCase #2: {none}\n");
}

#[test]
fn what_a_test_s_text_says_is_what_was_solved() {
    for problem in all_kinds().iter().filter(|problem| !problem.is_classic()) {
        for test in problem.pack(25, 3).unwrap() {
            let read = problem.read_test(&test.input()[..], "ours").unwrap();
            assert_eq!((read.input(), read.answer()), (test.input(), test.answer()), "{}", problem.name());
            assert_eq!(read.check(&test.answer()[..], "ours").unwrap(), Verdict::Accepted);
            for level in read.levels().iter().filter(|level| level.index_count() < 100).take(3) {
                let (mut puzzle, mut map) =
                    (Puzzle::new(level.clone(), problem.rules()).unwrap(), DistanceMap::default());
                puzzle.distances(&Vec::from_iter(level.starts()), None, &mut map);
                let case = RuledCase { level: level.clone(), rules: problem.rules() };
                case.assert_answers(puzzle.solve().as_ref().ok(), |spot| map.get(spot));
            }
        }
    }
}

#[test]
fn a_pack_of_twenty_aims_at_each_mistake_of_its_rules() {
    let aims = [
        ("boj2206", &["another state", "may be broken"][..]),
        ("boj1194", &["another state", "a door", "several goals"]),
        ("hdu1242", &["not the first one found", "several starts"]),
        ("boj1261", &["not the first one found", "up or left"]),
        ("boj4179", &["together with the runner", "no fire reaches", "just ahead", "several fires"]),
        ("cses1194", &["together with the runner", "no fire reaches", "just ahead", "several fires"]),
        ("luogu-p1825", &["straight back", "walked past", "both ways"]),
        ("poj2251", &["back a layer"]),
        ("boj7576", &["several starts"]),
    ];
    let problems = all_kinds();
    for ((name, wanted), seed) in aims.into_iter().flat_map(|it| (0..3).map(move |seed| (it, seed))) {
        let tests = problems.iter().find(|it| it.name() == name).unwrap().pack(20, seed).unwrap();
        for aim in wanted {
            assert!(tests.iter().any(|test| test.aim().contains(aim)), "{name} {seed}: {aim}");
        }
    }
}

#[test]
fn packs_fill_the_limits() {
    let tiles = |problem: &Problem| {
        let tests = problem.pack(24, 1).unwrap();
        let sizes =
            tests.iter().map(|test| Vec::from_iter(test.levels().iter().map(|level| level.index_count())));
        sizes.max_by_key(|sizes| (sizes.iter().sum::<usize>(), sizes.len())).unwrap()
    };
    assert_eq!(tiles(&load("acwing1101")), [200 * 200; 10]);
    assert_eq!(tiles(&load("hj43")), [10 * 10; 2000]);
    assert_eq!(
        tiles(&edited("acwing1101", &[("[limits]", "[limits]\ntiles = 30000")]).unwrap()),
        [100 * 100; 3]
    );
}

#[test]
fn added_samples_come_first_and_must_be_valid() {
    let (mut problem, mine) = (load("acwing844"), "2 3\r\n0 0 0\r\n1 1 0\r\n");
    problem.add_sample(mine.as_bytes(), "mine").unwrap();
    assert_eq!(problem.pack(5, 0).unwrap()[0].input(), mine.replace('\r', "").as_bytes());
    let refusal = problem.add_sample("1 3\n0 1 0\n".as_bytes(), "sealed").unwrap_err().to_string();
    assert!(refusal.starts_with("sealed:1:1: case 1 has no route"), "{refusal}");
}

#[test]
fn hj43_is_tested_with_one_route_and_still_takes_two() {
    let problem = load("hj43");
    let mazes = Vec::from_iter(problem.pack(60, 5).unwrap().iter().flat_map(|test| test.mazes().to_vec()));
    assert!(mazes.iter().all(|maze| mazekit_solver::stats::Stats::of(maze).only_route));
    let two_routes = "3 5\n0 0 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n";
    assert!(problem.validate(two_routes.as_bytes(), "in").is_ok());
    assert!(
        load("hj43-revised")
            .validate(two_routes.as_bytes(), "in")
            .unwrap_err()
            .to_string()
            .contains("longer route")
    );
}

#[test]
fn verdicts_name_the_fault() {
    let monsters = "3 6\n###.##\n.MA...\n####.#\n";
    let verdicts = [
        ("cses1194", monsters, "YES\n2\nRU\n", "accepted"),
        ("cses1194", monsters, "YES\n3\nRRD\n", "accepted"),
        ("cses1194", monsters, "YES\n4\nRRLU\n", "wrong answer: step 3 is caught by the fire at (1,3)"),
        ("cses1194", monsters, "YES\n1\nR\n", "wrong answer: the route stops at (1,3), which is no way out"),
        (
            "cses1194",
            monsters,
            "NO\n",
            "wrong answer: the answer says there is no route, but one takes 2 steps",
        ),
        ("cses1194", "1 2\nA.\n", "YES\n3\nRLR\n", "wrong answer: 3 steps, but at most 2 are allowed"),
        ("luogu-p1443", "2 3 1 1\n", " 0 -1\n-1 -1   -1 1", "accepted"),
        (
            "luogu-p1443",
            "2 3 1 1\n",
            "0 -1 -1\n-1 -1 2\n",
            "wrong answer: the table has 2 at (1,2), but 1 is right",
        ),
        (
            "boj14940",
            "2 2\n2 1\n0 1\n",
            "0 1 0 2\n",
            "malformed output: line 1, column 4: expected the end of the line, found ` 0 2`",
        ),
        (
            "boj7576",
            "2 2\n1 -1\n-1 0\n",
            "0\n",
            "wrong answer: some floor is out of reach, but the answer says that none is",
        ),
        ("boj7576", "2 2\n0 0\n0 0\n", "-1\n", "accepted"),
        ("boj4485", "2\n1 2\n3 4\n0\n", "Problem 1: 6\n", "wrong answer: a cost of 6, but the least is 7"),
        ("boj4485", "2\n1 2\n3 4\n0\n", "Problem 0: 7\n", "wrong answer: the answer is numbered 0, not 1"),
    ];
    for (name, input, output, expected) in verdicts {
        assert_eq!(verdict(name, input, output), expected, "{name}");
    }
}

#[test]
fn only_a_right_answer_in_gbk_is_told_of_its_encoding() {
    let in_gbk =
        |moves: &str| encoding_rs::GBK.encode(&format!("最少要1步才能走出迷宫\n步骤:{moves}")).0.to_vec();
    assert!(verdict("steps-zh", "1 2\n0 0\n", in_gbk("R")).contains("its encoding is GBK"));
    assert!(!verdict("steps-zh", "1 2\n0 0\n", in_gbk("D")).contains("answer is right"));
}

#[test]
fn inputs_are_held_to_the_new_limits_and_promises() {
    let faults = [
        ("boj14940", "2 2\n2 1\n1 2\n", "2"),
        ("boj14940", "2 2\n1 1\n1 1\n", "2"),
        ("boj1261", "2 1\n01\n", "its ends are free"),
        ("boj1261", "3 1\n020\n", "costs are 0 to 1"),
        ("luogu-p1825", "3 4\n####\n#@=#\n####\n", "not in its outer wall"),
        ("luogu-p1825", "3 4\n####\n#@A=\n####\n", "no twin"),
        ("version-2.toml", &format!("1\n1 1 901\nS{} E\n", " .".repeat(899)), "brings the tiles to 901"),
        ("version-2.toml", "1\n1 1 4\nS E E E\n", "3 goals"),
    ];
    for (name, input, cause) in faults {
        let message = load(name).validate(input.as_bytes(), "in").unwrap_err().to_string();
        assert!(message.contains(cause), "{name}: {message}");
    }
}

#[test]
fn a_mistake_in_a_file_of_version_2_is_named() {
    let mistakes = [
        ("boj2206", "version = 2", "version = 1", "this needs `version = 2`"),
        ("boj2206", "{tiles}", "{path}", "no rule but fire"),
        ("boj2206", "00100", "0010", "this sample is not valid"),
        ("boj7562", "\"knight", "\"octile", "whole numbers"),
        ("boj7562", "\"knight", "\"queen", "none of sides, king"),
        ("hdu1242", "{cost}", "{steps}", "ask for {cost}"),
        ("hdu1242", "x = 2", "r = 2", "already stands for"),
        ("boj1194", "a-f", "A-F", "small letters"),
        ("boj4179", "[rules]", "[rules]\nslide = true", "does not go with"),
        ("boj14940", "{distances}", "{steps} {distances}", "no other field"),
        ("poj2251", "[limits]", "[limits]\nseconds = 0", "a time above 0"),
    ];
    for (name, from, to, cause) in mistakes {
        let message = edited(name, &[(from, to)]).expect_err(to).to_string();
        assert!(message.starts_with("p.toml:") && message.contains(cause), "{to}: {message}");
    }
}
