//! Puts the library's messages into the command's terms, in which a setting is a flag.

use std::error::Error as StdError;

use crate::formats::ReadError;
use crate::{Error, Message, Setting};

/// A setting as it is typed: `--min-steps`, or `--wall 0`.
pub(crate) fn flag(setting: &Setting) -> String {
    let flag = format!("--{}", setting.name().replace('_', "-"));
    setting.value().into_iter().fold(flag, |flag, value| flag + " " + value)
}

pub(crate) fn with_flags(message: &Message) -> String {
    message.spell(flag)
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
