//! `maze solve`.
