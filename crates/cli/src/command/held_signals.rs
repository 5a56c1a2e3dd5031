//! Making Ctrl-C and its like wait while a folder is between its old files and its new ones.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::signal::*;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const ENDING: &[c_int] = &[SIGHUP, SIGINT, SIGQUIT, SIGTERM];
#[cfg(not(unix))]
const ENDING: &[c_int] = &[SIGINT, SIGTERM];

/// A signal that comes while this lives ends the process only when this is dropped.
#[derive(Default)]
pub(crate) struct HeldSignals {
    /// The signal's number, or 0.
    caught: Arc<AtomicUsize>,
    is_over: Arc<AtomicBool>,
}

impl HeldSignals {
    pub(crate) fn begin() -> Self {
        let held = Self::default();
        for &signal in ENDING {
            flag::register_usize(signal, held.caught.clone(), signal as usize)
                .and_then(|_| flag::register_conditional_default(signal, held.is_over.clone()))
                .expect("these signals can be caught");
        }
        // A file over the size limit then fails as on a full disk, and does not end the process.
        #[cfg(unix)]
        flag::register(SIGXFSZ, Arc::default()).expect("this signal can be caught");
        held
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.caught.load(SeqCst) != 0
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        self.is_over.store(true, SeqCst);
        if self.is_waiting() {
            // Ending by the signal itself tells a shell to stop its loop too.
            let _ = low_level::emulate_default_handler(self.caught.load(SeqCst) as c_int);
        }
    }
}
