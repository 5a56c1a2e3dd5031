//! Timing, and the tables it is printed in.

use std::hint::black_box;
use std::time::Instant;

/// Lowers `best` to the seconds that `work` takes, if it is quicker.
pub(crate) fn lap<T>(best: &mut f64, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = black_box(work());
    *best = best.min(began.elapsed().as_secs_f64());
    result
}

pub(crate) fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    (values.map(f64::ln).sum::<f64>() / count).exp()
}

/// The geometric mean of each column.
pub(crate) fn geometric_means<const COLUMNS: usize>(samples: &[[f64; COLUMNS]]) -> [f64; COLUMNS] {
    std::array::from_fn(|column| geometric_mean(samples.iter().map(|sample| sample[column])))
}

/// About three significant figures.
pub(crate) fn figure(value: f64) -> String {
    match value {
        _ if !value.is_finite() => "–".into(),
        100.0.. => format!("{value:.0}"),
        10.0.. => format!("{value:.1}"),
        0.1.. => format!("{value:.2}"),
        _ => format!("{value:.3}"),
    }
}

/// Begins a Markdown table.
pub(crate) fn heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

pub(crate) fn row(label: &str, figures: &[f64]) {
    println!("| {label} | {} |", figures.iter().map(|&value| figure(value)).collect::<Vec<_>>().join(" | "));
}
