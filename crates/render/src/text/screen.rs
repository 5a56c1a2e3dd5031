//! A grid of characters that is laid out once and can be printed at any stage of a search.

use std::fmt::Write;
use std::ops::{Index, IndexMut};

use anstyle::{RgbColor, Style};
use mazekit_grid::{Maze, Pos};

use super::ColorDepth;
use crate::color::{HEAT_LEVELS, heat_level};
use crate::search::Stage;
use crate::{Color, Palette};

/// A line and a column.
pub(super) type At = (usize, usize);

/// The route's mark where it has no line of its own, and wherever there is no colour.
pub(super) const DOT: char = '•';

#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pub(super) wall: Option<char>,
    /// `S` or `E`.
    pub(super) end: Option<char>,
    pub(super) route: Option<Trace>,
    /// The steps from the start to the floor here.
    pub(super) steps: Option<u32>,
    pub(super) label: Label,
}

/// What a spot shows of its steps, besides their colour.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Label {
    /// A shade, where there is no colour.
    #[default]
    Shade,
    Blank,
    /// The digit for this power of ten.
    Digit(u8),
}

/// A piece of the route.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    /// None for the route's colour behind the spot's wall or number.
    pub(super) glyph: Option<char>,
    /// What shows without colour.
    pub(super) plain: char,
    pub(super) steps: u32,
}

pub(super) struct Screen {
    spots: Vec<Spot>,
    columns: usize,
    pub(super) is_shrunk: bool,
}

impl Screen {
    pub(super) fn new(lines: usize, columns: usize) -> Self {
        Self { spots: vec![Spot::default(); lines * columns], columns, is_shrunk: false }
    }

    pub(super) fn mark_ends(&mut self, maze: &Maze, at: impl Fn(Pos) -> At) {
        for (ends, letter) in [(maze.goals(), 'E'), (maze.starts(), 'S')] {
            for (line, middle) in ends.iter().map(|&end| at(end)) {
                self[(line, middle)].end = Some(letter);
                if self[(line, middle)].label != Label::Shade {
                    (middle - 1..=middle + 1).for_each(|column| self[(line, column)].label = Label::Blank);
                }
            }
        }
    }

    /// Gives a place's three characters its steps, as a number if there are `numbers`.
    pub(super) fn label(&mut self, (line, middle): At, steps: Option<u32>, numbers: Option<usize>) {
        let labels = match numbers {
            Some(..100) => [Label::Digit(1), Label::Digit(0), Label::Blank],
            Some(_) => [Label::Digit(2), Label::Digit(1), Label::Digit(0)],
            None => [Label::Shade; 3],
        };
        for (column, label) in (middle - 1..).zip(labels) {
            let spot = &mut self[(line, column)];
            (spot.steps, spot.label) = (steps, label);
        }
    }

    /// Turns the route into a band of colour behind the numbers, which a line would strike out.
    pub(super) fn put_route_behind_numbers(&mut self) {
        for nth in 0..self.spots.len() {
            let Some(trace) = self.spots[nth].route else { continue };
            self.spots[nth].route = Some(Trace { glyph: None, ..trace });
            if trace.plain == DOT {
                for beside in [nth.wrapping_sub(1), nth + 1] {
                    if let Some(spot) = self
                        .spots
                        .get_mut(beside)
                        .filter(|spot| spot.wall.is_none() && spot.label != Label::Shade)
                    {
                        spot.route.get_or_insert(Trace { glyph: None, plain: ' ', ..trace });
                    }
                }
            }
        }
    }

    /// The same inside a thin line, which takes two more lines and columns.
    pub(super) fn framed(self) -> Self {
        let (bottom, right) = (self.spots.len() / self.columns + 1, self.columns + 1);
        let mut framed = Self { is_shrunk: self.is_shrunk, ..Self::new(bottom + 1, right + 1) };
        for (line, column) in (0..=bottom).flat_map(|line| (0..=right).map(move |column| (line, column))) {
            let third = |at: usize, last: usize| usize::from(at > 0) + usize::from(at == last);
            framed[(line, column)] = match (third(line, bottom), third(column, right)) {
                (1, 1) => self[(line - 1, column - 1)],
                (down, across) => {
                    let wall = [['┌', '─', '┐'], ['│', ' ', '│'], ['└', '─', '┘']][down][across];
                    Spot { wall: Some(wall), ..Spot::default() }
                }
            };
        }
        framed
    }

    pub(super) fn print(&self, brush: Brush, text: &mut String) {
        for line in self.spots.chunks(self.columns) {
            let glyphs: Vec<_> = line.iter().map(|spot| brush.glyph(spot)).collect();
            let is_seen = |(glyph, style): &(char, Style)| *glyph != ' ' || style.get_bg_color().is_some();
            let length = glyphs.iter().rposition(is_seen).map_or(0, |last| last + 1);
            for run in glyphs[..length].chunk_by(|a, b| a.1 == b.1) {
                let (style, letters) = (run[0].1, run.iter().map(|&(glyph, _)| glyph).collect::<String>());
                let _ = write!(text, "{style}{letters}{style:#}");
            }
            text.push('\n');
        }
    }
}

impl Index<At> for Screen {
    type Output = Spot;

    fn index(&self, (line, column): At) -> &Spot {
        &self.spots[line * self.columns + column]
    }
}

impl IndexMut<At> for Screen {
    fn index_mut(&mut self, (line, column): At) -> &mut Spot {
        &mut self.spots[line * self.columns + column]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub(super) palette: Palette,
    pub(super) colors: ColorDepth,
    pub(super) stage: Stage,
}

impl Brush {
    fn glyph(self, spot: &Spot) -> (char, Style) {
        let (palette, is_plain) = (self.palette, self.colors == ColorDepth::None);
        let steps = spot.steps.map(|steps| steps as usize).filter(|&steps| steps < self.stage.reached);
        let heat = steps.and_then(|steps| self.stage.color(steps));
        let ground = heat.or((palette.floor.alpha() > 0).then_some(palette.floor));
        // The heat map is light whatever the terminal's background, so what is on it has to be dark.
        let dark = Palette::SCREEN.wall;
        let is_block = spot.wall.is_some_and(|wall| ('▀'..='█').contains(&wall));
        let wall = if heat.is_some() && !is_block { dark } else { palette.wall };
        let route = spot.route.filter(|trace| trace.steps as usize >= self.stage.traced);
        let label = steps.map_or(' ', |steps| self.label(spot.label, steps));
        match (spot.end, route, spot.wall) {
            (Some(letter), ..) if is_plain => (letter, Style::new()),
            (Some(letter), ..) => {
                let color = if letter == 'S' { palette.start } else { palette.goal };
                (letter, self.style(Some(Color::WHITE), Some(color)).bold())
            }
            (_, Some(trace), _) if is_plain => (trace.plain, Style::new()),
            (_, Some(Trace { glyph: Some(glyph), .. }), _) => {
                (glyph, self.style(Some(palette.route), ground))
            }
            (_, Some(_), Some(glyph)) => (glyph, self.style(Some(wall), Some(palette.route))),
            (_, Some(_), None) => (label, self.style(Some(Color::WHITE), Some(palette.route))),
            (_, _, Some(glyph)) => (glyph, self.style(Some(wall), ground)),
            _ => (label, self.style(heat.map(|_| dark), ground)),
        }
    }

    fn label(self, label: Label, steps: usize) -> char {
        match label {
            Label::Digit(power) if power == 0 || steps >= 10_usize.pow(power.into()) => {
                char::from(b'0' + (steps / 10_usize.pow(power.into()) % 10) as u8)
            }
            Label::Shade if self.colors == ColorDepth::None && steps >= self.stage.done => '*',
            Label::Shade if self.colors == ColorDepth::None => {
                ['·', '░', '▒'][heat_level(steps, self.stage.last) * 3 / HEAT_LEVELS]
            }
            _ => ' ',
        }
    }

    fn style(self, ink: Option<Color>, ground: Option<Color>) -> Style {
        let shown = |Color([red, green, blue, _])| match self.colors {
            ColorDepth::None => None,
            ColorDepth::Indexed => Some(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).into()),
            ColorDepth::True => Some(RgbColor(red, green, blue).into()),
        };
        Style::new().fg_color(ink.and_then(shown)).bg_color(ground.and_then(shown))
    }
}
