//! Ends a process that has run out of memory as any other failure does.
//!
//! When an allocation fails, in our code or in any library's, Rust says so on stderr and aborts. Stable
//! Rust has no hook for that, so we catch the abort. It costs nothing until then. A file that is being
//! written has no name yet, so the one that it would replace stays as it was.

use std::sync::Arc;

use signal_hook::consts::SIGABRT;
use signal_hook::flag;

use crate::command::status::Status;

pub(crate) fn end_with(status: Status) {
    flag::register_conditional_shutdown(SIGABRT, status.0.into(), Arc::new(true.into()))
        .expect("this signal can be caught");
}
