//! Prints text and mazes on one page of a PDF, through krilla.

use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Transform};
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::Font;
use kurbo::{Point, Rect, Size};

use super::Language;
use super::placement::{Placement, SCENE_SCALE, THINNEST_LINE, doors};
use super::text::{TextBlock, TextStyle, glyphs_and_text};
use super::words::Phrase;
use crate::fonts::Fonts;
use crate::scene::{Canvas, HALF_CAP_HEIGHT, Path, PathCommand, PathStyle, Scene, ScenePart, WHOLE};
use crate::{Color, Drawing, Palette};

/// A route takes this share of its corridor among cells, and among tiles, whose walls are heavier.
const ANSWER_WIDTHS: [f64; 2] = [0.3, 0.5];
/// It has at least so many points, if there is room.
const THINNEST_ANSWER: f64 = 1.8;
/// The words above a maze, and those below it, may each take this share of its slot. Longer ones are set smaller.
const TALLEST_LABEL: f64 = 0.25;

/// The words above a maze and below it, each with its style.
pub(super) type Labels = [(String, TextStyle); 2];

/// The thinnest line and the smallest type in some part of a page.
#[derive(Clone, Copy)]
pub(super) struct Finest {
    pub(super) line: f64,
    pub(super) type_size: f64,
}

impl Finest {
    pub(super) const NONE: Self = Self { line: f64::INFINITY, type_size: f64::INFINITY };

    pub(super) fn include(&mut self, other: Self) {
        *self = Self { line: self.line.min(other.line), type_size: self.type_size.min(other.type_size) };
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
    pub(super) fonts: &'a Fonts,
    /// Krilla's handle for each of the typefaces.
    handles: &'a [Font],
    /// The points in a unit of what is being printed.
    zoom: f64,
    finest: Finest,
}

impl<'a> Page<'a> {
    pub(super) fn new(surface: Surface<'a>, fonts: &'a Fonts, handles: &'a [Font]) -> Self {
        Self { surface, fonts, handles, zoom: 1.0, finest: Finest::NONE }
    }

    /// Prints one line in black, with `anchor` on its baseline.
    pub(super) fn print(&mut self, text: &str, style: TextStyle, anchor: Point, align: Align) {
        self.print_in(fill(Color::BLACK), text, style, anchor, align);
    }

    fn print_in(&mut self, ink: Fill, text: &str, style: TextStyle, anchor: Point, align: Align) {
        let (mut runs, mut width) = (Vec::new(), 0.0);
        for run in self.fonts.shape(text, style.family) {
            let left = width;
            width += style.size * run.width();
            runs.push((left, run));
        }
        let x = match align {
            Align::Left => anchor.x,
            Align::Centre => anchor.x - width / 2.0,
            Align::Right => anchor.x - width,
        };
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(ink));
        // Many readers search the text in the order that the file has it, so that is the order of reading.
        runs.sort_by_key(|(_, run)| run.text.start);
        for (left, run) in runs {
            let start = krilla::geom::Point::from_xy((x + left) as f32, anchor.y as f32);
            let ((glyphs, text), font) = (glyphs_and_text(&run, text), self.handles[run.typeface].clone());
            self.surface.draw_glyphs(start, &glyphs, font, &text, style.size as f32, false);
            self.finest.include(Finest { type_size: style.size * self.zoom, ..Finest::NONE });
        }
    }

    /// Prints centred lines down from `top`.
    pub(super) fn print_block(&mut self, TextBlock { lines, style }: &TextBlock, top: Point) {
        for (nth, line) in lines.iter().enumerate() {
            self.print(
                line,
                *style,
                top + (0.0, style.size + nth as f64 * style.line_height()),
                Align::Centre,
            );
        }
    }

    /// Draws a thin, level line.
    pub(super) fn rule(&mut self, from: Point, length: f64) {
        let mut line = Path::default();
        line.polyline([from, from + (length, 0.0)]);
        self.draw(&line, PathStyle::stroke(ScenePart::Wall, Color::BLACK, THINNEST_LINE));
    }

    /// Prints a maze in the middle of its slot and as large as that allows, between its labels.
    pub(super) fn print_maze(
        &mut self,
        drawing: &Drawing,
        slot: Rect,
        language: Language,
        labels: Labels,
    ) -> Finest {
        self.finest = Finest::NONE;
        let [above, below] = labels.map(|(text, style)| {
            let mut block = style.wrap(self.fonts, &text, slot.width());
            while block.height() > TALLEST_LABEL * slot.height().max(1.0) {
                block =
                    TextStyle { size: 0.8 * block.style.size, ..style }.wrap(self.fonts, &text, slot.width());
            }
            block
        });
        // Each label is set off from the maze by a part of its own size.
        let [top, bottom] = [&above, &below].map(|block| block.height() + 0.4 * block.style.size);
        let room = Size::new(slot.width(), slot.height() - top - bottom);
        let placement = Placement::new(drawing, Size::new(room.width.max(1.0), room.height.max(1.0)));
        let area = Rect::from_center_size(
            slot.center() + (0.0, (top - bottom) / 2.0),
            placement.bounds.size() * placement.zoom,
        );
        self.print_block(&above, Point::new(slot.center().x, area.y0 - top));
        self.print_scene(drawing, &placement, area, language);
        self.print_block(&below, Point::new(slot.center().x, area.y1 + bottom - below.height()));
        self.finest
    }

    fn print_scene(&mut self, drawing: &Drawing, placement: &Placement, area: Rect, language: Language) {
        let (&Placement { geometry, zoom, bounds, .. }, mut drawing) = (placement, *drawing);
        let has_route = drawing.route.is_some() || drawing.trail.is_some();
        if has_route && !drawing.shows_distances && drawing.palette == Some(Palette::PRINT) {
            drawing.palette = Some(Palette::ANSWER);
        }
        let mut scene = Scene::new(&drawing, geometry, Palette::PRINT);
        let share = ANSWER_WIDTHS[usize::from(drawing.maze.grid().as_tiles().is_some())];
        scene.pen.thinnest_route = (share * scene.pen.corridor).max(THINNEST_ANSWER / zoom);
        scene.layer_word = language.say(Phrase::Layer);

        let corner = area.origin() - bounds.origin().to_vec2() * zoom;
        let [scale, x, y] = [zoom, corner.x, corner.y].map(|number| number as f32);
        self.surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
        self.zoom = zoom;
        if scene.palette.solid_floor() != Color::WHITE {
            let mut floor = Path::default();
            floor.rectangle(bounds.origin(), Point::new(bounds.x1, bounds.y1));
            self.draw(&floor, PathStyle::fill(ScenePart::Halo, scene.palette.floor));
        }
        scene.paint(&WHOLE, self);
        self.draw(
            &doors(drawing.maze, &geometry),
            PathStyle::fill(ScenePart::Halo, scene.palette.solid_floor()),
        );
        self.draw(&placement.arrows, PathStyle::fill(ScenePart::Start, scene.palette.start));
        self.zoom = 1.0;
        self.surface.pop();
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
        if let Some(width) = style.width.filter(|_| style.part != ScenePart::Halo) {
            self.finest.include(Finest { line: width * self.zoom, ..Finest::NONE });
        }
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
        let overlap = (style.crisp
            && matches!(style.part, ScenePart::Distance | ScenePart::Frontier | ScenePart::Cost))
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
