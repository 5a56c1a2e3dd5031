//! Notes, errors and progress bars: everything that goes to stderr.

use std::fmt::Display;
use std::io::Write;
use std::sync::LazyLock;
use std::time::Duration;

use anstyle::AnsiColor;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

/// Every bar, so that a message can be printed above them.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Says something that was guessed, or that the user may want to know.
pub(crate) fn note(message: impl Display) {
    labelled("note", AnsiColor::Cyan, message);
}

/// Says that the result is not quite what was asked for.
pub(crate) fn warning(message: impl Display) {
    labelled("warning", AnsiColor::Yellow, message);
}

pub(crate) fn error(message: impl Display) {
    labelled("error", AnsiColor::Red, message);
}

fn labelled(label: &str, colour: AnsiColor, message: impl Display) {
    let style = colour.on_default().bold();
    line(format_args!("{style}{label}:{style:#} {message}"));
}

/// Prints one line. A closed or full stderr is no reason to stop the work.
pub(crate) fn line(message: impl Display) {
    let _ = BARS.suspend(|| writeln!(anstream::stderr(), "{message}"));
}

/// A bar that shows only on a terminal and clears itself when dropped.
pub(crate) fn progress(activity: &'static str, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left")
        .expect("the template is valid");
    let bar = ProgressBar::new(total).with_style(style).with_message(activity);
    BARS.add(bar.with_finish(ProgressFinish::AndClear))
}

/// As `progress`, for work of unknown length.
pub(crate) fn spinner(activity: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {spinner} {elapsed}").expect("the template is valid");
    let bar = progress(activity, 0).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}
