//! Problem files: the built-in ones, and the mistakes an edited copy can have.

use mazekit_judge::Problem;

use crate::{OLD_HJ43, edited, load};

#[test]
fn every_built_in_problem_loads_by_name_and_from_its_own_text() {
    assert_eq!(Problem::built_in().count(), 28);
    for problem in Problem::built_in() {
        assert_eq!(Problem::load(problem.name().to_uppercase()).unwrap().text(), problem.text());
        let from_notepad = format!("\u{FEFF}{}", problem.text().replace('\n', "\r\n"));
        assert_eq!(Problem::read(from_notepad.as_bytes(), "copy").unwrap().title(), problem.title());
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        (OLD_HJ43, "version = 1", "version = 3\nnovelty = true", 1, "problem files up to version 2"),
        (OLD_HJ43, "version = 1", "", 1, "begins with `version = 2`"),
        (OLD_HJ43, "tiles =", "tils =", 7, "unknown field `tils`"),
        (OLD_HJ43, "\"spaced\"", "\"spacd\"", 7, "one of `spaced`, `packed`"),
        (OLD_HJ43, "wall = \"1\"", "wall = \"0\"", 9, "already stands for"),
        (OLD_HJ43, "wall = \"1\"", "wall = \"█\"", 8, "one visible ASCII character"),
        (OLD_HJ43, "\"corners\"", "\"marks\"", 10, "name the marks"),
        (OLD_HJ43, "[2, 10]", "[10, 2]", 13, "the least first"),
        (OLD_HJ43, "[2, 10]", "[2, 1000000000]", 12, "at most 2^30"),
        (OLD_HJ43, "\"one-shortest\"", "\"maybe\"", 19, "add `no-route`"),
        (OLD_HJ43, "\"{path}", "\"{route}", 20, "the fields are {steps}"),
        (OLD_HJ43, "\"{path}", "\"{steps}{path}", 20, "would run into"),
        (OLD_HJ43, "\"{path}", "\"{path} {path}", 20, "only once"),
        (OLD_HJ43, "\"{path}", "\"", 20, "cannot be blank"),
        (OLD_HJ43, "{row},{col}", "{col},{row}", 21, "{row}, then {col}"),
        ("acwing1076", "{path}", "{path}\\n{steps} {tiles}", 21, "could not tell"),
        (OLD_HJ43, "UDLR", "UDLL", 22, "once each"),
        (OLD_HJ43, "[output]", "[output", 19, "table"),
        ("poj3984", "\"until-end\"", "\"counted\"", 6, "must be \"until-end\""),
        ("abc007c", "origin = 1", "origin = 2", 11, "from 0 or from 1"),
        ("cses1193", "ends = \"marks\"", "ends = \"header\"", 11, "go with `ends = \"marks\"`"),
        ("acwing1076", "[output]", "[output]\nseparator = \"\"", 21, "run together"),
    ];
    for (name, from, to, line, cause) in mistakes {
        let message = edited(name, &[(from, to)]).expect_err(to).to_string();
        assert!(
            message.starts_with(&format!("p.toml:{line}:")) && message.contains(cause),
            "{to}: {message}"
        );
    }
}

/// Every key of version 1, as a release saved it. It must load for good.
#[test]
fn a_version_1_file_still_means_the_same() {
    let problem = load("version-1.toml");
    let input = "2\n5 3\n2 2\n2 4\nXXXXX\nXoooX\nXXXXX\n5 3\n2 2\n2 4\nXXXXX\nXoXoX\nXXXXX\n";
    assert_eq!(problem.validate(input.as_bytes(), "in").unwrap().cases, 2);
    let answer = problem.read_test(input.as_bytes(), "in").unwrap().answer();
    assert_eq!(String::from_utf8(answer).unwrap(), "{2, 3} RR: [2;2] -> [2;3] -> [2;4]\n-1\n");
}
