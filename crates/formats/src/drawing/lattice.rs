//! Reads drawings whose walls run between posts. The posts may be any distance apart: that distance,
//! in characters or in lines, is the *pitch*.

use mazekit_grid::{Move, Pos};

use super::drawn_cells::{DrawnCells, OUT_OF_LINE, WallSpacing, fail_at, is_caption, tiles_inside};
use super::glyph::{ACROSS, DOWN, LEFT, LineStyle, RIGHT, UP, UPRIGHT, decode, is_fill};
use crate::ReadError;
use crate::input::ReaderInput;
use crate::source::{Line, Source};

pub(super) fn read(input: &ReaderInput, lines: &[Line], style: LineStyle) -> Result<DrawnCells, ReadError> {
    let source = &input.source;
    let (across, down) = measure(source, lines, style)?;
    let mut drawn = DrawnCells::new(input, lines, down.len(), across.len())?;
    let (mut glyphs, mut above) = (Vec::new(), Vec::new());
    let margin = source.text(lines[0]).iter().take_while(|&&byte| byte == b'\t').count();
    for (y, &line) in lines.iter().enumerate() {
        let glyphs_now = decode(source.text(line), &mut glyphs);
        let is_rule = down.is_wall(y);
        let is_drawn = |glyph| style.arms(glyph) != 0 || is_rule && style.is_post(glyph);
        drawn.add_marks(glyphs_now, &input.rows.legend, is_drawn, |x| Pos::new(down.cell(y), across.cell(x)));
        let is_out_of_line = |(x, &glyph): (usize, &char)| match style.arms(glyph) {
            _ if (glyph == '\t') != (x < margin) => true,
            UPRIGHT => !across.is_wall(x),
            _ => false,
        };
        if let Some(x) = glyphs_now.iter().enumerate().position(is_out_of_line) {
            return Err(fail_at(source, line, x, OUT_OF_LINE));
        }
        let arms = |glyphs: &[char], x: usize| glyphs.get(x).map_or(0, |&glyph| style.arms(glyph));
        if is_rule {
            for col in 0..across.len() {
                let (left, right) = (across.wall(col), across.wall(col + 1));
                // With no room between two posts, the wall is their arms.
                let middle = [(left + right) / 2, (left + right).div_ceil(2)];
                match [arms(glyphs_now, middle[0]) & RIGHT != 0, arms(glyphs_now, middle[1]) & LEFT != 0] {
                    [true, true] => {}
                    [true, false] | [false, true] if across.pitch > 1 => {
                        return Err(fail_at(
                            source,
                            line,
                            left + 1,
                            "this is half a wall: draw all of it, or none",
                        ));
                    }
                    _ => drawn.open(Pos::new((y - down.first) / down.pitch, col), Move::Up),
                }
            }
        }
        // The upright walls of a row of cells are read once, on its middle line.
        if (down.first + 1..=down.last).contains(&y)
            && (y - down.first - 1) % down.pitch == (down.pitch - 1) / 2
        {
            let row = down.cell(y - 1);
            for col in 0..=across.len() {
                let x = across.wall(col);
                if arms(glyphs_now, x) & UP == 0 || down.pitch == 1 && arms(&above, x) & DOWN == 0 {
                    drawn.open(Pos::new(row, col), Move::Left);
                }
                let is_filled = |x| glyphs_now.get(x).is_some_and(|&glyph| is_fill(glyph));
                if across.pitch > 1 && (x + 1..x + across.pitch).all(is_filled) {
                    drawn.cells.remove(Pos::new(row, col));
                } else if let Some(x) = (x + 1..(x + across.pitch).min(across.last)).find(|&x| is_filled(x)) {
                    return Err(fail_at(source, line, x, tiles_inside()));
                }
            }
        }
        std::mem::swap(&mut glyphs, &mut above);
    }
    Ok(drawn)
}

/// The columns and the lines on which posts stand.
fn measure(
    source: &Source,
    lines: &[Line],
    style: LineStyle,
) -> Result<(WallSpacing, WallSpacing), ReadError> {
    let (mut posts, mut uprights, mut down) =
        (WallSpacing::default(), WallSpacing::default(), WallSpacing::default());
    let (mut glyphs, mut is_filled) = (Vec::new(), false);
    // For each direction, the place that first made the pitch 1. Only box lines can be that close, so
    // in any other style that place is reported as out of line.
    let mut crowded = [None, None];
    for (y, &line) in lines.iter().enumerate() {
        let glyphs = decode(source.text(line), &mut glyphs);
        let is_rule = style.is_rule(glyphs) || down.len() == 0 && y == 0 && !is_caption(source.text(line));
        if is_rule {
            down.include(y);
            crowded[1] = crowded[1].or((down.pitch == 1).then_some((line, 0)));
        }
        for (x, &glyph) in glyphs.iter().enumerate().filter(|(_, glyph)| **glyph != ' ') {
            if is_rule && style.is_post(glyph) {
                posts.include(x);
                crowded[0] = crowded[0].or((posts.pitch == 1).then_some((line, x)));
            } else if style.arms(glyph) & !ACROSS != 0 {
                uprights.include(x);
            }
            is_filled |= is_fill(glyph);
        }
    }
    let mut across = posts;
    if style == LineStyle::Boxes || posts.len() <= 1 {
        (0..=uprights.len())
            .filter(|_| uprights.is_used())
            .for_each(|nth| across.include(uprights.wall(nth)));
    }
    // Box lines show no post along a straight wall, so the measured pitch may be a multiple of the true
    // one. If the drawing could be one of ours, our pitch of 4 by 2 is taken.
    if style == LineStyle::Boxes
        && (across.pitch == 4 || down.pitch == 2 || is_filled)
        && across.pitch % 4 + down.pitch % 2 == 0
    {
        (across.pitch, down.pitch) = (across.pitch.min(4), down.pitch.min(2));
    }
    // Cells are not drawn taller than they are wide. Narrow cells that seem so have a rule without
    // posts between them, as above.
    if style == LineStyle::Boxes && matches!(across.pitch, 2 | 3) && down.pitch % 2 == 0 {
        down.pitch = down.pitch.min(2);
    }
    let unfinished = lines[down.last + 1..].iter().rfind(|&&line| !is_caption(source.text(line)));
    match (crowded, unfinished) {
        (_, Some(&last)) => Err(fail_at(source, last, 0, "the drawing ends here, with no bottom wall")),
        ([Some(_), Some(_)] | [None, Some(_)], _) if style == LineStyle::Boxes => Ok((across, down)),
        ([Some((line, x)), _] | [_, Some((line, x))], _) => Err(fail_at(source, line, x, OUT_OF_LINE)),
        _ if across.pitch == 1 => {
            Err(fail_at(source, lines[0], 0, "the upright walls of this drawing are out of line"))
        }
        _ => Ok((across, down)),
    }
}
