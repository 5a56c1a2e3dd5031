//! Prints text and mazes on one page of a PDF, through krilla.

use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Transform};
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use kurbo::{Point, Rect, Size};

use super::fonts::{Family, Fonts};
use crate::scene::scale::{self, Margin};
use crate::scene::{Canvas, HALF_CAP_HEIGHT, Path, PathCommand, PathStyle, Scene, ScenePart, WHOLE};
use crate::{Color, Drawing, Palette};

/// The scale of a scene before it is fitted to the page. A scene rounds to whole pixels, and at this
/// scale the rounding is too fine to see.
const SCENE_SCALE: f64 = 90.0;
/// A tiny maze is not enlarged past an inch for each cell.
const WIDEST_CORRIDOR: f64 = 72.0;

/// A style of lettering.
#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub(super) size: f64,
    pub(super) family: Family,
}

impl TextStyle {
    pub(super) const TITLE: Self = Self { size: 24.0, family: Family::Title };
    pub(super) const FOOTER: Self = Self::plain(9.0);

    const fn plain(size: f64) -> Self {
        Self { size, family: Family::Plain }
    }

    pub(super) fn line_height(self) -> f64 {
        1.35 * self.size
    }
}

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

/// A page that is being printed. It is also the canvas for the scenes on it.
pub(super) struct Page<'a> {
    surface: Surface<'a>,
    fonts: &'a Fonts,
}

impl<'a> Page<'a> {
    pub(super) fn new(surface: Surface<'a>, fonts: &'a Fonts) -> Self {
        Self { surface, fonts }
    }

    /// Prints one line in black, with `anchor` on its baseline.
    pub(super) fn print(&mut self, text: &str, style: TextStyle, anchor: Point, align: Align) {
        self.print_in(Fill::default(), text, style, anchor, align);
    }

    fn print_in(&mut self, ink: Fill, text: &str, style: TextStyle, anchor: Point, align: Align) {
        let runs = self.fonts.runs(text, style);
        let width: f64 = runs.iter().map(|run| run.width).sum();
        let mut x = match align {
            Align::Left => anchor.x,
            Align::Centre => anchor.x - width / 2.0,
            Align::Right => anchor.x - width,
        };
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(ink));
        for run in runs {
            let start = krilla::geom::Point::from_xy(x as f32, anchor.y as f32);
            self.surface.draw_text(
                start,
                run.font.clone(),
                style.size as f32,
                run.text,
                false,
                run.direction,
            );
            x += run.width;
        }
    }

    /// Prints centred lines down from `top`.
    pub(super) fn print_lines(&mut self, lines: &[String], style: TextStyle, top: Point) {
        for (nth, line) in lines.iter().enumerate() {
            self.print(
                line,
                style,
                top + (0.0, style.size + nth as f64 * style.line_height()),
                Align::Centre,
            );
        }
    }

    /// Prints a maze as large as its slot allows, between a label and a caption.
    pub(super) fn print_maze(&mut self, drawing: &Drawing, label: &str, caption: &str, slot: Rect) {
        // The label and the caption shrink with the slot, and have a largest size in points.
        let label_style = TextStyle::plain((slot.size().min_side() / 20.0).clamp(4.0, 14.0));
        let mut small = TextStyle { size: (slot.width() / 40.0).min(7.0), family: Family::Mono };
        let mut lines = self.fonts.wrap(caption, small, slot.width());
        // A long caption is set smaller until it takes at most a quarter of the slot.
        while lines.len() as f64 * small.line_height() > slot.height() / 4.0 {
            small.size *= 0.8;
            lines = self.fonts.wrap(caption, small, slot.width());
        }
        let (above, below) = (label_style.line_height(), lines.len() as f64 * small.line_height());

        let room = Size::new(slot.width(), slot.height() - above - below);
        let geometry = scale::geometry(drawing.size().arranged_in(room), SCENE_SCALE, Margin::Always);
        let (scene, size) = (Scene::new(drawing, geometry, Palette::PRINT), geometry.size);
        let zoom =
            (room.width / size.width).min(room.height / size.height).min(WIDEST_CORRIDOR / SCENE_SCALE);
        let area = Rect::from_center_size(slot.center() + (0.0, (above - below) / 2.0), size * zoom);
        self.print_lines(&[label.to_owned()], label_style, Point::new(slot.center().x, area.y0 - above));

        let zoom = zoom as f32;
        self.surface.push_transform(&Transform::from_row(
            zoom,
            0.0,
            0.0,
            zoom,
            area.x0 as f32,
            area.y0 as f32,
        ));
        if scene.palette.solid_floor() != Color::WHITE {
            let mut floor = Path::default();
            floor.rectangle(Point::ZERO, size.to_vec2().to_point());
            self.draw(&floor, PathStyle::fill(ScenePart::Halo, scene.palette.floor));
        }
        scene.paint(&WHOLE, self);
        self.surface.pop();
        self.print_lines(&lines, small, Point::new(slot.center().x, area.y1));
    }
}

impl Canvas for Page<'_> {
    fn draw(&mut self, path: &Path, style: PathStyle) {
        let mut builder = PathBuilder::new();
        path.for_each_command(0.0, |command| match command {
            PathCommand::Move([x, y]) => builder.move_to(x, y),
            PathCommand::Line([x, y]) => builder.line_to(x, y),
            PathCommand::Quad([[a, b], [x, y]]) => builder.quad_to(a, b, x, y),
            PathCommand::Cubic([[a, b], [c, d], [x, y]]) => builder.cubic_to(a, b, c, d, x, y),
        });
        let Some(path) = builder.finish() else { return };
        let Fill { paint, opacity, .. } = fill(style.color);
        let (line_cap, line_join) =
            if style.crisp { (LineCap::Square, LineJoin::Miter) } else { (LineCap::Round, LineJoin::Round) };
        let pen = |width: f64| Stroke {
            paint: paint.clone(),
            width: width as f32,
            opacity,
            line_cap,
            line_join,
            ..Stroke::default()
        };
        // Viewers smooth every edge, so patches of heat or cost overlap a little to hide the seams.
        let overlap = (style.crisp && matches!(style.part, ScenePart::Distance | ScenePart::Cost))
            .then_some(SCENE_SCALE / 30.0);
        self.surface.set_stroke(style.width.or(overlap).map(pen));
        self.surface.set_fill(style.width.is_none().then(|| Fill { paint, opacity, ..Fill::default() }));
        self.surface.draw_path(&path);
    }

    /// A letter that no font has is left out. Its item still has its shape.
    fn write(&mut self, text: &str, centre: Point, size: f64, style: PathStyle) {
        if self.fonts.can_print(text) {
            let anchor = centre + (0.0, HALF_CAP_HEIGHT * size);
            self.print_in(fill(style.color), text, TextStyle::plain(size), anchor, Align::Centre);
        }
    }
}

fn fill(color: Color) -> Fill {
    let paint: Paint = match color.0 {
        // Greys are written as greys, so that a printer makes them from black ink alone.
        [red, green, blue, _] if red == green && green == blue => luma::Color::new(red).into(),
        [red, green, blue, _] => rgb::Color::new(red, green, blue).into(),
    };
    let opacity = NormalizedF32::new(f32::from(color.alpha()) / 255.0).unwrap_or(NormalizedF32::ONE);
    Fill { paint, opacity, ..Fill::default() }
}
