//! Fits a title above a picture. All lengths are in pixels.

use crate::wrap::wrap;

/// A title grows with a wide picture and shrinks to fit a narrow one. Below this size it is wrapped instead.
const SMALLEST_FONT: f64 = 14.0;
/// A picture narrower than this is widened before its title is wrapped.
const NARROWEST_WRAP: f64 = 240.0;
/// From one baseline to the next, in ems.
const LINE_HEIGHT: f64 = 1.4;

/// The strip that holds a title. With no title it has no size.
#[derive(Default)]
pub(crate) struct Heading {
    lines: Vec<String>,
    pub(crate) font_size: f64,
    /// The least width of the picture.
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Heading {
    /// `ems` measures a line. Half an em is kept free on either side.
    pub(crate) fn new(title: &str, picture_width: f64, ems: impl Fn(&str) -> f64) -> Self {
        let fitting = (picture_width / 20.0).max(20.0).min(picture_width / (ems(title) + 1.0));
        let font_size = fitting.max(SMALLEST_FONT).max(picture_width / 40.0).floor();
        let width_of = |line: &str| font_size * (ems(line) + 1.0);
        let lines = wrap(title, |line| width_of(line) <= picture_width.max(NARROWEST_WRAP));
        let width = lines.iter().map(|line| width_of(line)).fold(0.0, f64::max).ceil();
        let height = (font_size * (2.0 + LINE_HEIGHT * lines.len().saturating_sub(1) as f64)).round();
        Self { lines, font_size, width, height }
    }

    /// Each line with its baseline, measured from the bottom of the strip and so below 0.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (&str, f64)> {
        let baseline = |nth: usize| (self.font_size * (1.5 + LINE_HEIGHT * nth as f64) - self.height).round();
        self.lines.iter().enumerate().map(move |(nth, line)| (&**line, baseline(nth)))
    }
}
