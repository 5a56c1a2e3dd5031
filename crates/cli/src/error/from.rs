//! Gives each crate's errors their kind and location.

use std::error::Error as StdError;
use std::io;

use mazekit_error::ErrorKind::{self, *};
use mazekit_error::{Location, Message};

use crate::Error;

impl Error {
    /// Keeps `error`, and says what it says.
    fn of(kind: ErrorKind, error: impl StdError + Send + Sync + 'static) -> Self {
        Self::worded(kind, error.to_string().into(), None, error)
    }

    fn worded(
        kind: ErrorKind,
        message: Message,
        location: Option<Location>,
        error: impl StdError + Send + Sync + 'static,
    ) -> Self {
        let mut this = Self::new(kind, message);
        (this.0.location, this.0.converted_from) = (location, Some(error.into()));
        this
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::of(Io, error)
    }
}

impl From<mazekit_solver::NoRoute> for Error {
    fn from(reason: mazekit_solver::NoRoute) -> Self {
        Self::of(NoRoute, reason)
    }
}

impl From<mazekit_grid::Error> for Error {
    fn from(error: mazekit_grid::Error) -> Self {
        Self::of(grid_kind(error), error)
    }
}

fn grid_kind(error: mazekit_grid::Error) -> ErrorKind {
    match error {
        mazekit_grid::Error::TooLarge => TooLarge,
        mazekit_grid::Error::Ragged(_) => Malformed,
        _ => BadSetting,
    }
}

impl From<mazekit_level::Error> for Error {
    fn from(error: mazekit_level::Error) -> Self {
        Self::worded(error.kind(), error.message().clone(), None, error)
    }
}

impl From<mazekit_generator::Error> for Error {
    fn from(error: mazekit_generator::Error) -> Self {
        mazekit_wishes::Error::from(error).into()
    }
}

impl From<mazekit_wishes::Error> for Error {
    fn from(error: mazekit_wishes::Error) -> Self {
        match (wishes_kind(&error), error) {
            (kind, mazekit_wishes::Error::Generator(error)) => Self::of(kind, error),
            (kind, error) => Self::of(kind, error),
        }
    }
}

fn wishes_kind(error: &mazekit_wishes::Error) -> ErrorKind {
    use mazekit_wishes::Error as Wishes;
    match *error {
        Wishes::Generator(mazekit_generator::Error::Size(error)) => grid_kind(error),
        Wishes::Generator(mazekit_generator::Error::OutOfMemory { .. }) => TooLarge,
        Wishes::Generator(mazekit_generator::Error::TooLargeToReplay) => TooLarge,
        Wishes::Unmet(_) | Wishes::TooAlike(_) => Unmet,
        _ => BadSetting,
    }
}

#[cfg(feature = "formats")]
impl From<mazekit_formats::ReadError> for Error {
    fn from(error: mazekit_formats::ReadError) -> Self {
        Self::worded(error.kind(), error.message(), Some(error.location()), error)
    }
}

#[cfg(feature = "formats")]
impl From<mazekit_formats::WriteError> for Error {
    fn from(error: mazekit_formats::WriteError) -> Self {
        Self::of(error.kind(), error)
    }
}

#[cfg(feature = "formats")]
impl From<mazekit_formats::ParseError> for Error {
    fn from(error: mazekit_formats::ParseError) -> Self {
        Self::of(BadSetting, error)
    }
}

#[cfg(feature = "pictures")]
impl From<mazekit_picture::Error> for Error {
    fn from(error: mazekit_picture::Error) -> Self {
        Self::worded(error.kind(), error.message(), None, error)
    }
}

#[cfg(feature = "render")]
impl From<mazekit_render::ParseColorError> for Error {
    fn from(error: mazekit_render::ParseColorError) -> Self {
        Self::of(BadSetting, error)
    }
}

/// The remedies name the settings of a [`Look`](crate::Look).
#[cfg(feature = "render")]
impl From<mazekit_render::Error> for Error {
    fn from(error: mazekit_render::Error) -> Self {
        use mazekit_error::Setting;
        use mazekit_render::Error as Render;
        let (cause, scale) = (Message::from(error.to_string()), Setting::new("scale"));
        let (kind, message) = match error {
            Render::Io(error) => return error.into(),
            Render::TooLarge { fitting_scale: Some(fitting), .. } => {
                (TooLarge, cause + "; " + scale.set_to(fitting) + " is the largest that fits")
            }
            Render::TooLarge { .. } => (TooLarge, cause + "; no scale fits, but SVG has no limit"),
            Render::ScaleTooSmall { least, .. } => {
                (BadSetting, cause + "; use " + scale.set_to(least) + " or more")
            }
            Render::TooFine { .. } => (TooLarge, cause + "; save it as SVG or PNG"),
            Render::MissingGlyph(_) => {
                (Unsupported, cause + "; name a font that has it with " + Setting::new("font").set_to("FILE"))
            }
            Render::BadFont => (Malformed, cause),
            Render::TooLargeToPlay => (TooLarge, cause),
            Render::TitleTooLong
            | Render::BadSpeed
            | Render::BadPaper
            | Render::BadLength
            | Render::BadWord
            | Render::MarginsTooWide => (BadSetting, cause),
            _ => (Unsupported, cause),
        };
        Self::worded(kind, message, None, error)
    }
}

#[cfg(feature = "judge")]
impl From<mazekit_judge::Error> for Error {
    fn from(error: mazekit_judge::Error) -> Self {
        Self::of(error.kind(), error)
    }
}

#[cfg(feature = "dataset")]
impl From<mazekit_dataset::Error> for Error {
    fn from(error: mazekit_dataset::Error) -> Self {
        use mazekit_dataset::Error as Dataset;
        let (kind, path) = match &error {
            Dataset::Io { path, .. } => (Io, Some(path)),
            Dataset::Exists(path) | Dataset::OtherOptions(path) => (Exists, Some(path)),
            Dataset::Maze(error) => (wishes_kind(error), None),
            Dataset::TooFewExist { .. } | Dataset::TooFewFound { .. } => (Unmet, None),
            Dataset::MazeTooLarge | Dataset::TooManyRows | Dataset::TooManySplits => (TooLarge, None),
            _ => (BadSetting, None),
        };
        let location = path.map(|path| Location::file(path.display().to_string()));
        Self::worded(kind, error.to_string().into(), location, error)
    }
}
