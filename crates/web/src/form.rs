//! Settings as the page's controls and its address hold them: names with texts.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use mazekit::{ErrorKind, Message, Setting, Spec};
use serde::Deserialize;

use crate::host::SettingLabels;
use crate::refusal::{Refusal, Result};

/// Each method takes a setting out. The page leaves out those that are empty.
#[derive(Clone, Default, Deserialize, PartialEq)]
pub(crate) struct Form(BTreeMap<String, String>);

impl Form {
    pub(crate) fn text(&mut self, name: &'static str) -> Option<String> {
        self.0.remove(name)
    }

    pub(crate) fn is_on(&mut self, name: &'static str) -> Result<bool> {
        Ok(self.parsed(name)?.unwrap_or(false))
    }

    pub(crate) fn parsed<T: FromStr<Err: Display>>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.text(name).map(|text| parse(name, &text)).transpose()
    }

    /// A whole number from `least` to `most`.
    pub(crate) fn whole(&mut self, name: &'static str, least: u32, most: u32) -> Result<Option<u32>> {
        let number = |text: String| {
            let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| bad(name, format!("give a whole number from {least} to {most}")))
        };
        self.text(name).map(number).transpose()
    }

    pub(crate) fn choice<T: Copy>(
        &mut self,
        name: &'static str,
        values: &[T],
        name_of: impl Fn(T) -> &'static str,
    ) -> Result<Option<T>> {
        self.text(name).map(|text| choose(name, &text, values, name_of)).transpose()
    }

    /// The spec that all the remaining settings make.
    pub(crate) fn into_spec(self, labels: &SettingLabels) -> Result<Spec> {
        let read = |settings: &[(&String, &String)]| {
            let query = serde_urlencoded::to_string(settings).expect("they are pairs of texts");
            serde_urlencoded::from_str::<Spec>(&query)
        };
        let settings = Vec::from_iter(&self.0);
        read(&settings).map_err(|error| {
            // Serde does not say which setting is at fault, so each is tried alone.
            let blamed = settings.iter().find(|&&setting| read(&[setting]).is_err());
            let cause = match blamed.and_then(|&(name, text)| Some((labels.get(name)?, text))) {
                Some((label, text)) => format!("“{label}” cannot be {text:?}: {error}"),
                None => format!("the address has an {error}"),
            };
            Refusal::new(ErrorKind::BadSetting, cause)
        })
    }
}

pub(crate) fn parse<T: FromStr<Err: Display>>(name: &'static str, text: &str) -> Result<T> {
    text.trim().parse().map_err(|error| bad(name, error))
}

pub(crate) fn choose<T: Copy>(
    name: &'static str,
    text: &str,
    values: &[T],
    name_of: impl Fn(T) -> &'static str,
) -> Result<T> {
    let names = Vec::from_iter(values.iter().map(|&value| name_of(value)));
    let nth = names.iter().position(|known| known.eq_ignore_ascii_case(text));
    nth.map(|nth| values[nth]).ok_or_else(|| bad(name, format!("give one of {}", names.join(", "))))
}

pub(crate) fn bad(name: &'static str, remedy: impl Display) -> Refusal {
    Refusal::new(ErrorKind::BadSetting, Message::from(Setting::new(name)) + format!(": {remedy}"))
}
