//! Draws a word large, for a maze to take its shape. Every number here decides which maze a seed gives.

use kurbo::{Point, Rect};
use mazekit_grid::TileGrid;

use super::lettering;
use super::pixels::Pixels;
use crate::drawing::one_line;
use crate::fonts::{Family, Fonts, is_east_asian};
use crate::scene::{Canvas, Path, PathStyle, ScenePart};
use crate::{Color, Error};

/// More characters than this would be too small to fill with a maze.
const MOST_CHARACTERS: usize = 60;
/// The pixels in an em, at which the thinnest strokes are still several pixels thick.
const SIZE: f64 = 128.0;
/// The ems added after each letter of a script whose letters do not join, so that a cell fits between two.
const SPACING: f64 = 0.02;
/// The ems between the ink of one line and that of the next.
const LINE_GAP: f64 = 0.16;
/// Text takes another line only if that makes it this many times as large.
const GAIN_FOR_A_LINE: f64 = 1.2;
/// The most pixels in the picture, which only a font with absurd glyphs could pass.
const MOST_PIXELS: f64 = (1 << 24) as f64;

/// A picture of some words in bold letters, whose floor is the ink. The generator's `Figure` makes a mask of it.
///
/// The words are set in as many lines as make them largest in a box that is `aspect` times as wide as it is
/// high. Each character comes from `font` if that has it, and otherwise as for a title.
///
/// ```
/// let ink = mazekit_render::word_ink("I", None, 1.0)?;
/// assert!(ink.rows() > 2 * ink.cols());
/// # Ok::<(), mazekit_render::Error>(())
/// ```
///
/// # Errors
/// If the text shows nothing or has over 60 characters, the font cannot be read, or no font has a character.
pub fn word_ink(text: &str, font: Option<&[u8]>, aspect: f64) -> Result<TileGrid, Error> {
    let text = Vec::from_iter(one_line(text).split_whitespace()).join(" ");
    if text.chars().count() > MOST_CHARACTERS {
        return Err(Error::BadWord);
    }
    let mut fonts = Fonts::new(font.map(<[u8]>::to_vec))?;
    fonts.require(&text)?;
    let (mut path, mut bounds) = (Path::default(), None::<Rect>);
    for line in break_lines(&text, aspect, |line| fonts.width(line, Family::Title)) {
        let add = |baseline, path: &mut Path| {
            lettering::add_line(&fonts, line, (SIZE, SPACING), Point::new(0.0, baseline), path);
        };
        let mut alone = Path::default();
        add(0.0, &mut alone);
        let Some(own) = alone.bounds() else { continue };
        add(bounds.map_or(0.0, |above| (above.y1 + LINE_GAP * SIZE - own.y0).round()), &mut path);
        bounds = path.bounds();
    }
    let area = bounds
        .map(|bounds| bounds.expand())
        .filter(|area| area.area() <= MOST_PIXELS)
        .ok_or(Error::BadWord)?;
    let (cols, mut pixels) =
        (area.width() as usize, Pixels::new(area.width() as u32, area.height() as u32, 0));
    let style = PathStyle { crisp: true, ..PathStyle::fill(ScenePart::Letter, Color::BLACK) };
    pixels.draw(&path.moved(-area.origin().to_vec2()), style);
    let is_ink = Vec::from_iter(pixels.colors().map(|color| color.alpha() > 0));
    TileGrid::from_fn(area.height() as usize, cols, |pos| !is_ink[pos.row * cols + pos.col])
        .map_err(|_| Error::BadWord)
}

/// The lines that let the text be largest. It is broken at spaces, and between the characters of East Asia.
fn break_lines(text: &str, aspect: f64, ems: impl Fn(&str) -> f64) -> Vec<&str> {
    let pairs = text.char_indices().skip(1).zip(text.chars());
    let can_part = |before: char, after: char| {
        before == ' ' || [before, after].into_iter().all(|it| is_east_asian(it) && it.is_alphabetic())
    };
    let breaks = pairs.filter(|&((_, after), before)| can_part(before, after)).map(|((at, _), _)| at);
    let ends = Vec::from_iter(breaks.chain([text.len()]));
    let within = |width: f64| {
        let (mut lines, mut start) = (Vec::new(), 0);
        for (nth, &end) in ends.iter().enumerate() {
            if ends.get(nth + 1).is_none_or(|&next| ems(text[start..next].trim_end()) > width) {
                lines.push(text[std::mem::replace(&mut start, end)..end].trim_end());
            }
        }
        lines
    };
    let size = |lines: &Vec<&str>| {
        let widest = lines.iter().map(|line| ems(line)).fold(0.0, f64::max);
        let penalty = (1..lines.len()).fold(1.0, |penalty, _| penalty * GAIN_FOR_A_LINE);
        (aspect / widest).min(1.0 / lines.len() as f64) / penalty
    };
    /// So many widths are tried, from the text's own down.
    const WIDTHS: u32 = 24;
    // Of equals the last is kept, which has the most even lines.
    let choices = (1..=WIDTHS).rev().map(|nth| within(ems(text) * f64::from(nth) / f64::from(WIDTHS)));
    let sized = choices.map(|lines| (size(&lines), lines));
    sized.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, lines)| lines).unwrap_or_default()
}
