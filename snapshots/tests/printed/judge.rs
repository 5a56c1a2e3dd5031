//! `maze judge`.
