//! The judge's kit, through its public items.

mod check;
mod errors;
mod pack;
mod problems;
#[cfg(unix)]
mod programs;
mod reading;
mod validate;

use mazekit_formats::ReadError;
use mazekit_judge::Problem;

/// A built-in problem's file, with some text replaced.
fn edited(name: &str, edits: &[(&str, &str)]) -> Result<Problem, ReadError> {
    let text = edits.iter().fold(Problem::load(name)?.text().to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "{name} has no {from}");
        text.replacen(from, to, 1)
    });
    Problem::read(text.as_bytes(), "p.toml")
}

/// The built-in problems, the largest made smaller, and files that use every other setting.
fn all_kinds() -> Vec<Problem> {
    let smaller = |problem: Problem| {
        Problem::read(problem.text().replace("1000]", "70]").as_bytes(), problem.name()).unwrap()
    };
    let others = [
        Problem::read(&include_bytes!("version-1.toml")[..], "version-1.toml"),
        edited("hj43", &[("\"until-end\"", "\"until-zeros\""), ("\"one-shortest\"", "\"only-one\"")]),
        edited("cses1193", &[("\"rows cols\"", "\"none\""), ("1000", "9"), ("1000", "9")]),
    ];
    Problem::built_in().map(smaller).chain(others.map(Result::unwrap)).collect()
}
