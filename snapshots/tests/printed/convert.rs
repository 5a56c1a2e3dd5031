//! `maze convert`.
