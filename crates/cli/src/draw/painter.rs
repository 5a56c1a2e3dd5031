//! Draws one maze or several in any medium, and solves each if the look needs its route.

use std::io::Write;

use mazekit_error::ErrorKind;
use mazekit_grid::Maze;
use mazekit_solver::NoRoute;

use crate::draw::look::Look;
use crate::draw::medium::Medium;
use crate::{Error, Original, Result, Spec};

/// One maze as a whole file.
///
/// A maze with no route is drawn without one. A [`Painter`] also says so.
///
/// ```
/// use mazekit::{Look, Medium, Spec, draw};
///
/// let mut look = Look::default();
/// look.solution = true;
/// assert!(draw(&Spec::default().generate(0)?, Medium::Svg, &look)?.starts_with(b"<svg"));
/// # Ok::<(), mazekit::Error>(())
/// ```
///
/// # Errors
/// As [`Painter::new`] and [`Painter::add`].
pub fn draw(maze: &Maze, medium: Medium, look: &Look) -> Result<Vec<u8>> {
    let (mut painter, mut file) = (Painter::new(medium, look.clone())?, Vec::new());
    painter.add(maze, Provenance::default(), &mut file)?;
    painter.finish(&mut file)?;
    Ok(file)
}

/// Where a maze came from, as far as a drawing can show it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Provenance<'a> {
    /// The number on its sheet in a PDF, in place of its position there.
    pub number: Option<u64>,
    /// The small print under it in a PDF.
    pub caption: &'a str,
    /// The picture that it was read from. A PNG that adds only the route is drawn over this. If there is
    /// no route, it shows what each end can reach.
    pub original: Option<&'a Original>,
}

/// What a drawing could not show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawn {
    /// Why there is no route, if one was to be shown.
    pub no_route: Option<NoRoute>,
    /// Whether the text is only an overview, because the maze is too large for the terminal.
    pub is_shrunk: bool,
}

/// Draws mazes into one file. Give every call the same destination, and end with [`Painter::finish`].
#[derive(Debug)]
pub struct Painter {
    medium: Medium,
    look: Look,
    #[cfg(feature = "pdf")]
    booklet: Option<Box<mazekit_render::Booklet>>,
    count: u64,
}

impl Painter {
    /// A painter that has drawn nothing yet.
    ///
    /// # Errors
    /// For a PDF, if the font cannot be read or the title cannot be set.
    pub fn new(medium: Medium, look: Look) -> Result<Self> {
        Ok(Self {
            #[cfg(feature = "pdf")]
            booklet: match medium {
                Medium::Pdf => Some(mazekit_render::Booklet::new(look.booklet_options())?.into()),
                _ => None,
            },
            medium,
            look,
            count: 0,
        })
    }

    /// Refuses the mazes of a spec if they are too large to draw, without making one.
    ///
    /// # Errors
    /// If the spec has no valid size, or [`Painter::add`] would refuse that size.
    pub fn check(&self, spec: &Spec) -> Result<()> {
        let size = mazekit_render::MazeSize::new(spec.layout()?, spec.makes_tiles());
        match (self.medium, size) {
            #[cfg(feature = "png")]
            (Medium::Png, size) => Ok(size.check_png(self.look.scale)?),
            #[cfg(feature = "gif")]
            (Medium::Gif, size) => Ok(size.check_gif(self.look.scale)?),
            #[cfg(feature = "pdf")]
            (Medium::Pdf, size) => Ok(self.booklet.iter().try_for_each(|pages| pages.check(size))?),
            _ => Ok(()),
        }
    }

    /// Writes a maze, or keeps it for [`Painter::finish`] if this is a PDF.
    ///
    /// # Errors
    /// If the maze is too large for the medium, the medium holds one maze and has it, the medium's
    /// feature is off, or `out` fails.
    pub fn add(&mut self, maze: &Maze, provenance: Provenance, mut out: impl Write) -> Result<Drawn> {
        self.add_to(maze, provenance, &mut out)
    }

    /// The encoders are large, so they are compiled for one type of writer and not for each.
    fn add_to(&mut self, maze: &Maze, provenance: Provenance, out: &mut dyn Write) -> Result<Drawn> {
        let (medium, look) = (self.medium, &self.look);
        if self.count > 0 && !medium.holds_several() {
            return Err(Error::new(ErrorKind::Unsupported, format!("one {medium} file holds one maze")));
        }
        let needs_route = look.solution || medium == Medium::Gif || medium == Medium::Pdf && look.key;
        let found = needs_route.then(|| mazekit_solver::solve(maze));
        let route = found.iter().flatten().next().filter(|_| look.solution);
        let drawing = route.into_iter().fold(look.drawing(maze), mazekit_render::Drawing::with_route);
        let mut is_shrunk = false;
        match (medium, provenance.original) {
            (Medium::Text, _) => {
                let text = drawing.to_text(look.terminal);
                write!(out, "{}{text}", if self.count > 0 { "\n" } else { "" })?;
                is_shrunk = text.is_shrunk();
            }
            (Medium::Svg, _) => drawing.write_svg(out)?,
            #[cfg(all(feature = "png", feature = "pictures"))]
            (Medium::Png, Some(original)) if look.solution && !look.distances && look.scale.is_none() => {
                let Original { picture, reading } = original;
                let (corridor, palette) =
                    (reading.corridor_width(), look.palette.unwrap_or(medium.palette()));
                let overlay = mazekit_render::Overlay::new(
                    picture.width() as u32,
                    picture.height() as u32,
                    picture.pixels(),
                );
                if let Some(route) = route {
                    overlay.with_line(&reading.centre_line(route), corridor).write_png(palette, out)?;
                } else {
                    let (point, place_at) = (|place| reading.point(place), |point| reading.place_at(point));
                    overlay.write_reach_png(maze, corridor, point, place_at, palette, out)?;
                }
            }
            #[cfg(feature = "png")]
            (Medium::Png, _) => drawing.write_png(out)?,
            #[cfg(feature = "gif")]
            (Medium::Gif, _) => drawing.write_gif(out)?,
            #[cfg(feature = "pdf")]
            (Medium::Pdf, _) => {
                let number = provenance.number.unwrap_or(self.count + 1);
                self.booklet
                    .iter_mut()
                    .try_for_each(|pages| pages.add(number, &drawing, provenance.caption))?;
            }
            #[cfg(not(all(feature = "gif", feature = "pdf")))]
            _ => {
                let cause = format!("mazekit was built without its `{medium}` feature");
                return Err(Error::new(ErrorKind::Unsupported, cause));
            }
        }
        self.count += 1;
        Ok(Drawn { no_route: found.and_then(Result::err), is_shrunk })
    }

    /// Writes what [`Painter::add`] kept, and flushes.
    ///
    /// # Errors
    /// If a font cannot be embedded, or `out` fails.
    pub fn finish(self, mut out: impl Write) -> Result<()> {
        #[cfg(feature = "pdf")]
        if let Some(booklet) = self.booklet {
            booklet.write(&mut out as &mut dyn Write)?;
        }
        Ok(out.flush()?)
    }
}
