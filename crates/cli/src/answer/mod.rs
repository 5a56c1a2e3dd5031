//! Answers as text: one [`Answer`], or those of whole files in order through an [`Answerer`].

mod answerer;
mod job;
mod settings;
mod stream;
mod writer;

pub use answerer::Answerer;
pub use settings::{Activity, Style};
pub use stream::Stream;
pub use writer::Answer;
