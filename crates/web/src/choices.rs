//! What the page's lists offer, so that a new algorithm, outline or problem appears there by itself.

use mazekit::{Algorithm, Corners, Difficulty, Ends, Format, Moves, Outline, Problem, Require, Shape, Unit};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::learn::SEARCHES;

/// The lists, as JSON.
#[wasm_bindgen]
pub fn choices() -> String {
    fn names<T: Copy>(values: &[T], name: impl Fn(T) -> &'static str) -> Vec<&'static str> {
        values.iter().copied().map(name).collect()
    }
    let perfect = Vec::from_iter(Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.is_perfect()));
    let problems =
        Problem::built_in().map(|problem| json!({ "name": problem.name(), "title": problem.title() }));
    json!({
        "shape": names(Shape::ALL, Shape::name),
        "mask": names(Outline::ALL, Outline::name),
        "algorithm": names(Algorithm::ALL, Algorithm::name),
        "carving": names(&perfect, Algorithm::name),
        "difficulty": names(Difficulty::ALL, Difficulty::name),
        "ends": names(Ends::ALL, Ends::name),
        "require": names(Require::ALL, Require::name),
        "moves": names(Moves::ALL, Moves::name),
        "corners": names(Corners::ALL, Corners::name),
        "from": names(Format::ALL, Format::name),
        "unit": names(Unit::ALL, Unit::name),
        "search": names(&SEARCHES, |search| search.name()),
        "problems": Vec::from_iter(problems),
    })
    .to_string()
}
