//! Drawings in `_` and `|`, where one line holds a row of cells and the walls under them.

use mazekit_grid::{Move, Pos};

use super::drawn_cells::{DrawnCells, OUT_OF_LINE, WallSpacing, fail_at, is_caption};
use super::glyph::{LineStyle, UPRIGHT, decode};
use crate::ReadError;
use crate::input::ReaderInput;
use crate::source::{Line, Source};

pub(super) fn read(input: &ReaderInput, lines: &[Line]) -> Result<DrawnCells, ReadError> {
    let (source, mut glyphs) = (&input.source, Vec::new());
    let (across, down) = measure(source, lines)?;
    let mut drawn = DrawnCells::new(input, lines, down.len(), across.len())?;
    for (y, &line) in lines.iter().enumerate() {
        let glyphs = decode(source.text(line), &mut glyphs);
        let cell = |x| Pos::new(down.cell(y.saturating_sub(1)), across.cell(x));
        drawn.add_marks(glyphs, &input.rows.legend, |glyph| glyph == '_' || is_upright(glyph), cell);
        if !down.is_wall(y) {
            continue;
        }
        let row_below = (y - down.first) / down.pitch;
        for col in 0..=across.len() {
            let x = across.wall(col);
            if col < across.len()
                && !glyphs.iter().skip(x + 1).take(across.pitch - 1).any(|&glyph| glyph == '_')
            {
                drawn.open(Pos::new(row_below, col), Move::Up);
            }
            if row_below > 0 && !glyphs.get(x).is_some_and(|&glyph| is_upright(glyph)) {
                drawn.open(Pos::new(row_below - 1, col), Move::Left);
            }
        }
    }
    Ok(drawn)
}

fn is_upright(glyph: char) -> bool {
    LineStyle::Underscores.arms(glyph) == UPRIGHT
}

/// The columns and the lines on which walls lie.
fn measure(source: &Source, lines: &[Line]) -> Result<(WallSpacing, WallSpacing), ReadError> {
    let drawn = || lines.iter().copied().enumerate().filter(|&(_, line)| !is_caption(source.text(line)));
    let (mut across, mut down, mut glyphs) = (WallSpacing::default(), WallSpacing::default(), Vec::new());
    // Whether every other line only repeats the uprights of the next, to make the cells taller.
    let (mut are_tall, mut above) = (true, Vec::new());
    for (nth, (y, line)) in drawn().enumerate() {
        down.include(y);
        let glyphs = decode(source.text(line), &mut glyphs);
        let uprights = Vec::from_iter((0..glyphs.len()).filter(|&x| is_upright(glyphs[x])));
        for &x in &uprights {
            across.include(x);
            if across.pitch == 1 {
                return Err(fail_at(source, line, x, OUT_OF_LINE));
            }
        }
        are_tall &= if nth % 2 == 1 { !glyphs.contains(&'_') } else { uprights == above };
        above = uprights;
    }
    for (nth, (_, line)) in drawn().enumerate() {
        let glyphs = decode(source.text(line), &mut glyphs);
        // The blank in `_ _` is a post, unless that leaves no room for cells.
        for (x, _) in glyphs.windows(3).enumerate().filter(|(_, three)| *three == ['_', ' ', '_']) {
            let mut finer = across;
            finer.include(x + 1);
            if finer.pitch > 1 && (finer.first, finer.last) == (across.first, across.last) {
                across = finer;
            }
        }
        // Pasting often strips the blank that the top wall begins with.
        // Its underscores then lie on the upright walls, and its gaps cannot be trusted.
        if nth == 0 && (0..glyphs.len()).all(|x| glyphs[x] != '_' || across.is_wall(x)) {
            return Err(fail_at(source, line, 0, OUT_OF_LINE));
        }
    }
    if are_tall && across.pitch > 3 && down.pitch == 1 && down.len() % 2 == 0 {
        down.pitch = 2;
    }
    Ok((across, down))
}
