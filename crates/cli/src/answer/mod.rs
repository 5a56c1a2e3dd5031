//! Answers as text: one [`Answer`], or those of whole files in order through an [`Answerer`].

mod answerer;
mod job;
mod puzzle_writer;
mod settings;
mod stream;
mod writer;

pub use answerer::Answerer;
pub(crate) use puzzle_writer::cost_decimals;
pub use settings::{Activity, Style};
pub use stream::Stream;
pub use writer::Answer;
