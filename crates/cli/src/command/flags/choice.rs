//! A flag whose value is one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Parses the name of one of `choices`, and lists them in the help.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T> {
    let choices = choices.to_vec();
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).try_map(move |given| {
        choices
            .iter()
            .copied()
            .find(|&choice| name(choice).eq_ignore_ascii_case(&given))
            .ok_or("no such name")
    })
}
