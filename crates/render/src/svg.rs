//! Writes a scene as SVG, with one path for each part of it, or several in a huge maze.

use std::f64::consts::PI;
use std::fmt::Write as _;
use std::io::{self, Write};

use kurbo::{Point, Size};

use crate::heading::Heading;
use crate::scene::scale::{self, Margin};
use crate::scene::{
    Canvas, Geometry, HALF_CAP_HEIGHT, Path, PathStyle, Scene, ScenePart, Segment, WHOLE, coincide,
};
use crate::{Color, Drawing, Error, Palette};

impl Drawing<'_> {
    /// Writes an SVG document. Its paths have the classes `distance`, `wall`, `halo`, `route`,
    /// `start` and `goal`, for style sheets. A level adds `heading`, `cost`, `stairs`, `key`, `door`,
    /// `portal`, `fire`, `letter`, `jump`, `broken` and `shade`, and a [step](Drawing::at_step) adds `frontier`.
    ///
    /// # Errors
    /// If the scale is too small for the maze's shape, or the writer fails.
    pub fn write_svg(&self, mut out: impl Write) -> Result<(), Error> {
        let geometry = self.svg_geometry()?;
        let scene = Scene::new(self, geometry, Palette::SCREEN);
        write_head(&mut out, geometry.size, self.title().as_deref(), scene.palette)?;
        let mut canvas = Svg { out, outcome: Ok(()) };
        scene.paint(&WHOLE, &mut canvas);
        canvas.outcome?;
        Ok(writeln!(canvas.out, "</svg>")?)
    }

    pub(crate) fn svg_geometry(&self) -> Result<Geometry, Error> {
        let size = self.size();
        Ok(scale::geometry(size, scale::chosen_or_suitable(size, self.scale)?, Margin::Always))
    }
}

/// Writes the opening tag, the floor and the title. The title goes above the maze, at negative
/// heights, so that the maze's own coordinates are the same with or without one.
fn write_head(out: &mut impl Write, maze: Size, title: Option<&str>, palette: Palette) -> io::Result<()> {
    let strip = title.map(|title| Heading::new(title, maze.width, widest_ems)).unwrap_or_default();
    let (width, heading) = (maze.width.max(strip.width), strip.height);
    // Adding to zero and subtracting from it avoid a negative zero, which would print as `-0`.
    let (left, top, height) =
        (((maze.width - width) / 2.0).round() + 0.0, 0.0 - heading, maze.height + heading);
    let size = format!(r#"width="{width}" height="{height}""#);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{left} {top} {width} {height}">"#
    )?;
    let title = title.map(html_escape::encode_text);
    if let Some(title) = &title {
        writeln!(out, "<title>{title}</title>")?;
    }
    if palette.floor.alpha() > 0 {
        writeln!(
            out,
            r#"<rect class="floor" x="{left}" y="{top}" {size} {}/>"#,
            paint("fill", palette.floor)
        )?;
    }
    for (line, y) in strip.lines() {
        let (x, fill, line) = (maze.width / 2.0, paint("fill", palette.wall), html_escape::encode_text(line));
        let font =
            format!(r#"font-family="sans-serif" font-size="{}" text-anchor="middle""#, strip.font_size);
        writeln!(out, r#"<text x="{x}" y="{y}" {font} {fill}>{line}</text>"#)?;
    }
    Ok(())
}

/// The viewer picks the font, so this is the most that a line may measure. The figures are a little above those of
/// DejaVu Sans and Verdana, which are the widest of the usual sans serifs.
fn widest_ems(line: &str) -> f64 {
    let ems = |letter: char| match letter {
        ' ' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' | 'I' | '.' | ',' | ':' | ';' | '!' | '\'' | '(' | ')'
        | '-' => 0.46,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.08,
        'a'..='z' | '0'..='9' => 0.64,
        '\0'..='\x7f' => 0.84,
        // Latin, Greek and Cyrillic, and then Hebrew and Arabic.
        '\u{80}'..='\u{52f}' if letter.is_lowercase() => 1.03,
        '\u{80}'..='\u{6ff}' => 1.23,
        // Chinese, Japanese and Korean are square.
        '\u{2e80}'..='\u{d7ff}' | '\u{ff00}'..='\u{ffef}' => 1.0,
        _ => 1.6,
    };
    line.chars().map(ems).sum()
}

/// A `fill` or `stroke` attribute. The opacity is an attribute of its own, since SVG 1.1 has no
/// colours with one.
fn paint(attribute: &str, color: Color) -> String {
    let solid = format!(r#"{attribute}="{}""#, color.opaque());
    match color.alpha() {
        255 => solid,
        alpha => format!(r#"{solid} {attribute}-opacity="{:.3}""#, f64::from(alpha) / 255.0),
    }
}

/// A canvas that writes each path as an element.
struct Svg<W> {
    out: W,
    /// Drawing cannot return an error, so the first one is kept here and nothing more is written.
    outcome: io::Result<()>,
}

impl<W: Write> Canvas for Svg<W> {
    fn draw(&mut self, path: &Path, style: PathStyle) {
        if self.outcome.is_err() {
            return;
        }
        let class = class(style.part);
        let attributes = match style.width {
            // Smoothed areas would show seams where they meet.
            None if style.crisp => format!(r#"{} shape-rendering="crispEdges""#, paint("fill", style.color)),
            None => paint("fill", style.color),
            Some(width) => {
                let ends = if style.crisp { r#""square""# } else { r#""round" stroke-linejoin="round""# };
                let (stroke, width) = (paint("stroke", style.color), (width * 100.0).round() / 100.0);
                format!(r#"fill="none" {stroke} stroke-width="{width}" stroke-linecap={ends}"#)
            }
        };
        self.outcome =
            writeln!(self.out, r#"<path class="{class}" {attributes} d="{}"/>"#, PathData::of(path));
    }

    fn write(&mut self, text: &str, centre: Point, size: f64, style: PathStyle) {
        if self.outcome.is_err() {
            return;
        }
        let (class, fill, text) =
            (class(style.part), paint("fill", style.color), html_escape::encode_text(text));
        let place = format!(r#"x="{:.1}" y="{:.1}""#, centre.x, centre.y + HALF_CAP_HEIGHT * size);
        let font = format!(r#"font-family="sans-serif" font-size="{size:.1}" text-anchor="middle""#);
        self.outcome = writeln!(self.out, r#"<text class="{class}" {place} {font} {fill}>{text}</text>"#);
    }
}

fn class(part: ScenePart) -> &'static str {
    match part {
        ScenePart::Distance => "distance",
        ScenePart::Frontier => "frontier",
        ScenePart::Wall => "wall",
        ScenePart::Halo => "halo",
        ScenePart::Route => "route",
        ScenePart::Start => "start",
        ScenePart::Goal => "goal",
        ScenePart::Heading => "heading",
        ScenePart::Cost => "cost",
        ScenePart::Stairs => "stairs",
        ScenePart::Key => "key",
        ScenePart::Door => "door",
        ScenePart::Portal => "portal",
        ScenePart::Fire => "fire",
        ScenePart::Letter => "letter",
        ScenePart::Jump => "jump",
        ScenePart::Broken => "broken",
        ScenePart::Shade => "shade",
    }
}

/// Builds the `d` attribute of a path from relative commands, which are short.
///
/// Every number is in whole tenths of a pixel. Points are rounded before they are subtracted, so
/// rounding errors never add up along the path.
#[derive(Default)]
struct PathData {
    text: String,
    /// Where the last command ended.
    pen: [i64; 2],
}

impl PathData {
    fn of(path: &Path) -> String {
        let (mut data, mut first) = (Self::default(), Point::ZERO);
        for (begins, segment) in path.strokes() {
            if begins {
                first = segment.start();
                data.command('m', &[], first);
            }
            match segment {
                Segment::Line(_, to) if coincide(to, first) => {
                    data.text.push('z');
                    data.pen = tenths(to);
                }
                Segment::Line(_, to) => data.command('l', &[], to),
                Segment::Curve(_, control, to) => data.command('q', &data.offset(control), to),
                Segment::Arc { radius, from, to, .. } => {
                    // SVG finds an arc's circle from its two ends. If those are nearly opposite or nearly
                    // the same, rounding moves the circle a lot, so pieces stay well under half a turn.
                    let pieces = ((to - from).abs() / (0.7 * PI)).ceil();
                    let radius = (radius * 10.0).round() as i64;
                    for piece in 1..=pieces as u32 {
                        // These are the radii, the rotation, and the large-arc and sweep flags. They are in
                        // tenths like every number, so 10 prints as 1.
                        let numbers = [radius, radius, 0, 0, 10 * i64::from(to > from)];
                        data.command('a', &numbers, segment.at(f64::from(piece) / pieces));
                    }
                }
            }
        }
        data.text
    }

    fn offset(&self, point: Point) -> [i64; 2] {
        let [x, y] = tenths(point);
        [x - self.pen[0], y - self.pen[1]]
    }

    /// Adds a command that ends at `to`, with some numbers `before` that point. Level and upright lines
    /// use the shorter `h` and `v`.
    fn command(&mut self, letter: char, before: &[i64], to: Point) {
        let offset = self.offset(to);
        let (letter, offset) = match (letter, offset) {
            ('l', [_, 0]) => ('h', &offset[..1]),
            ('l', [0, _]) => ('v', &offset[1..]),
            _ => (letter, &offset[..]),
        };
        self.text.push(letter);
        for (nth, &number) in before.iter().chain(offset).enumerate() {
            let lead = if number < 0 {
                "-"
            } else if nth > 0 {
                " "
            } else {
                ""
            };
            let _ = match (number.abs() / 10, number.abs() % 10) {
                (whole, 0) => write!(self.text, "{lead}{whole}"),
                (whole, tenth) => write!(self.text, "{lead}{whole}.{tenth}"),
            };
        }
        self.pen = tenths(to);
    }
}

fn tenths(point: Point) -> [i64; 2] {
    [point.x, point.y].map(|length| (length * 10.0).round() as i64)
}
