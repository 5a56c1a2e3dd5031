//! The library as a program that adds only `mazekit` sees it.

mod answers;
mod book;
mod drawing;
mod errors;
mod print;
mod spec;

fn spec(json: &str) -> mazekit::Spec {
    serde_json::from_str(json).unwrap()
}
