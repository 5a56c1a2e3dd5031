//! The keys of one table in a book's file, each with its place, so that any mistake can be named with its line.

use std::fmt::Display;
use std::str::FromStr;

use mazekit_error::{ErrorKind, Location, Message, Setting};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::{Error, Result};

/// A book's file.
#[derive(Clone, Copy)]
pub(super) struct BookText<'a> {
    pub(super) name: &'a str,
    pub(super) text: &'a str,
}

impl BookText<'_> {
    pub(super) fn location(self, offset: usize) -> Location {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let column = before.rsplit('\n').next().unwrap_or("").chars().count();
        Location::file(self.name).at(before.matches('\n').count() + 1, column + 1)
    }

    pub(super) fn mistake(self, offset: usize, cause: impl Display) -> Error {
        Error::new(ErrorKind::Malformed, cause.to_string()).at(self.location(offset))
    }
}

/// An error of the library as a mistake at a place in a book's file.
pub(super) fn located(error: &Error, location: Location) -> Error {
    Error::new(error.kind(), with_keys(error.message())).at(location)
}

/// A message with its settings spelt as a book's file has them.
fn with_keys(message: &Message) -> String {
    message.spell(|setting: &Setting| match setting.value() {
        Some(number) if number.parse::<f64>().is_ok() => format!("`{} = {number}`", setting.name()),
        Some(text) => format!("`{} = {text:?}`", setting.name()),
        None => format!("`{}`", setting.name()),
    })
}

#[derive(Clone)]
pub(super) struct BookKey<'a> {
    /// In lower case and with `_` for `-`, since a flag's spelling is as good as a field's.
    pub(super) name: String,
    pub(super) offset: usize,
    pub(super) value: Spanned<DeValue<'a>>,
}

/// The keys that have not been taken yet, in the order of the file.
#[derive(Clone)]
pub(super) struct BookTable<'a> {
    pub(super) file: BookText<'a>,
    /// Where the table begins.
    pub(super) offset: usize,
    pub(super) keys: Vec<BookKey<'a>>,
}

impl<'a> BookTable<'a> {
    pub(super) fn new(file: BookText<'a>, offset: usize, table: DeTable<'a>) -> Result<Self> {
        let mut keys = Vec::from_iter(table.into_iter().map(|(key, value)| {
            let name = match &*key.get_ref().to_lowercase().replace('-', "_") {
                "sections" => "section".into(),
                "language" => "lang".into(),
                name => name.to_owned(),
            };
            BookKey { name, offset: key.span().start, value }
        }));
        keys.sort_by_key(|key| key.offset);
        let mut names = std::collections::HashSet::new();
        match keys.iter().find(|key| !names.insert(&key.name)) {
            Some(key) => {
                Err(file.mistake(key.offset, format_args!("`{}` is given in two spellings", key.name)))
            }
            None => Ok(Self { file, offset, keys }),
        }
    }

    pub(super) fn take_key(&mut self, name: &str) -> Option<BookKey<'a>> {
        Some(self.keys.remove(self.keys.iter().position(|key| key.name == name)?))
    }

    /// The value of a key, if it is there. `wanted` says what it must be.
    pub(super) fn take<T: DeserializeOwned>(&mut self, name: &str, wanted: &str) -> Result<Option<T>> {
        self.take_with(name, wanted, Ok::<T, Error>)
    }

    /// As [`BookTable::take`], with a conversion whose failure is the value's too.
    pub(super) fn take_with<T: DeserializeOwned, U, E: Into<Error>>(
        &mut self,
        name: &str,
        wanted: &str,
        convert: impl FnOnce(T) -> Result<U, E>,
    ) -> Result<Option<U>> {
        let Some(BookKey { value, .. }) = self.take_key(name) else { return Ok(None) };
        let offset = value.span().start;
        let value = T::deserialize(ValueDeserializer::from(value))
            .map_err(|_| self.file.mistake(offset, format_args!("`{name}` is {wanted}")))?;
        convert(value).map(Some).map_err(|error| located(&error.into(), self.file.location(offset)))
    }

    /// The value of a key that is parsed from text.
    pub(super) fn take_parsed<T: FromStr<Err: Into<Error>>>(
        &mut self,
        name: &str,
        example: &str,
    ) -> Result<Option<T>> {
        self.take_with(name, &format!("text in quotes, such as {example:?}"), |text: String| text.parse())
    }

    /// Reads the table with `read`. If that fails and does not say where, the last key without which it would
    /// succeed is to blame, or else the table as a whole.
    pub(super) fn read_with<T>(&self, read: impl Fn(Self) -> Result<T>) -> Result<T> {
        read(self.clone()).map_err(|error| {
            if error.location().is_some_and(|location| location.name == self.file.name) {
                return error;
            }
            let is_to_blame = |key: &&BookKey| {
                let keys = self.keys.iter().filter(|other| other.offset != key.offset).cloned().collect();
                read(Self { keys, ..*self }).is_ok()
            };
            let offset = self.keys.iter().rfind(is_to_blame).map_or(self.offset, |key| key.offset);
            located(&error, self.file.location(offset))
        })
    }
}
