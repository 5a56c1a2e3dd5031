use std::fmt;
use std::ops::Add;

/// Something that the user can set, such as `wall` or `start`, perhaps with a value to give it.
///
/// It prints as `` `wall` `` or `` `wall = 0` ``.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setting {
    name: &'static str,
    value: Option<String>,
}

impl Setting {
    /// The setting of this name, which is in lower case with `_` between words.
    pub const fn new(name: &'static str) -> Self {
        Self { name, value: None }
    }

    /// The same setting with a value.
    #[must_use]
    pub fn set_to(self, value: impl fmt::Display) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    /// The setting's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The value that the message speaks of, if any.
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => write!(f, "`{} = {value}`", self.name),
            None => write!(f, "`{}`", self.name),
        }
    }
}

/// A sentence for the user, which may name [`Setting`]s. Join its parts with `+`.
///
/// The settings are kept apart from the text, so nothing quoted from a file can pass for one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Message(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Part {
    Text(String),
    Setting(Setting),
}

impl Message {
    /// The settings that it names, in order. Changing one of them is the remedy.
    pub fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.0.iter().filter_map(|part| match part {
            Part::Text(_) => None,
            Part::Setting(setting) => Some(setting),
        })
    }

    /// The sentence, with each setting as `spelling` writes it.
    pub fn spell(&self, mut spelling: impl FnMut(&Setting) -> String) -> String {
        self.0.iter().fold(String::new(), |sentence, part| match part {
            Part::Text(text) => sentence + text,
            Part::Setting(setting) => sentence + &spelling(setting),
        })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell(Setting::to_string))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        String::from(text).into()
    }
}

impl From<fmt::Arguments<'_>> for Message {
    fn from(text: fmt::Arguments<'_>) -> Self {
        text.to_string().into()
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self(vec![Part::Setting(setting)])
    }
}

impl<T: Into<Message>> Add<T> for Message {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.0.extend(more.into().0);
        self
    }
}
