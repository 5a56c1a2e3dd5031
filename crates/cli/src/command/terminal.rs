//! The terminal on stdout: its size, its colours, and playing frames in it.

use std::io::{self, IsTerminal, Write};
use std::sync::Once;
use std::{env, process, thread};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, bail};

use crate::command::console;
use crate::command::status::Status;
use crate::render::ColorDepth;
use crate::{Drawing, Terminal};

/// Hides the cursor and stops lines from wrapping, so that a long title still takes one line.
const PREPARE: &str = "\x1b[?25l\x1b[?7l";
const RESTORE: &str = "\x1b[?7h\x1b[?25h";

/// The width and colours of stdout. A pipe or a file has no width, unless `COLUMNS` gives it one.
pub(crate) fn of_stdout() -> Terminal {
    let mut terminal = Terminal::default();
    let columns = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    terminal.columns =
        columns.or_else(|| env::var("COLUMNS").ok()?.parse().ok()).filter(|&columns| columns > 0);
    terminal.colors = match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => ColorDepth::None,
        _ if anstyle_query::truecolor() => ColorDepth::True,
        _ => ColorDepth::Indexed,
    };
    if terminal.colors != ColorDepth::None {
        // A classic Windows console shows escape codes as text until it is told to obey them. The result
        // is no guide: it also says false when stdout obeys and only stderr is not a console.
        anstyle_query::windows::enable_ansi_colors();
    }
    terminal
}

pub(crate) fn note_shrunk() {
    console::note(
        "the maze is too large for the window, so this is an overview; -o maze.png shows every wall",
    );
}

/// Plays the animation in place, and leaves its last frame on the screen.
pub(crate) fn play(drawing: &Drawing) -> Result<()> {
    if !io::stdout().is_terminal() {
        bail!("--animate needs a terminal; to keep the animation, use -o maze.gif");
    }
    let mut terminal = of_stdout();
    // The cursor takes the last line.
    terminal.lines =
        terminal_size::terminal_size().map(|(_, height)| usize::from(height.0).saturating_sub(1));

    static ON_INTERRUPT: Once = Once::new();
    // Frames are written under stdout's lock, so this comes between two of them. Without a handler
    // the animation still plays.
    ON_INTERRUPT.call_once(|| drop(ctrlc::set_handler(interrupt)));
    let (mut height, mut delay, mut is_shrunk) = (0, Default::default(), false);
    let played = drawing.search_frames(terminal).try_for_each(|frame| {
        thread::sleep(delay);
        let rewind = if height == 0 { PREPARE.to_owned() } else { format!("\x1b[{height}F") };
        let text = frame.text.to_string();
        (height, delay, is_shrunk) = (text.lines().count(), frame.delay, frame.text.is_shrunk());
        // Each line is cleared first: a caption may be shorter than the one before.
        show(&text.lines().fold(rewind, |shown, line| shown + "\x1b[K" + line + "\n"))
    });
    played.and(show(RESTORE))?;
    if is_shrunk {
        note_shrunk();
    }
    Ok(())
}

fn show(text: &str) -> io::Result<()> {
    let mut stdout = AutoStream::always(io::stdout().lock());
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

fn interrupt() {
    let _no_more_frames = io::stdout().lock();
    let _ = show(&format!("\r\x1b[K{RESTORE}"));
    process::exit(Status::INTERRUPTED.0.into());
}
