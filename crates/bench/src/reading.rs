//! Reading spaced 0/1 text into a packed grid, against a loop over its bytes.

use anyhow::{Result, ensure};
use mazekit_formats::{Format, ReadOptions, Reader, WriteOptions};
use mazekit_grid::{Maze, Pos};

use crate::Plan;
use crate::measure::{heading, lap, row};
use crate::workloads::BACKTRACKER;

pub(crate) fn run(plan: &Plan, side: usize) -> Result<()> {
    heading(
        &format!("Reading {side}×{side} tiles from memory"),
        &["Text", "mazekit, GB/s", "byte loop, GB/s", "× byte loop"],
    );
    let (original, mut spaced) = ((BACKTRACKER.make)(side, 0), Vec::new());
    mazekit_formats::write(&original, Format::Matrix, WriteOptions::default(), &mut spaced)?;
    let spaced = String::from_utf8(spaced)?;
    let (size_line, rows) = spaced.split_at(spaced.find('\n').unwrap_or_default());
    let spellings = [("spaced", " ", "\n"), ("commas, CRLF", ",", "\r\n"), ("packed", "", "\n")];
    for (name, separator, line_end) in spellings {
        let rows = rows.replace(' ', separator).replace('\n', line_end);
        let text = format!("{size_line}{rows}");
        let (mut maze, mut tiles, [mut ours, mut theirs]) = (Maze::default(), Vec::new(), [f64::INFINITY; 2]);
        for _ in 0..2 * plan.repeats {
            lap(&mut ours, || {
                Reader::new(text.as_bytes(), name, ReadOptions::default()).read_into(&mut maze)
            })?;
            ensure!(
                lap(&mut theirs, || byte_loop(rows.trim_start().as_bytes(), side, &mut tiles)),
                "the text is invalid"
            );
        }
        let is_wall = |pos: Pos| u8::from(!original.grid().is_floor(pos));
        ensure!(maze == original && original.layout().positions().map(is_wall).eq(tiles), "the grids differ");
        row(name, &[text.len() as f64 / ours / 1e9, text.len() as f64 / theirs / 1e9, theirs / ours]);
    }
    Ok(())
}

/// Checks every byte and the length of every row, and keeps a byte a tile.
fn byte_loop(text: &[u8], cols: usize, tiles: &mut Vec<u8>) -> bool {
    tiles.clear();
    text.iter().all(|&byte| match byte {
        b'0' | b'1' => {
            tiles.push(byte - b'0');
            true
        }
        b'\n' => tiles.len().is_multiple_of(cols),
        _ => matches!(byte, b' ' | b',' | b'\r'),
    })
}
