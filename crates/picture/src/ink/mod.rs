//! The first stage: which pixels are wall, and which are marks or other colours.

pub(crate) mod colour;
pub(crate) mod lighting;
pub(crate) mod main_colours;
pub(crate) mod marks;
pub(crate) mod panel;
mod tinge;

use colour::{length, minus};
use main_colours::MainColours;
use marks::ColourMark;
use tinge::Tinge;

use crate::bitmap::Bitmap;
use crate::blobs::{Blob, Touch};
use crate::{Picture, Shade};

/// How far towards the wall's colour a pixel must be to count as wall. Halfway keeps widths true.
pub(crate) const HALFWAY: f32 = 0.5;
/// A lower threshold, for a thin line that scaling or a light hand has left faint.
pub(crate) const FAINT: f32 = 0.2;
/// In a photograph, ink that spans no more than this part of the long side is noise or dust.
const SPECK: usize = 250;

/// A picture whose colours are sorted out, before it is known which main colour is wall.
pub(crate) struct SortedColours<'a> {
    pub(crate) picture: &'a Picture,
    pub(crate) is_photograph: bool,
    colours: MainColours,
    accents: Option<Bitmap>,
    tinge: Option<Tinge>,
    marks: Vec<ColourMark>,
}

/// One guess at which pixels are wall.
pub(crate) struct Ink {
    pub(crate) wall: Shade,
    pub(crate) walls: Bitmap,
    /// The pixels in other colours: marks, drawn routes and painted floor.
    pub(crate) accents: Option<Bitmap>,
    pub(crate) marks: Vec<ColourMark>,
    pub(crate) is_photograph: bool,
    /// Whether the guess is so unlikely that only a maze with an outer wall can confirm it.
    pub(crate) needs_outer_wall: bool,
}

impl<'a> SortedColours<'a> {
    /// A photograph must have been evened. None if the picture is blank.
    pub(crate) fn new(picture: &'a Picture, is_photograph: bool) -> Option<Self> {
        let colours =
            if is_photograph { MainColours::of_photograph(picture) } else { MainColours::of(picture) };
        Some(Self::with_colours(picture, colours?, is_photograph))
    }

    /// Another view of the same picture, which has the same colours.
    pub(crate) fn of_view<'b>(&self, view: &'b Picture) -> SortedColours<'b> {
        SortedColours::with_colours(view, self.colours, self.is_photograph)
    }

    fn with_colours(picture: &'a Picture, colours: MainColours, is_photograph: bool) -> Self {
        let accents = colours.accents(picture);
        let marks = marks::find(picture, &accents);
        let accents = (accents.count() > 0).then_some(accents);
        let tinge = accents.as_ref().map(|accents| {
            // A lens and a JPEG leave specks of stray colour along the lines.
            let speck = if is_photograph { accents.rect().long_side() / SPECK } else { 0 }.max(3);
            let is_patch = |piece: &Blob| piece.rect.long_side() > speck && piece.area > speck * speck;
            Tinge::new(picture, colours, &accents.pieces_where(Touch::Corners, is_patch))
        });
        Self { picture, is_photograph, colours, accents, tinge, marks }
    }

    /// The shades that the wall may have, the likelier first.
    pub(crate) fn shades(&self, given: Option<Shade>) -> Vec<Shade> {
        match given {
            Some(shade) => vec![shade],
            None if self.is_photograph || self.has_marks_on(Shade::Light) => vec![Shade::Dark],
            None if self.has_marks_on(Shade::Dark) => vec![Shade::Light, Shade::Dark],
            None => vec![Shade::Dark, Shade::Light],
        }
    }

    fn has_marks_on(&self, shade: Shade) -> bool {
        self.marks.len() >= 2 && {
            let ground = self.colours.walls(self.picture, shade, 1.0 - FAINT);
            self.marks.iter().all(|mark| mark.lies_on(&ground))
        }
    }

    /// Whether the two thresholds differ on any pixel.
    pub(crate) fn has_faint_ink(&self, wall: Shade) -> bool {
        let [faint, strong] =
            [FAINT, HALFWAY].map(|level| self.colours.walls(self.picture, wall, level).count());
        faint > strong
    }

    /// The guesses at one shade and threshold, the likelier first.
    pub(crate) fn inks(&self, wall: Shade, level: f32) -> impl Iterator<Item = Ink> + use<> {
        let plain = Ink {
            wall,
            walls: self.walls(wall, level),
            accents: self.accents.clone(),
            marks: self.marks.clone(),
            is_photograph: self.is_photograph,
            needs_outer_wall: false,
        };
        plain.in_all_colours().into_iter().chain([plain])
    }

    fn walls(&self, wall: Shade, level: f32) -> Bitmap {
        let mut walls = self.colours.walls(self.picture, wall, level);
        if let Some(tinge) = &self.tinge {
            walls = tinge.corrected(&walls, wall);
        }
        // A dark dot on a pale route is as much darker as a wall would be.
        for mark in self.marks.iter().filter(|mark| mark.is_solid()) {
            let colour = |(x, y): (usize, usize)| self.picture.row(y)[x].map(f32::from);
            let around = mark.rect.grown(1);
            for (x, y) in walls.crop(around).pixels().map(|(x, y)| (x + around.left, y + around.top)) {
                let distance = |other| length(minus(colour((x, y)), other));
                walls.set(x, y, distance(self.colours.colour(wall)) < distance(colour(mark.pixel)));
            }
        }
        if !self.is_photograph {
            return walls;
        }
        let speck = walls.rect().long_side() / SPECK;
        walls.pieces_where(Touch::Corners, |piece| piece.rect.long_side() > speck)
    }
}

impl Ink {
    /// The same with every coloured line as a wall, if such lines outline the drawing or make up most of it.
    fn in_all_colours(&self) -> Option<Self> {
        let mut lines = self.accents.clone()?;
        let marks: Vec<_> = self.marks.iter().copied().filter(ColourMark::is_solid).collect();
        for mark in &marks {
            mark.rect.ys().for_each(|y| lines.fill(mark.rect.xs(), y, false));
        }
        let walls = self.walls.with(&lines);
        // A route crosses its rows less often than the walls round it do.
        let around = lines.bounds()?.inner();
        let is_mostly_coloured = lines.run_count() > 5 * around.height()
            && around.area() > 0
            && lines.run_count() > 3 * self.walls.crop(around).run_count() / 2;
        // A route may run along the edge too, but it touches no wall.
        let is_joined = || lines.grown(1).within(&self.walls).count() > 0;
        (is_mostly_coloured || is_outlined_by(&walls, &lines) && is_joined()).then_some(Self {
            walls,
            accents: None,
            marks,
            needs_outer_wall: true,
            ..*self
        })
    }
}

/// Whether coloured lines make up a good part of a drawing's sides, as no route does. Its walls
/// are then of many colours.
fn is_outlined_by(drawing: &Bitmap, lines: &Bitmap) -> bool {
    let (mut sides, mut coloured) = (0, 0);
    for y in 0..drawing.height() {
        let mut runs = drawing.runs(y);
        for run in
            [runs.next(), runs.last()].into_iter().flatten().filter(|run| 16 * run.len() < drawing.width())
        {
            sides += 1;
            coloured += usize::from(lines.get(run.start.midpoint(run.end - 1), y));
        }
    }
    4 * coloured > sides && 4 * coloured > drawing.height()
}
