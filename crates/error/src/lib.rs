//! What every mazekit error has: an [`ErrorKind`], a [`Location`] and a [`Message`].
//!
//! A library cannot know whether its user types flags, passes keywords or clicks on a page. So a
//! message that tells the user what to change names a [`Setting`], and each front end spells that
//! in its own way.
//!
//! ```
//! use mazekit_error::{Message, Setting};
//!
//! let message = Message::from("the whole border is floor: give ") + Setting::new("wall").set_to(0);
//! assert_eq!(message.to_string(), "the whole border is floor: give `wall = 0`");
//!
//! let as_keyword = |setting: &Setting| format!("{}={:?}", setting.name(), setting.value().unwrap_or("…"));
//! assert_eq!(message.spell(as_keyword), "the whole border is floor: give wall=\"0\"");
//! ```

mod kind;
mod location;
mod message;

pub use kind::ErrorKind;
pub use location::Location;
pub use message::{Message, Setting};
