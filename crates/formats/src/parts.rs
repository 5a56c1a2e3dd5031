//! The choice among the named parts of a file: a map's layers, or an archive's arrays.

use std::collections::HashMap;

use mazekit_error::Message;

use crate::ends;
use crate::error::{Cause, excerpt};
use crate::settings::PICK;

/// A longer list of names would bury the message.
const MOST_LISTED: usize = 20;

/// The index of the part that is `wanted`, or of the only one. `noun` is what a part is called.
///
/// A name may be a path such as `group/walls`, whose last part will do if no other has it.
pub(crate) fn pick(names: &[&str], wanted: Option<&str>, noun: &str) -> Result<usize, Cause> {
    let labels = labels(names);
    let list = || {
        let shown = labels.iter().take(MOST_LISTED).map(|label| format!("`{}`", excerpt(label)));
        Vec::from_iter(shown.chain((labels.len() > MOST_LISTED).then(|| "…".into()))).join(", ")
    };
    let matches =
        |name: &str| wanted.is_none_or(|wanted| name == wanted || name.rsplit('/').next() == Some(wanted));
    let mut found = (0..names.len()).filter(|&nth| matches(names[nth]));
    match (labels.iter().position(|label| Some(&**label) == wanted), found.next(), found.next()) {
        (Some(nth), ..) | (None, Some(nth), None) => Ok(nth),
        (None, Some(_), Some(_)) => {
            let doubt = format!("more than one {noun} could be the maze: choose among {} with ", list());
            Err(Cause::ambiguous(Message::from(doubt) + PICK))
        }
        _ if names.is_empty() => Err(Cause::unsupported(format!("this file has no {noun}"))),
        _ => Err(Cause::bad_setting(
            Message::from(PICK) + format!(" names no {noun}: choose among {}", list()),
        )),
    }
}

/// The names, with its number from 1 after each that is empty or not unique.
fn labels(names: &[&str]) -> Vec<String> {
    let mut counts = HashMap::<&str, usize>::new();
    names.iter().for_each(|name| *counts.entry(name).or_default() += 1);
    let label = |(number, &name): (usize, &&str)| match counts[name] {
        1 if !name.is_empty() => name.into(),
        _ => format!("{name}:{number}"),
    };
    (1..).zip(names).map(label).collect()
}

/// The end that a part is named for: 0 for the start and 1 for the goal.
pub(crate) fn end_named(name: &[u8]) -> Option<usize> {
    ends::named_by(name).map(|(which, _)| which)
}
