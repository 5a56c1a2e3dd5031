//! Seeded pictures of mazes, and a judge of how they were read.
//!
//! Nothing here uses mazekit's renderer, so the reader cannot pass by knowing its habits.
//!
//! ```
//! use mazekit_test_pictures::{Kind, Verdict};
//!
//! let sample = Kind::CleanCells.sample(0);
//! assert_eq!(sample.verdict(), Verdict::Right);
//! ```

// `puzzle` makes a maze with its ends, `canvas` draws it, and `flat` or `photograph` makes the picture.
// `view` remembers where the maze lies in it, so that `judge` can follow a route back.

mod canvas;
mod drawn_maze;
mod file;
mod flat;
mod judge;
mod photograph;
mod sample;
mod view;

pub use judge::Verdict;
pub use sample::{Kind, Sample};

type Random = rand::rngs::Xoshiro256PlusPlus;

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    *rand::seq::IndexedRandom::choose(choices, random).expect("there is a choice")
}
