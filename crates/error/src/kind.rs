/// What went wrong, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A source, a destination or another program failed.
    Io,
    /// The input breaks the rules of its format.
    Malformed,
    /// The input could mean several things, and a setting has to say which.
    Ambiguous,
    /// The input or the output is of a kind that is not handled, or not by this build.
    Unsupported,
    /// A stated limit would be passed.
    TooLarge,
    /// A setting is out of range, or does not go with the other settings or with the input.
    BadSetting,
    /// No maze or test was found that meets everything that was asked for.
    Unmet,
    /// The maze has no route.
    NoRoute,
    /// A file is in the way, and was left as it is.
    Exists,
    /// The caller asked to stop.
    Interrupted,
}
