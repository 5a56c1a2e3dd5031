//! Drawings in `_` and `|`, where one line holds a row of cells and the walls under them.

use mazekit_grid::{Move, Pos};

use super::glyph::{Style, UPRIGHT, decode};
use super::sketch::{Axis, OUT_OF_LINE, Sketch, fail_at, is_caption};
use crate::ReadError;
use crate::input::Input;
use crate::source::{Line, Source};

pub(super) fn read(input: &Input, lines: &[Line]) -> Result<Sketch, ReadError> {
    let (source, mut glyphs) = (&input.source, Vec::new());
    let (across, down) = measure(source, lines)?;
    let mut sketch = Sketch::new(input, lines, down.len(), across.len())?;
    for (y, &line) in lines.iter().enumerate() {
        let glyphs = decode(source.text(line), &mut glyphs);
        let cell = |x| Pos::new(down.cell(y.saturating_sub(1)), across.cell(x));
        sketch.add_marks(glyphs, &input.rows.legend, |glyph| glyph == '_' || is_upright(glyph), cell);
        if !down.is_wall(y) {
            continue;
        }
        let row_below = (y - down.first) / down.pitch;
        for col in 0..=across.len() {
            let x = across.wall(col);
            if col < across.len()
                && !glyphs.iter().skip(x + 1).take(across.pitch - 1).any(|&glyph| glyph == '_')
            {
                sketch.open(Pos::new(row_below, col), Move::Up);
            }
            if row_below > 0 && !glyphs.get(x).is_some_and(|&glyph| is_upright(glyph)) {
                sketch.open(Pos::new(row_below - 1, col), Move::Left);
            }
        }
    }
    Ok(sketch)
}

fn is_upright(glyph: char) -> bool {
    Style::Underscores.arms(glyph) == UPRIGHT
}

/// The columns and the lines on which walls lie.
fn measure(source: &Source, lines: &[Line]) -> Result<(Axis, Axis), ReadError> {
    let drawn = || lines.iter().copied().enumerate().filter(|&(_, line)| !is_caption(source.text(line)));
    let (mut across, mut down, mut glyphs) = (Axis::default(), Axis::default(), Vec::new());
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
        if nth == 0 && (0..glyphs.len()).all(|x| glyphs[x] != '_' || across.is_wall(x)) {
            return Err(fail_at(source, line, 0, OUT_OF_LINE));
        }
    }
    if are_tall && across.pitch > 3 && down.pitch == 1 && down.len() % 2 == 0 {
        down.pitch = 2;
    }
    Ok((across, down))
}
