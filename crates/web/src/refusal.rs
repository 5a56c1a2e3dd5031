//! Why a job gave no result.

use mazekit::{Error, ErrorKind, Message};
use serde_json::{Value, json};

use crate::host::Context;

pub(crate) type Result<T, E = Refusal> = std::result::Result<T, E>;

#[derive(Clone)]
pub(crate) struct Refusal {
    pub(crate) kind: ErrorKind,
    message: Message,
    /// What was guessed on the way, which may explain it.
    notes: Vec<Message>,
}

impl Refusal {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self { kind, message: message.into(), notes: Vec::new() }
    }

    pub(crate) fn after(self, notes: Vec<Message>) -> Self {
        Self { notes, ..self }
    }

    /// For what passes a limit of the page's own.
    pub(crate) fn too_large(cause: String) -> Self {
        Self::new(
            ErrorKind::TooLarge,
            cause + ", which is too much for this page; the maze command takes more",
        )
    }

    /// The page heads the message with its own words for the kind.
    pub(crate) fn to_json(&self, context: &Context) -> Value {
        let kind = match self.kind {
            ErrorKind::Malformed | ErrorKind::Io | ErrorKind::NoRoute => "malformed",
            ErrorKind::Ambiguous => "ambiguous",
            ErrorKind::TooLarge => "tooLarge",
            ErrorKind::BadSetting => "badSetting",
            ErrorKind::Unmet => "unmet",
            _ => "unsupported",
        };
        let notes = Vec::from_iter(self.notes.iter().map(|note| context.spell(note)));
        json!({ "kind": kind, "message": context.spell(&self.message), "notes": notes })
    }
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        let error = error.into();
        Self::new(error.kind(), error.message().clone())
    }
}
