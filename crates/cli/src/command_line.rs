//! Spells settings as the command's flags, for the command itself and for front ends that show it.

use mazekit_error::{ErrorKind, Message, Setting};

use crate::{Error, Result, Spec};

/// A setting as it is typed: `--min-steps`, or `--wall 0`.
pub(crate) fn flag(setting: &Setting) -> String {
    let flag = format!("--{}", setting.name().replace('_', "-"));
    setting.value().into_iter().fold(flag, |flag, value| flag + " " + value)
}

/// The command that makes a spec's mazes, with `more` settings after its own, quoted for a POSIX shell.
///
/// It is meant for others to see, so `FILE` stands for a font or a mask of tiles.
///
/// ```
/// use mazekit::{Setting, Spec, command_line};
///
/// let more = [Setting::new("title").set_to("Week 3"), Setting::new("key")];
/// let line = command_line(&Spec::default(), &more)?;
/// assert_eq!(line, "maze generate --cells 10x10 --seed 0 --title 'Week 3' --key");
/// # Ok::<(), mazekit::Error>(())
/// ```
///
/// # Errors
/// As [`Spec::settings`], or if a value holds a NUL, which no command line can.
pub fn command_line(spec: &Spec, more: &[Setting]) -> Result<String> {
    let own =
        spec.settings()?.into_iter().map(|it| if it.value().is_some() { it } else { it.set_to("FILE") });
    let quoted =
        |setting: Setting| match setting.value().map(|value| shlex::try_quote(value).map(String::from)) {
            None => Ok(flag(&setting)),
            Some(Ok(value)) => Ok(flag(&setting.set_to(value))),
            Some(Err(_)) => {
                let cause = Message::from(Setting::new(setting.name())) + " holds a NUL character";
                Err(Error::new(ErrorKind::BadSetting, cause))
            }
        };
    let flags = own.chain(more.iter().cloned()).map(quoted).collect::<Result<Vec<_>>>()?;
    Ok(format!("maze generate {}", flags.join(" ")))
}
