//! Draws one maze or several in any medium, and solves each if the look needs its route.

use std::io::Write;

use mazekit_error::ErrorKind;
use mazekit_grid::{Maze, Replay, Route};
use mazekit_level::{Level, Trail};
use mazekit_render::Drawing;
use mazekit_solver::{NoRoute, Puzzle, Solver};

use crate::draw::animation::Animation;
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
    /// The steps that [made](crate::Series::carving) it, for a GIF that plays those.
    pub carving: Option<&'a Replay>,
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
    look: Look,
    file: PaintedFile,
}

/// What a painter has drawn so far, and in which medium.
#[derive(Debug)]
struct PaintedFile {
    medium: Medium,
    #[cfg(feature = "pdf")]
    booklet: Option<Box<mazekit_render::Booklet>>,
    count: u64,
}

impl Painter {
    /// A painter that has drawn nothing yet.
    ///
    /// # Errors
    /// If the font cannot be read or the title cannot be set.
    pub fn new(medium: Medium, look: Look) -> Result<Self> {
        #[cfg(feature = "png")]
        if matches!(medium, Medium::Png | Medium::Gif) {
            look.drawing(&Maze::default()).check_title()?;
        }
        let file = PaintedFile {
            #[cfg(feature = "pdf")]
            booklet: match medium {
                Medium::Pdf => Some(mazekit_render::Booklet::new(look.booklet_options())?.into()),
                _ => None,
            },
            medium,
            count: 0,
        };
        Ok(Self { look, file })
    }

    /// Refuses the mazes of a spec if they are too large to draw or cannot be animated, without making one.
    ///
    /// # Errors
    /// If the spec has no valid size, or [`Painter::add`] would refuse that size.
    pub fn check(&self, spec: &Spec) -> Result<()> {
        let (size, places) = spec.picture_size()?;
        let is_replayed = self.look.animation != Animation::Bfs;
        match (self.file.medium, size) {
            (Medium::Gif, _) if !self.look.rules.are_classic() || spec.makes_levels() => {
                Err(mazekit_render::Error::NotAnimated.into())
            }
            (Medium::Gif | Medium::Text, _) if is_replayed && places > Replay::MAX_PLACES as u64 => {
                Err(mazekit_render::Error::TooLargeToPlay.into())
            }
            #[cfg(feature = "png")]
            (Medium::Png, size) => Ok(size.check_png(self.look.scale)?),
            #[cfg(feature = "gif")]
            (Medium::Gif, size) => Ok(size.check_gif(self.look.scale)?),
            #[cfg(feature = "pdf")]
            (Medium::Pdf, size) => Ok(self.file.booklet.iter().try_for_each(|pages| pages.check(size))?),
            _ => Ok(()),
        }
    }

    /// Writes a maze, or keeps it for [`Painter::finish`] if this is a PDF.
    ///
    /// # Errors
    /// If the maze is too large for the medium, the medium holds one maze and has it, the medium's
    /// feature is off, or `out` fails. Under rules that are not classic, also as [`Painter::add_level`].
    pub fn add(&mut self, maze: &Maze, provenance: Provenance, mut out: impl Write) -> Result<Drawn> {
        match self.look.rules.are_classic() {
            true => self.add_classic(maze, provenance, &mut out),
            false => self.add_puzzle(maze.clone().into(), provenance, &mut out),
        }
    }

    /// As [`Painter::add`], for a level. Unless it is a plain maze under classic rules, it is drawn afresh
    /// and never over its [original](Provenance::original).
    ///
    /// # Errors
    /// As [`Painter::add`], if [`Rules::check_in`](crate::Rules::check_in) refuses the level, or if this is a
    /// GIF of anything but a plain maze under classic rules.
    pub fn add_level(&mut self, level: &Level, provenance: Provenance, mut out: impl Write) -> Result<Drawn> {
        match level.as_maze() {
            Some(maze) => self.add(maze, provenance, out),
            None => self.add_puzzle(level.clone(), provenance, &mut out),
        }
    }

    /// As [`Painter::add_level`], with a route of the caller's in place of the look's solution.
    ///
    /// # Errors
    /// As [`Painter::add_level`], or if this is a GIF and the route is not the one that breadth-first
    /// search shows.
    pub fn add_trail(&mut self, level: &Level, trail: &Trail, mut out: impl Write) -> Result<Drawn> {
        self.file.check_room()?;
        let drawing = self.look.drawing_of_level(level);
        // A picture of a classic route can be read back exactly, which one of a trail cannot.
        let route = self.look.rules.classic_maze(level).and_then(|maze| {
            Route::new(maze.layout(), level.stacked_pos(trail.start())?, trail.moves().into())
        });
        if let (Medium::Gif, Some(route)) = (self.file.medium, &route)
            && (self.look.animation != Animation::Bfs
                || Solver::with_order(self.look.rules.order).solve(level.stacked()) != Ok(route))
        {
            let cause = "a gif shows the search, which ends on another route than this one";
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        let drawing = route.as_ref().map_or(drawing.with_trail(trail), |route| drawing.with_route(route));
        let is_shrunk = self.file.write(&drawing, &self.look, Provenance::default(), &mut out)?;
        self.file.count += 1;
        Ok(Drawn { no_route: None, is_shrunk })
    }

    fn add_classic(&mut self, maze: &Maze, provenance: Provenance, out: &mut dyn Write) -> Result<Drawn> {
        self.file.check_room()?;
        let look = &self.look;
        let found = self.needs_route().then(|| Solver::with_order(look.rules.order).solve(maze).cloned());
        let route = found.iter().flatten().next().filter(|_| look.solution);
        let is_shrunk = match (self.file.medium, provenance.original) {
            #[cfg(all(feature = "png", feature = "pictures"))]
            (Medium::Png, Some(original))
                if look.solution && !look.distances && look.scale.is_none() && look.title.is_empty() =>
            {
                draw_over(original, maze, route, look.palette.unwrap_or(self.file.medium.palette()), out)?;
                false
            }
            _ => self.file.write(
                &route.into_iter().fold(look.drawing(maze), Drawing::with_route),
                look,
                provenance,
                out,
            )?,
        };
        self.file.count += 1;
        Ok(Drawn { no_route: found.and_then(Result::err), is_shrunk })
    }

    fn add_puzzle(&mut self, level: Level, provenance: Provenance, out: &mut dyn Write) -> Result<Drawn> {
        self.file.check_room()?;
        let look = &self.look;
        let mut puzzle = Puzzle::new(level, look.rules)?;
        if self.file.medium == Medium::Gif {
            look.drawing_of_level(puzzle.level()).check_search()?;
        }
        let found = self.needs_route().then(|| puzzle.solve());
        let trail = found.iter().flatten().next().filter(|_| look.solution);
        let drawing = trail.into_iter().fold(look.drawing_of_level(puzzle.level()), Drawing::with_trail);
        let is_shrunk = self.file.write(&drawing, look, provenance, out)?;
        self.file.count += 1;
        Ok(Drawn { no_route: found.and_then(Result::err), is_shrunk })
    }

    fn needs_route(&self) -> bool {
        self.look.solution
            || self.file.medium == Medium::Gif && self.look.animation != Animation::Carve
            || self.file.medium == Medium::Pdf && self.look.key
    }

    /// Writes what [`Painter::add`] kept, and flushes.
    ///
    /// # Errors
    /// If a font cannot be embedded, or `out` fails.
    pub fn finish(self, mut out: impl Write) -> Result<()> {
        #[cfg(feature = "pdf")]
        if let Some(booklet) = self.file.booklet {
            booklet.write(&mut out as &mut dyn Write)?;
        }
        Ok(out.flush()?)
    }
}

impl PaintedFile {
    fn check_room(&self) -> Result<()> {
        if self.count > 0 && !self.medium.holds_several() {
            return Err(Error::new(
                ErrorKind::Unsupported,
                format!("one {} file holds one maze", self.medium),
            ));
        }
        Ok(())
    }

    /// Writes a drawing and says whether it is shrunk. The encoders are large, so they are compiled for one
    /// type of writer and not for each.
    #[cfg_attr(not(any(feature = "gif", feature = "pdf")), expect(unused_variables))]
    fn write(
        &mut self,
        drawing: &Drawing,
        look: &Look,
        provenance: Provenance,
        out: &mut dyn Write,
    ) -> Result<bool> {
        match self.medium {
            Medium::Text => {
                let text = drawing.to_text(look.terminal);
                write!(out, "{}{text}", if self.count > 0 { "\n" } else { "" })?;
                return Ok(text.is_shrunk());
            }
            Medium::Svg => drawing.write_svg(out)?,
            #[cfg(feature = "png")]
            Medium::Png => drawing.write_png(out)?,
            #[cfg(feature = "gif")]
            Medium::Gif => look.to_play(*drawing, provenance.carving)?.write_gif(out)?,
            #[cfg(feature = "pdf")]
            Medium::Pdf => {
                let number = provenance.number.unwrap_or(self.count + 1);
                self.booklet
                    .iter_mut()
                    .try_for_each(|pages| pages.add(number, drawing, provenance.caption))?;
            }
            #[cfg(not(all(feature = "gif", feature = "pdf")))]
            medium => {
                let cause = format!("mazekit was built without its `{medium}` feature");
                return Err(Error::new(ErrorKind::Unsupported, cause));
            }
        }
        Ok(false)
    }
}

/// Draws a route over the picture that its maze was read from, or else what each end can reach.
#[cfg(all(feature = "png", feature = "pictures"))]
fn draw_over(
    Original { picture, reading }: &Original,
    maze: &Maze,
    route: Option<&Route>,
    palette: mazekit_render::Palette,
    out: &mut dyn Write,
) -> Result<()> {
    let corridor = reading.corridor_width();
    let overlay =
        mazekit_render::Overlay::new(picture.width() as u32, picture.height() as u32, picture.pixels());
    if let Some(route) = route {
        overlay.with_line(&reading.centre_line(route), corridor).write_png(palette, out)?;
    } else {
        let (point, place_at) = (|place| reading.point(place), |point| reading.place_at(point));
        overlay.write_reach_png(maze, corridor, point, place_at, palette, out)?;
    }
    Ok(())
}
