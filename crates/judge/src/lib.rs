//! Maze problems as data: check answers, make tests and break programs.

#![allow(dead_code, unused_imports)]

mod answers;
mod cases;
mod check;
mod input_text;
mod lines;
mod problem;
mod promises;
mod test;
mod validate;

pub use answers::Answers;
pub use cases::Cases;
pub use check::Verdict;
pub use problem::Problem;
pub use test::Test;
pub use validate::Valid;
