//! A problem file's version, and the refusal of what a file of version 1 cannot have.

use mazekit_error::ErrorKind;
use toml::de::{DeTable, DeValue};

use super::{Mistake, Versioned, ensure, from_toml, malformed};

const LATEST: u8 = 2;

/// The keys that version 2 added, each after its table's name.
const NEW_KEYS: &str = "one-case-problem samples rules input.exit limits.layers limits.starts limits.goals limits.tiles \
    limits.seconds promises.goal-in-wall promises.free-ends promises.tested-route output.compare output.wall \
    output.unreached output.width";
/// The keys that it gave new values, each with some text that only those have.
const NEW_VALUES: [(&str, &[&str]); 7] = [
    ("input.size", &["layers"]),
    ("input.tiles", &["none"]),
    ("input.ends", &["size-line", "footer"]),
    ("input.wall", NEGATIVE_DIGITS),
    ("input.floor", NEGATIVE_DIGITS),
    ("output.accept", &["any-route"]),
    ("output.answer", &["{cost}", "{case}", "{farthest}", "{distances}"]),
];
const NEGATIVE_DIGITS: &[&str] = &["-1", "-2", "-3", "-4", "-5", "-6", "-7", "-8", "-9"];

pub(super) fn of(text: &str) -> Result<u8, Mistake> {
    let Some(given) = from_toml::<Versioned>(text)?.version else {
        return Err(malformed(0, format!("a problem file begins with `version = {LATEST}`")));
    };
    let only_ours = format!("this mazekit reads problem files up to version {LATEST}");
    ensure((1..=LATEST.into()).contains(given.get_ref()), &given, only_ours)
        .map_err(|mistake| Mistake { kind: ErrorKind::Unsupported, ..mistake })?;
    let is_first = *given.get_ref() == 1;
    // An older release would refuse the file with no word of why.
    match DeTable::parse(text).ok().filter(|_| is_first).and_then(|file| first_new_part(file.get_ref(), "")) {
        Some(offset) => Err(malformed(offset, "this needs `version = 2`")),
        None => Ok(if is_first { 1 } else { LATEST }),
    }
}

fn first_new_part(table: &DeTable, prefix: &str) -> Option<usize> {
    let offsets = table.iter().filter_map(|(key, value)| {
        let path = format!("{prefix}{}", key.get_ref());
        match value.get_ref() {
            _ if NEW_KEYS.split(' ').any(|new| new == path) => Some(key.span().start),
            DeValue::Table(inner) => first_new_part(inner, &format!("{path}.")),
            DeValue::String(text) => {
                // A doubled brace is text, and begins no field.
                let (text, (_, signs)) =
                    (text.replace("{{", ""), NEW_VALUES.iter().find(|new| new.0 == path)?);
                signs.iter().any(|sign| text.contains(sign)).then(|| value.span().start)
            }
            _ => None,
        }
    });
    offsets.min()
}
