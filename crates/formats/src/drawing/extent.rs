//! Finds where a drawing begins and ends among the lines of a file.

use super::drawn_cells::is_caption;
use super::glyph::{ACROSS, DOWN, LineStyle, UP, UPRIGHT, decode};
use crate::ReadError;
use crate::input::ReaderInput;
use crate::source::{Line, Source};
use crate::symbol::chars;

/// The style of the drawing that begins here, with its top wall or with marks above that.
///
/// If the caller names the walls, `-` and `|` are tiles like any other symbol, unless the caller
/// also asks for a drawing.
pub(super) fn top_at(input: &mut ReaderInput, mut line: Line) -> Result<Option<LineStyle>, ReadError> {
    let ReaderInput { source, options, .. } = input;
    if options.names_tiles() && options.from.is_none() {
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
fn style_of_top(text: &[u8]) -> Option<LineStyle> {
    let text = text.trim_ascii();
    let mut glyphs = chars(text).map(|(_, glyph)| glyph).filter(|&glyph| glyph != ' ');
    let style = match glyphs
        .clone()
        .take(16)
        .find(|glyph| "+o*.#_".contains(*glyph) || LineStyle::Boxes.arms(*glyph) != 0)?
    {
        '_' => LineStyle::Underscores,
        '.' if text.contains(&b'_') => LineStyle::Underscores,
        post if post.is_ascii() => LineStyle::Posts(post),
        _ => LineStyle::Boxes,
    };
    let is_drawn = |&glyph: &char| style.arms(glyph) != 0 || style.is_post(glyph) || glyph == '.';
    let is_mostly_drawn = 2 * glyphs.clone().filter(is_drawn).count() > glyphs.clone().count();
    // A box glyph with an arm that points up joins a line above it, so this is not the top.
    let joins_line_above = style == LineStyle::Boxes
        && !text.starts_with("┼".as_bytes())
        && glyphs.clone().any(|glyph| style.arms(glyph) & UP != 0 && style.arms(glyph) != UPRIGHT);
    // These posts are also common tiles, so a row of them alone proves nothing. Deciding that here
    // spares a user at a terminal the wait for the next line.
    let is_sure_post = |glyph| style.is_post(glyph) && !"#*.:'o".contains(glyph);
    let has_wall = glyphs
        .any(|glyph| style.arms(glyph) & ACROSS != 0 || is_sure_post(glyph) || style.arms(glyph) == DOWN);
    (is_mostly_drawn && has_wall && !joins_line_above).then_some(style)
}

/// Whether a line has an upright wall or any box line in it.
pub(super) fn has_strokes(text: &[u8]) -> bool {
    chars(text).any(|(_, glyph)| matches!(glyph, '|' | '¦') || LineStyle::Boxes.arms(glyph) != 0)
}

/// The lines of the drawing that begins at `first`, without blank ones.
pub(super) fn lines(input: &mut ReaderInput, first: Line, style: LineStyle) -> Result<Vec<Line>, ReadError> {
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

/// Whether line `next` belongs to the same drawing as `last`, the line before it.
fn continues(
    source: &Source,
    [last, next]: [Line; 2],
    follows_rule: bool,
    style: LineStyle,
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

/// Whether a rule looks like a bottom wall: it has at most one gap, and no wall goes down from it.
fn is_bottom(line: &[char], style: LineStyle) -> bool {
    let runs = line.split(|&glyph| glyph == ' ').filter(|run| !run.is_empty());
    style != LineStyle::Underscores
        && runs.count() <= 2
        && line.iter().all(|&glyph| style.arms(glyph) & DOWN == 0)
}
