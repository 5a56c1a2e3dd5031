//! Exit statuses.

use std::ffi::OsString;
use std::process::ExitCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Status(pub(crate) u8);

impl Status {
    pub(crate) const DONE: Self = Self(0);
    /// The answer is no: a maze has no route, or a checked program failed.
    pub(crate) const NO: Self = Self(1);
    /// What shells report for a program that Ctrl-C ended.
    pub(crate) const INTERRUPTED: Self = Self(130);

    pub(crate) fn of_answer(is_yes: bool) -> Self {
        if is_yes { Self::DONE } else { Self::NO }
    }

    /// The status for bad input or usage. testlib's checkers keep 2 for a malformed answer.
    pub(crate) fn of_failure(args: &[OsString]) -> Self {
        let mut words = args.iter().skip(1).filter(|word| {
            !word.as_encoded_bytes().first().is_some_and(|&byte| byte == b'-' || byte.is_ascii_digit())
        });
        let is_checker = ["judge", "check"].iter().all(|name| words.next().is_some_and(|word| word == name));
        Self(if is_checker { 3 } else { 2 })
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        status.0.into()
    }
}
