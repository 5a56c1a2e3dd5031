//! `maze stats`.
