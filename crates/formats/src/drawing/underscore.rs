//! Drawings in `_` and `|`, where one line holds a row of cells and the walls under them.

use mazekit_grid::{Move, Pos};

use super::glyph::decode;
use super::sketch::{Axis, Sketch, fail_at, is_caption};
use crate::ReadError;
use crate::input::Input;
use crate::source::Line;

pub(super) fn read(input: &Input, lines: &[Line]) -> Result<Sketch, ReadError> {
    let (source, mut glyphs) = (&input.source, Vec::new());
    let (mut across, mut down) = (Axis::default(), Axis::default());
    for (y, &line) in lines.iter().enumerate().filter(|(_, line)| !is_caption(source.text(**line))) {
        down.include(y);
        for (x, _) in
            decode(source.text(line), &mut glyphs).iter().enumerate().filter(|(_, glyph)| **glyph == '|')
        {
            across.include(x);
            if across.pitch == 1 {
                return Err(fail_at(source, line, x, "this is out of line with the rest of the drawing"));
            }
        }
    }
    let mut sketch = Sketch::new(input, lines, down.len(), across.len())?;
    for (y, &line) in lines.iter().enumerate() {
        let glyphs = decode(source.text(line), &mut glyphs);
        let cell = |x| Pos::new(down.cell(y.saturating_sub(1)), across.cell(x));
        sketch.add_marks(glyphs, &input.rows.legend, |glyph| matches!(glyph, '_' | '|' | '+'), cell);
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
            if row_below > 0 && glyphs.get(x) != Some(&'|') {
                sketch.open(Pos::new(row_below - 1, col), Move::Left);
            }
        }
    }
    Ok(sketch)
}
