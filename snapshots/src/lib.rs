//! Runs the Rust examples of the manual, and those written against earlier releases, as tests.

#[cfg(doctest)]
#[doc = include_str!("../../docs/library.md")]
struct Library;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../released/0.1.0.md")]
struct Released;
