//! `maze judge` on problems with rules, and what it has for setters.

use crate::shell::Shell;

const STUDENT: &str = env!("CARGO_BIN_EXE_student-of-rules");

/// A problem, and the mistakes that `student-of-rules` can make in it.
const MISTAKES: [(&str, &[&str]); 9] = [
    ("boj7576", &["only-the-first", "forgets-the-rest"]),
    ("boj7562", &["seven-jumps"]),
    ("poj2251", &["never-back"]),
    ("boj2206", &["one-flag"]),
    ("boj4485", &["plain-queue", "right-and-down"]),
    ("hdu1242", &["plain-queue", "only-the-first"]),
    ("boj4179", &["fire-moves-last", "unreached-burns", "only-the-first"]),
    ("boj1194", &["one-flag", "only-the-first"]),
    ("luogu-p1825", &["bounces-back", "optional", "marks-both-ends"]),
];

#[test]
fn stress_tells_right_solutions_from_wrong_ones_under_each_rule() {
    let mut shrunk = String::new();
    for (problem, mistakes) in MISTAKES {
        let mut shell = Shell::new();
        // Smaller limits, and no sample to give a mistake away.
        let file = shell.run(&format!("maze judge show {problem}")).stdout;
        let limits = ["1000]", "300]", "200]", "125]", "50]", "30]"];
        let file = limits.iter().fold(file, |file, limit| file.replace(&format!(" {limit}"), " 12]"));
        let tables = file[file.find("[input]").unwrap()..].replace("[limits]", "[limits]\ntiles = 2000");
        shell.write("p.toml", format!("version = 2\n{tables}"));
        let stress = |shell: &mut Shell, count: usize, mistake: &str| {
            let program = shlex::try_quote(STUDENT).unwrap();
            shell.run(&format!("maze judge stress p.toml -n {count} --seed 1 --time-limit 600 -o failing.in -- {program} {problem} {mistake}"))
        };
        assert_eq!(stress(&mut shell, 100, "none").stdout, "passed 100 tests\n", "{problem}");
        for mistake in mistakes {
            let ran = stress(&mut shell, 15, mistake);
            assert!(
                ran.status == 1 && ran.stdout.contains("Input, shrunk to"),
                "{problem} {mistake}: {}",
                ran.stdout
            );
            assert_eq!(shell.run("maze judge validate --strict p.toml failing.in").status, 0);
            shrunk += &format!("== {problem} {mistake}\n{}\n", ran.stdout);
        }
    }
    let mut shell = Shell::new();
    shell.write("reports", shrunk);
    shell.show("reports");
    shell.snapshot("judge-stress-rules");
}

#[test]
fn check_takes_testlibs_whole_command_line() {
    let mut shell = Shell::new();
    shell.write("in", "1 2\n0 0\n");
    shell.write("right", "1\n");
    shell.write("odd", "<b>&迷</b>\n");
    shell.write("wrong", "2\n");
    for rest in [
        "in right right report",
        "--testset tests --group 1 in wrong right report -appes",
        "in odd right report -APPES --testset tests",
        "in missing right report -appes",
        "in right wrong report -appes",
    ] {
        shell.run(&format!("maze judge check acwing844 {rest}"));
        shell.show("report");
    }
    shell.run("maze judge check acwing844 in right right report extra");
    shell.snapshot("judge-check-testlib");
}

#[test]
fn strict_validation_says_what_it_met() {
    let mut shell = Shell::new();
    for input in [
        "1 2\n0 0\n",
        "1 2\r\n0 0\r\n",
        "1 2\n0 0 \n",
        "1  2\n0 0\n",
        "1 2\n\n0 0\n",
        "1 2\n0 0",
        "\u{FEFF}1 2\n0 0\n",
    ] {
        shell.feed("maze judge validate --strict acwing844", input);
    }
    shell.snapshot("judge-validate-strict");
}

#[test]
fn tests_of_ones_own_come_first() {
    let mut shell = Shell::new();
    std::fs::create_dir(shell.path("mine")).unwrap();
    shell.run("maze judge pack acwing844 --test mine --seed 1 -o out");
    shell.write("mine/10.in", "1 4\n0 0 0 0\n");
    shell.write("mine/2.in", "2 3\n0 0 1\n1 0 0\n");
    shell.write("sealed.in", "1 3\n0 1 0\n");
    shell.run("maze judge pack acwing844 --test mine -n 2 --seed 1 -o out");
    shell.run("maze judge stress acwing844 --test sealed.in --seed 1 -- missing");
    shell.snapshot("judge-own-tests");
}

#[test]
fn packages_have_all_that_their_judges_ask_for() {
    let mut shell = Shell::new();
    shell.run("maze judge pack boj1194 --for kattis -n 3 --seed 1 -o keys");
    for file in [
        "problem.yaml",
        ".timelimit",
        "problem_statement/problem.en.tex",
        "data/sample/01.ans",
        "data/secret/02.in",
    ] {
        shell.show(&format!("keys/{file}"));
    }
    assert!(!shell.path("keys/output_validators").exists());
    shell.run("maze judge pack boj1194 --for kattis -n 2 --seed 1 -o keys");
    shell.run("maze judge pack boj1194 --for kattis -n 2 --seed 1 -o keys --force");
    shell.run("maze judge pack cses1194 --for hydro -n 2 --seed 1 -o monsters");
    for file in ["problem.yaml", "problem.md", "testdata/config.yaml"] {
        shell.show(&format!("monsters/{file}"));
    }
    assert!(shell.path("monsters/testdata/checker.cc").exists());
    shell.run("maze judge pack cses1194 --for hydro -n 2 --seed 1 -o monsters.zip");
    assert!(String::from_utf8_lossy(&shell.read("monsters.zip")).contains("problem/testdata/config.yaml"));
    shell.snapshot("judge-packages");
}
