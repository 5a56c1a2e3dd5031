//! The time and memory for a whole book of 200 mazes.

use std::fs;

use anyhow::{Result, ensure};

use crate::measure::{heading, row};
use crate::{Plan, process};

/// The options of each section, from a child's maze to one that fills the page.
const SECTIONS: [&str; 8] = [
    "age = 7",
    "mask = 'heart'\ndifficulty = 'hard'",
    "shape = 'hex'\nmask = 'hexagon'\ncells = 31\ndifficulty = 'hard'",
    "mask_text = 'MAZE'\ncells = '24x80'",
    "rings = 22\ndifficulty = 'hard'",
    "cells = '40x30'\nweave = 0.6",
    "shape = 'triangle'\ncells = '44x60'\nalgorithm = 'wilson'\ndifficulty = 'hard'",
    "cells = '70x52'\nalgorithm = 'growing-tree'\ndifficulty = 'hard'",
];

pub(crate) fn run(plan: &Plan) -> Result<()> {
    heading("A book on letter paper, whole process", &["Mazes", "s", "MiB", "PDF, MB"]);
    let (folder, count) = (tempfile::tempdir()?, plan.sized(25, 1));
    let [file, pdf] = ["book.toml", "book.pdf"].map(|name| folder.path().join(name));
    let sections = SECTIONS.map(|options| format!("[[section]]\ncount = {count}\n{options}\n"));
    fs::write(&file, format!("title = 'Mazes'\npaper = 'letter'\n{}", sections.concat()))?;
    let (mut seconds, mut bytes) = (f64::INFINITY, 0);
    for _ in 0..plan.sized(plan.repeats, 1) {
        bytes = process::run(&mut seconds, &mut process::maze("book -")?, Some(&file), &pdf)?;
    }
    let (pdf, mazes) = (fs::read(pdf)?, count * SECTIONS.len());
    let pages = pdf.windows(9).filter(|bytes| bytes == b"/MediaBox").count();
    ensure!(pages == (2 + mazes + mazes / 4).next_multiple_of(2), "{mazes} mazes do not take {pages} pages");
    row(&mazes.to_string(), &[seconds, bytes as f64 / f64::from(1 << 20), pdf.len() as f64 / 1e6]);
    Ok(())
}
