//! Draws mazes as the flags ask, and explains a refusal in terms of those flags.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use mazekit_grid::{Maze, Route};
use mazekit_picture::{Picture, Reading};
use mazekit_render::{Booklet, BookletOptions, Drawing, Error, Overlay, Palette};

use crate::look::{LookArgs, PictureFormat};
use crate::output::Output;
use crate::status::Status;
use crate::{console, window};

/// The picture that a maze was read from, and where the maze lies in it.
pub(crate) type Original = (Picture, Reading);

/// What there is to know about a maze besides its walls and ends.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    /// The small print under it in a PDF.
    pub(crate) caption: &'a str,
    pub(crate) original: Option<&'a Original>,
}

pub(crate) struct Painter {
    look: LookArgs,
    medium: Medium,
    first_number: u64,
    drawn: u64,
}

enum Medium {
    Text,
    Animation,
    Svg,
    Png,
    Gif,
    Pdf(Box<Booklet>),
}

impl Painter {
    pub(crate) fn new(look: &LookArgs, format: Option<PictureFormat>) -> Result<Self> {
        let medium = match format {
            None if look.animate => Medium::Animation,
            None => Medium::Text,
            Some(PictureFormat::Svg) => Medium::Svg,
            Some(PictureFormat::Png) => Medium::Png,
            Some(PictureFormat::Gif) => Medium::Gif,
            Some(PictureFormat::Pdf) => Medium::Pdf(booklet(look)?.into()),
        };
        Ok(Self { look: look.clone(), medium, first_number: 1, drawn: 0 })
    }

    /// Sets the number on the first sheet of a PDF.
    pub(crate) fn number_from(&mut self, first: u64) {
        self.first_number = first;
    }

    /// Writes a maze, or keeps it for `finish` if this is a PDF.
    pub(crate) fn draw(&mut self, maze: &Maze, source: Source, out: &mut Output) -> Result<Status> {
        let (look, number) = (&self.look, self.first_number + self.drawn);
        let needs_route = look.solution || look.key || matches!(self.medium, Medium::Animation | Medium::Gif);
        let route = needs_route.then(|| mazekit_solver::solve(maze));
        let palette = look.palette(match self.medium {
            Medium::Text | Medium::Animation => Palette::TERMINAL,
            Medium::Pdf(_) => Palette::PRINT,
            _ => Palette::SCREEN,
        });
        let mut drawing =
            Drawing::new(maze).with_palette(palette).with_title(look.title.as_deref().unwrap_or(""));
        if let (true, Some(Ok(route))) = (look.solution, &route) {
            drawing = drawing.with_route(route);
        }
        if look.distances {
            drawing = drawing.with_distances();
        }
        if let Some(scale) = look.scale {
            drawing = drawing.with_scale(scale);
        }

        match &mut self.medium {
            Medium::Text => print(&drawing, self.drawn > 0, out)?,
            Medium::Animation => window::play(&drawing)?,
            Medium::Svg => drawing.write_svg(out).map_err(explain)?,
            Medium::Png => match (source.original, &route) {
                (Some(original), Some(Ok(route))) if look.only_adds_route() => {
                    draw_over(original, route, palette, out)?
                }
                _ => drawing.write_png(out).map_err(explain)?,
            },
            Medium::Gif => drawing.write_gif(out).map_err(explain)?,
            Medium::Pdf(booklet) => booklet.add(number, &drawing, source.caption).map_err(explain)?,
        }
        self.drawn += 1;
        let Some(Err(why)) = route else { return Ok(Status::DONE) };
        console::warning(format_args!("maze {number} has {why}"));
        Ok(Status::NO)
    }

    /// Writes what `draw` kept.
    pub(crate) fn finish(self, out: &mut Output) -> Result<()> {
        match self.medium {
            Medium::Pdf(booklet) => booklet.write(out).map_err(explain),
            _ => Ok(()),
        }
    }
}

fn draw_over((picture, reading): &Original, route: &Route, palette: Palette, out: &mut Output) -> Result<()> {
    let (size, line) = ([picture.width() as u32, picture.height() as u32], reading.centre_line(route));
    let overlay = Overlay { size, rgb: picture.pixels(), line: &line, corridor: reading.corridor_width() };
    overlay.write_png(palette, out).map_err(explain)
}

fn print(drawing: &Drawing, follows_another: bool, out: &mut Output) -> Result<()> {
    let text = drawing.to_text(if out.is_stdout() { window::terminal() } else { Default::default() });
    write!(out, "{}{text}", if follows_another { "\n" } else { "" })?;
    if text.is_shrunk() {
        out.flush()?;
        window::note_shrunk();
    }
    Ok(())
}

fn booklet(look: &LookArgs) -> Result<Booklet> {
    let unreadable = |path: &Path| format!("cannot read {}", path.display());
    let mut options = BookletOptions::default();
    (options.title, options.key) = (look.title.clone().unwrap_or_default(), look.key);
    (options.per_page, options.paper) =
        (look.per_page.unwrap_or(options.per_page), look.paper.unwrap_or_default());
    options.font =
        look.font.as_deref().map(|path| fs::read(path).with_context(|| unreadable(path))).transpose()?;
    Booklet::new(options).map_err(|error| match (error, &look.font) {
        (error @ Error::BadFont, Some(path)) => anyhow!(error).context(unreadable(path)),
        (error, _) => explain(error),
    })
}

fn explain(error: Error) -> anyhow::Error {
    let advice = match error {
        // A closed pipe has to stay recognisable.
        Error::Io(error) => return error.into(),
        Error::TooLarge { fitting_scale: Some(scale), .. } => {
            format!("--scale {scale} is the largest that fits")
        }
        Error::TooLarge { .. } => "no scale fits, but SVG has no limit".into(),
        Error::ScaleTooSmall { least, .. } => format!("use --scale {least} or more"),
        Error::TooFine { .. } => "save it as SVG or PNG".into(),
        Error::MissingGlyph(_) => "name a font that has it with --font FILE".into(),
        _ => return error.into(),
    };
    anyhow!("{error}; {advice}")
}
