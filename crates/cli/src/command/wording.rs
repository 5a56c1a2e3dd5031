//! Puts the library's messages into the command's terms, in which a setting is a flag.

use std::error::Error as StdError;

use crate::command_line::flag;
use crate::formats::ReadError;
use crate::{Error, Message};

pub(crate) fn with_flags(message: &Message) -> String {
    message.spell(|setting| {
        // A lone mark is a symbol of the user's file, which may mean something to the shell.
        let symbol =
            setting.value().filter(|value| matches!(value.as_bytes(), [mark] if mark.is_ascii_punctuation()));
        match symbol.and_then(|symbol| shlex::try_quote(symbol).ok()) {
            Some(quoted) => flag(&setting.clone().set_to(quoted)),
            None => flag(setting),
        }
    })
}

/// An error and its causes on one line.
pub(crate) fn describe(error: &anyhow::Error) -> String {
    let describe_one = |cause: &(dyn StdError + 'static)| match (cause.downcast_ref(), cause.downcast_ref()) {
        (Some(error), _) => with_flags(Error::message(error)),
        (_, Some(error)) => with_flags(&ReadError::message(error)),
        _ => cause.to_string(),
    };
    Vec::from_iter(error.chain().map(describe_one)).join(": ")
}
