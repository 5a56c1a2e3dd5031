//! The judge's kit, through its public items.

mod check;
mod errors;
mod pack;
mod package;
mod problems;
#[cfg(unix)]
mod programs;
mod reading;
mod rules;
mod validate;

use mazekit_formats::ReadError;
use mazekit_judge::Problem;

/// The file that `hj43` was in the first release.
const OLD_HJ43: &str = "hj43-version-1.toml";

/// A built-in problem, or one of the files beside these tests.
fn load(name: &str) -> Problem {
    let file = std::fs::File::open(format!("{}/tests/judge/{name}", env!("CARGO_MANIFEST_DIR")));
    file.map_or_else(|_| Problem::load(name), |file| Problem::read(file, name)).unwrap()
}

/// A problem's file, with some text replaced.
fn edited(name: &str, edits: &[(&str, &str)]) -> Result<Problem, ReadError> {
    let text = edits.iter().fold(load(name).text().to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "{name} has no {from}");
        text.replacen(from, to, 1)
    });
    Problem::read(text.as_bytes(), "p.toml")
}

/// The built-in problems, the largest made smaller, and files that use every other setting.
fn all_kinds() -> Vec<Problem> {
    let smaller = |problem: Problem| {
        let text = ["1000]", "400]", "300]", "200]"]
            .iter()
            .fold(problem.text().to_owned(), |text, side| text.replace(&format!(" {side}"), " 70]"));
        let text = if text.contains("version = 2") {
            text.replace("[limits]", "[limits]\ntiles = 10000")
        } else {
            text
        };
        Problem::read(text.as_bytes(), problem.name()).unwrap()
    };
    let others = [
        edited(OLD_HJ43, &[("\"until-end\"", "\"until-zeros\""), ("\"one-shortest\"", "\"only-one\"")]),
        edited("cses1193", &[("\"rows cols\"", "\"none\""), ("1000", "9"), ("1000", "9")]),
    ];
    let saved = [OLD_HJ43, "version-1.toml", "version-2.toml", "ice.toml"].map(load);
    Problem::built_in().map(smaller).chain(saved).chain(others.map(Result::unwrap)).collect()
}
