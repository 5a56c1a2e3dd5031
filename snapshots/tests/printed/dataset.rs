//! `maze dataset`.
