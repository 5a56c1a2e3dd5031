//! Packages for online judges, and whether their C++ programs agree with us.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use mazekit_judge::{Platform, Problem, Test, Verdict};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tempfile::TempDir;

use crate::{all_kinds, load};

fn file(problem: &Problem, platform: Platform, name: &str) -> Option<String> {
    let found = problem
        .package(platform, &problem.pack(1, 1).unwrap())
        .into_iter()
        .find(|file| file.0.ends_with(name));
    found.map(|file| String::from_utf8(file.1).unwrap())
}

#[test]
fn only_a_problem_with_several_right_answers_gets_a_checker() {
    for (name, expected) in [
        ("hj43", [false; 2]),
        ("lanqiao2019", [false; 2]),
        ("acwing1076", [true; 2]),
        ("luogu-p1443", [false, true]),
    ] {
        let has_checker = |platform| file(&load(name), platform, "checker.cc").is_some();
        assert_eq!([Platform::Kattis, Platform::Hydro].map(has_checker), expected, "{name}");
    }
}

#[test]
fn a_setter_s_text_stays_text() {
    let ice = load("ice.toml");
    let holds =
        |platform, name, text: &str| assert!(file(&ice, platform, name).unwrap().contains(text), "{name}");
    holds(Platform::Kattis, "problem.yaml", r#"name: 'Sliding & turning: 100% {ice} \ ''n'' "snow"'"#);
    holds(Platform::Kattis, ".tex", r"\problemname{Sliding \& turning: 100\% \{ice\} \textbackslash{} ");
    holds(Platform::Kattis, "solution.cc", r#"{false, "\077\077/"}"#);
    holds(Platform::Hydro, "problem.md", "A wall is `` ` ``.");
}

/// A compiled program of a package.
struct Program(TempDir);

impl Program {
    fn new(source: &str) -> Self {
        let this = Self(TempDir::new().unwrap());
        let mut compiler = Command::new("c++");
        compiler.args(["-std=c++14", "-Wall", "-Werror", "-D_GLIBCXX_ASSERTIONS", "-o", "program"]);
        assert!(
            compiler
                .arg(this.write("source.cc", source.as_bytes()))
                .current_dir(&this.0)
                .status()
                .unwrap()
                .success()
        );
        this
    }

    fn write(&self, name: &str, content: &[u8]) -> PathBuf {
        fs::write(self.0.path().join(name), content).unwrap();
        self.0.path().join(name)
    }

    /// The status and what it printed.
    fn run(&self, arguments: &[PathBuf], stdin: &[u8]) -> (i32, Vec<u8>) {
        let stdin = File::open(self.write("stdin", stdin)).unwrap();
        let ran = Command::new(self.0.path().join("program")).args(arguments).stdin(stdin).output().unwrap();
        (ran.status.code().expect("it does not crash"), ran.stdout)
    }
}

/// The text, and copies in which one byte is changed into another that the text has.
fn with_slips(text: Vec<u8>, random: &mut Xoshiro256PlusPlus) -> Vec<Vec<u8>> {
    let slip = |_| {
        let mut copy = text.clone();
        copy[random.random_range(0..text.len())] = text[random.random_range(0..text.len())];
        copy
    };
    (0..if text.len() < 300 { 8 } else { 0 }).map(slip).chain([text.clone()]).collect()
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_solutions_and_validators_agree_with_ours() {
    let kinds = "hj43 hj43-revised steps-zh abc007c boj7576 luogu-p1443 boj4485 boj4179 luogu-p1825 version-2.toml ice.toml";
    let (problems, random) = (all_kinds(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    for problem in kinds.split(' ').map(|name| problems.iter().find(|it| it.name() == name).unwrap()) {
        let [solution, validator] = ["solution.cc", "validator.cc"]
            .map(|name| Program::new(&file(problem, Platform::Kattis, name).unwrap()));
        for input in problem.pack(50, 2).unwrap().iter().flat_map(|test| with_slips(test.input(), random)) {
            let shown = String::from_utf8_lossy(&input);
            let is_valid = validator.run(&[], &input).0 == 42;
            // We read this problem in any layout, and a package only in the one that we write.
            if is_valid || problem.name() != "steps-zh" {
                assert_eq!(
                    is_valid,
                    problem.validate(&input[..], "").is_ok_and(|it| it.untidy_line.is_none()),
                    "{shown}"
                );
            }
            if is_valid {
                let ours = problem.read_test(&input[..], "").unwrap().answer();
                assert_eq!(solution.run(&[], &input).1.trim_ascii_end(), ours.trim_ascii_end(), "{shown}");
            }
        }
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_checkers_agree_with_ours() {
    let kinds = [
        ("acwing1076", Platform::Kattis),
        ("cses1194", Platform::Hydro),
        ("version-1.toml", Platform::Kattis),
        ("luogu-p1443", Platform::Hydro),
    ];
    let (problems, random) = (all_kinds(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    for (name, platform) in kinds {
        let problem = problems.iter().find(|it| it.name() == name).unwrap();
        let edited = |order: &str| {
            let text = problem.text().replace("\norder", "\n#").replace("\naccept = \"canonical", "\n#");
            Problem::read(
                text.replace("[output]", &format!("[output]\norder = \"{order}\"")).as_bytes(),
                name,
            )
            .unwrap()
        };
        let (problem, other) = (edited("UDLR"), edited("RLDU"));
        let checker = Program::new(&file(&problem, platform, "checker.cc").unwrap());
        let accepts = |test: &Test, output: &[u8]| {
            let [input, answer] = [checker.write("in", &test.input()), checker.write("ans", &test.answer())];
            match platform {
                Platform::Kattis => checker.run(&[input, answer, checker.0.path().into()], output).0 == 42,
                _ => checker.run(&[input, answer, checker.write("out", output)], b"").0 == 0,
            }
        };
        for test in problem.pack(60, 2).unwrap() {
            let other_route = other.read_test(&test.input()[..], "").unwrap().answer();
            assert!(accepts(&test, &other_route));
            let words = |text: &[u8]| {
                Vec::from_iter(String::from_utf8_lossy(text).split_whitespace().map(String::from))
            };
            for output in with_slips(other_route.clone(), random) {
                let is_right = words(&output) == words(&other_route)
                    || test.check(&output[..], "").unwrap() == Verdict::Accepted;
                assert_eq!(accepts(&test, &output), is_right, "{name}: {}", String::from_utf8_lossy(&output));
            }
        }
    }
}
