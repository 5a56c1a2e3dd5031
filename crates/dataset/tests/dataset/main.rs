//! Datasets as their readers see them.

mod folder;
mod hugging_face;
mod rows;
mod saved;
mod splits;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use mazekit_dataset::{Dataset, Format};
use mazekit_generator::Generator;
use mazekit_grid::{Layout, TileGrid};
use mazekit_wishes::{Series, Wishes};
use serde::Deserialize;
use tempfile::tempdir;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    index: u64,
    hash: String,
    grid: Vec<String>,
    start: (usize, usize),
    goal: (usize, usize),
    steps: Option<usize>,
    moves: Option<String>,
    distance: Option<Vec<Vec<i32>>>,
    optimal: Option<Vec<Vec<u8>>>,
    #[serde(skip)]
    split: String,
}

impl Row {
    fn tiles(&self) -> TileGrid {
        let is_wall = |row: usize, col: usize| self.grid[row].as_bytes()[col] == b'1';
        TileGrid::from_fn(self.grid.len(), self.grid[0].len(), |pos| is_wall(pos.row, pos.col)).unwrap()
    }
}

fn cells(rows: usize, cols: usize) -> Generator {
    Generator::cells(Layout::square(rows, cols).unwrap())
}

fn dataset(generator: Generator, count: u64) -> Dataset {
    Dataset::new(Series::new(generator, Wishes::new()).unwrap(), count)
}

/// The rows of all splits, by index.
fn rows_of(dataset: Dataset) -> Vec<Row> {
    let (folder, mut rows) = (tempdir().unwrap(), Vec::new());
    for file in dataset.format(Format::Jsonl).write(&folder).unwrap().files {
        let text = fs::read_to_string(file.path).unwrap();
        assert_eq!(text.lines().count() as u64, file.rows);
        rows.extend(
            text.lines().map(|line| Row { split: file.split.clone(), ..serde_json::from_str(line).unwrap() }),
        );
    }
    rows.sort_by_key(|row| row.index);
    rows
}

/// Every file's name and bytes, hidden files too.
fn contents(folder: impl AsRef<Path>) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}
