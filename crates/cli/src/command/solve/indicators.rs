//! The bar for a long input and the spinner for a huge maze.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use indicatif::ProgressBar;

use crate::Activity;
use crate::command::console;

/// A bar appears after this many bytes.
const LONG_READ: u64 = 1 << 27;
/// From this many places, solving takes long enough to show a spinner.
const SLOW_PLACES: usize = 1 << 26;

pub(super) struct Indicators {
    /// Without a terminal on stderr nothing shows, and nothing need be kept up to date.
    are_visible: bool,
    /// Whether the answers are printed on that terminal too.
    share_the_screen: bool,
    shown: Mutex<ShownIndicators>,
}

#[derive(Default)]
struct ShownIndicators {
    reading: Option<ProgressBar>,
    solving: Option<ProgressBar>,
    /// The bytes read since the file was opened, or since an answer cleared the bar.
    quiet_bytes: u64,
}

impl Indicators {
    pub(super) fn new() -> Self {
        let (are_visible, share_the_screen) = (io::stderr().is_terminal(), io::stdout().is_terminal());
        Self { are_visible, share_the_screen, shown: Mutex::default() }
    }

    #[inline]
    pub(super) fn begin(&self, activity: Activity) {
        match activity {
            _ if !self.are_visible => {}
            Activity::Solving { places: SLOW_PLACES.. } => {
                self.lock().solving = Some(console::spinner("solving"))
            }
            // An answer is about to be printed where the bar is.
            Activity::Writing if self.share_the_screen => *self.lock() = ShownIndicators::default(),
            Activity::Writing => self.lock().solving = None,
            _ => {}
        }
    }

    /// Whether a bar could come to show for this file.
    pub(super) fn would_follow(&self, file: &File) -> bool {
        self.are_visible && !file.metadata().is_ok_and(|about| about.is_file() && about.len() < LONG_READ)
    }

    /// The same source, with a bar that follows it.
    pub(super) fn follow(&self, source: impl Read, path: &Path) -> impl Read {
        let total = path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        FollowedSource { source, total, read: 0, indicators: self }
    }

    fn lock(&self) -> MutexGuard<'_, ShownIndicators> {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct FollowedSource<'a, R> {
    source: R,
    total: Option<u64>,
    read: u64,
    indicators: &'a Indicators,
}

impl<R: Read> Read for FollowedSource<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        let mut shown = self.indicators.lock();
        self.read += count as u64;
        shown.quiet_bytes += count as u64;
        if shown.quiet_bytes >= LONG_READ {
            let new_bar = || match self.total {
                Some(total) => console::progress("reading", total),
                None => console::spinner("reading"),
            };
            shown.reading.get_or_insert_with(new_bar).set_position(self.read);
        }
        Ok(count)
    }
}

impl<R> Drop for FollowedSource<'_, R> {
    fn drop(&mut self) {
        let mut shown = self.indicators.lock();
        (shown.reading, shown.quiet_bytes) = (None, 0);
    }
}
