//! Where a drawing begins and ends among the lines of a file.

use super::glyph::{ACROSS, DOWN, Style, UP, UPRIGHT, decode};
use super::sketch::is_caption;
use crate::ReadError;
use crate::input::Input;
use crate::source::{Line, Source};
use crate::symbol::chars;

/// The style of the drawing that begins here, with its top wall or with marks above that.
///
/// With `--wall`, lines are tiles like any other symbol, unless `--from` asks for a drawing.
pub(super) fn top_at(input: &mut Input, mut line: Line) -> Result<Option<Style>, ReadError> {
    let Input { source, options, .. } = input;
    if options.wall.is_some() && options.from.is_none() {
        return Ok(None);
    }
    for _ in 0..2 {
        if is_caption(source.text(line))
            && let Some(next) = source.line_after(line)?
        {
            line = next;
        }
    }
    let Some(style) = style_of_top(source.text(line)) else { return Ok(None) };
    // `+` and `-` may also be tiles, but `|` never is.
    let below = source.filled_line_after(line)?.map_or(&b""[..], |below| source.text(below));
    Ok(chars(below).any(|(_, glyph)| style.arms(glyph) & UP != 0).then_some(style))
}

/// The style in which a line is a top wall.
fn style_of_top(text: &[u8]) -> Option<Style> {
    let text = text.trim_ascii();
    let mut glyphs = chars(text).map(|(_, glyph)| glyph).filter(|&glyph| glyph != ' ');
    let style = match glyphs
        .clone()
        .take(16)
        .find(|glyph| "+o*.#_".contains(*glyph) || Style::Boxes.arms(*glyph) != 0)?
    {
        '_' => Style::Underscores,
        '.' if text.contains(&b'_') => Style::Underscores,
        post if post.is_ascii() => Style::Posts(post),
        _ => Style::Boxes,
    };
    let is_drawn = |&glyph: &char| style.arms(glyph) != 0 || style.is_post(glyph) || glyph == '.';
    let is_mostly_drawn = 2 * glyphs.clone().filter(is_drawn).count() > glyphs.clone().count();
    let hangs = style == Style::Boxes
        && !text.starts_with("┼".as_bytes())
        && glyphs.clone().any(|glyph| style.arms(glyph) & UP != 0 && style.arms(glyph) != UPRIGHT);
    // A row of `#` or `.` is tiles, and the next line must not be waited for.
    let is_sure_post = |glyph| style.is_post(glyph) && !"#*.:'o".contains(glyph);
    let has_wall = glyphs
        .any(|glyph| style.arms(glyph) & ACROSS != 0 || is_sure_post(glyph) || style.arms(glyph) == DOWN);
    (is_mostly_drawn && has_wall && !hangs).then_some(style)
}

pub(super) fn has_strokes(text: &[u8]) -> bool {
    chars(text).any(|(_, glyph)| matches!(glyph, '|' | '¦') || Style::Boxes.arms(glyph) != 0)
}

/// The lines of the drawing that begins at `first`, without blank ones.
pub(super) fn lines(input: &mut Input, first: Line, style: Style) -> Result<Vec<Line>, ReadError> {
    let (source, mut glyphs) = (&mut input.source, Vec::new());
    let (mut lines, mut last, mut is_double_spaced) = (vec![first], first, false);
    loop {
        let follows_rule = lines.len() > 1 && style.is_rule(decode(source.text(last), &mut glyphs));
        let Some(mut next) = source.line_after(last)? else { break };
        if crate::symbol::is_blank(source.text(next)) {
            is_double_spaced |= lines.len() == 1;
            // Whoever pastes a drawing at a terminal gets the answer after one empty line.
            if follows_rule && !is_double_spaced && is_bottom(&glyphs, style) {
                break;
            }
            let Some(filled) = source.filled_line_after(next)? else { break };
            next = filled;
        }
        if !continues(source, [last, next], follows_rule, style, &mut glyphs) {
            break;
        }
        lines.push(next);
        last = next;
    }
    Ok(lines)
}

fn continues(
    source: &Source,
    [last, next]: [Line; 2],
    follows_rule: bool,
    style: Style,
    glyphs: &mut Vec<char>,
) -> bool {
    let text = source.text(next);
    let is_top =
        || style_of_top(text) == Some(style) && !chars(text).any(|(_, glyph)| style.arms(glyph) & UP != 0);
    if is_caption(text) {
        return next.number == last.number + 1;
    }
    let was_caption = is_caption(source.text(last));
    let starts_another = (follows_rule || was_caption && next.number > last.number + 1) && is_top();
    !starts_another && (has_strokes(text) || style.is_rule(decode(text, glyphs)))
}

/// Whether a rule has at most one gap, and nothing hanging from it.
fn is_bottom(line: &[char], style: Style) -> bool {
    let runs = line.split(|&glyph| glyph == ' ').filter(|run| !run.is_empty());
    style != Style::Underscores
        && runs.count() <= 2
        && line.iter().all(|&glyph| style.arms(glyph) & DOWN == 0)
}
