//! `maze generate`.
