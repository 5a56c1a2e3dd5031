//! Tells a solver what to do, and what the marks on a page mean.

use kurbo::Point;

use super::Language;
use super::page::{Align, Page};
use super::sheet::Sheet;
use super::text::{TextBlock, TextStyle};
use super::words::Phrase;
use crate::fonts::Fonts;
use crate::scene::icons::Icon;
use crate::scene::{Canvas, HALF_CAP_HEIGHT, PathStyle, Pen, ScenePart};

/// What to do with these mazes, in lines no wider than `width`.
pub(super) fn instructions(
    language: Language,
    sheets: &[Sheet],
    style: TextStyle,
    fonts: &Fonts,
    width: f64,
) -> TextBlock {
    let has_weave = sheets.iter().any(|sheet| sheet.drawing().size().is_woven);
    let phrases =
        [Phrase::Instruction, Phrase::WeaveInstruction].into_iter().take(1 + usize::from(has_weave));
    TextBlock {
        lines: phrases.flat_map(|phrase| style.wrap(fonts, language.say(phrase), width).lines).collect(),
        style,
    }
}

/// Prints the marks of the start, the goal and any stairs, each with its name, from `left` on its baseline. What
/// would reach past `right` is left out.
pub(super) fn print(
    page: &mut Page,
    sheets: &[Sheet],
    language: Language,
    style: TextStyle,
    left: Point,
    right: f64,
) {
    let Some(palette) = sheets.first().map(|sheet| sheet.palette) else { return };
    let has_stairs = sheets.iter().any(|sheet| sheet.drawing().layered().is_some());
    let names = [Phrase::Start, Phrase::Goal, Phrase::NextLayer, Phrase::LayerBefore];
    let (mut x, em) = (left.x, style.size);
    for &phrase in &names[..if has_stairs { 4 } else { 2 }] {
        let (name, centre) = (language.say(phrase), Point::new(x + 0.5 * em, left.y - HALF_CAP_HEIGHT * em));
        let end = x + 1.4 * em + style.width(page.fonts, name);
        if end > right {
            break;
        }
        let (pen, icon) = (Pen::new(palette, 1.35 * em), Icon { centre, size: 1.45 * em });
        let stairs = PathStyle::fill(ScenePart::Stairs, palette.stairs());
        match phrase {
            Phrase::Start => pen.ends(ScenePart::Start, [centre].into_iter(), false, page),
            Phrase::Goal => pen.ends(ScenePart::Goal, [centre].into_iter(), false, page),
            _ => page.draw(&icon.stairs(matches!(phrase, Phrase::NextLayer)), stairs),
        }
        page.print(name, style, Point::new(x + 1.4 * em, left.y), Align::Left);
        x = end + 1.8 * em;
    }
}
