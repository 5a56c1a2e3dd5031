//! `maze draw`.
