//! Maze problems as data: check answers, make tests and break programs.
//!
//! A [`Problem`] is one small TOML file. Many are built in, and an edited copy of one can do all
//! that they can.
//!
//! | To | Use |
//! |---|---|
//! | answer an input as the problem demands | [`Problem::cases`], [`Problem::answers`] |
//! | judge someone's output | [`Problem::read_test`], [`Test::check`]; [`Test::review`] also finds the fault on the maze |
//! | hold an input to the limits and promises | [`Problem::validate`] |
//! | make test data | [`Problem::pack`] |
//! | hand it all to an online judge | [`Problem::package`] |
//! | find the smallest input that breaks a program | [`Stress`] |
//!
//! ```
//! use mazekit_judge::Problem;
//!
//! let problem = Problem::load("hj43")?;
//! let test = problem.read_test("2 2\n0 1\n0 0\n".as_bytes(), "input")?;
//! assert_eq!(test.answer(), b"(0,0)\n(1,0)\n(1,1)\n");
//!
//! let verdict = test.check("(0,0)\n(0,1)\n(1,1)\n".as_bytes(), "output")?;
//! assert_eq!(verdict.to_string(), "wrong answer: step 1 enters the wall at (0,1)");
//! # Ok::<(), mazekit_formats::ReadError>(())
//! ```

mod answers;
mod cases;
mod check;
mod draft;
mod error;
mod input_text;
mod lines;
mod pack;
mod package;
mod problem;
mod promises;
mod rivals;
mod solution;
mod stress;
mod test;
mod validate;

pub use answers::Answers;
pub use cases::Cases;
pub use check::{Review, Verdict};
pub use error::Error;
pub use package::Platform;
pub use problem::Problem;
pub use stress::{Failure, Fault, Outcome, Stage, Stress};
pub use test::Test;
pub use validate::Valid;
