//! Prints a screen: chooses the glyph and the colours of each character, and writes the escape codes.

use std::fmt::Write;

use anstyle::{RgbColor, Style};

use super::ColorDepth;
use super::screen::{Character, HALF_SHUT, Label, RouteMark, Screen, Sign};
use crate::color::{HEAT_LEVELS, heat_level};
use crate::heat::Timing;
use crate::playback::PlayState;
use crate::{Color, Palette};

/// The colours to print in, and how much of the search to show.
#[derive(Clone, Copy)]
pub(super) struct Styler {
    pub(super) palette: Palette,
    pub(super) colors: ColorDepth,
    pub(super) state: PlayState,
}

impl Styler {
    /// Adds the screen's lines to `text`. Blanks at the end of a line are left off, and neighbours with the
    /// same style share one escape code.
    pub(super) fn print(self, screen: &Screen, text: &mut String) {
        for line in screen.lines() {
            let glyphs: Vec<_> = line.iter().map(|character| self.glyph(character)).collect();
            let is_seen = |(glyph, style): &(char, Style)| *glyph != ' ' || style.get_bg_color().is_some();
            let length = glyphs.iter().rposition(is_seen).map_or(0, |last| last + 1);
            for run in glyphs[..length].chunk_by(|a, b| a.1 == b.1) {
                let (style, letters) = (run[0].1, run.iter().map(|&(glyph, _)| glyph).collect::<String>());
                let _ = write!(text, "{style}{letters}{style:#}");
            }
            text.push('\n');
        }
    }

    /// What one character shows. An end covers a sign, a sign the route, the route a wall, and a wall the
    /// floor's label.
    fn glyph(self, character: &Character) -> (char, Style) {
        let (palette, is_plain) = (self.palette, self.colors == ColorDepth::None);
        let timing = character.timing.filter(|&timing| self.state.color(timing).is_some());
        let heat = timing.and_then(|timing| self.state.color(timing));
        let ground = heat.or((palette.floor.alpha() > 0).then_some(palette.floor));
        // The heat map is light whatever the terminal's background, so what is on it has to be dark.
        let dark = Palette::SCREEN.wall;
        let is_block = character.wall.is_some_and(|wall| ('▀'..='█').contains(&wall));
        let wall = if heat.is_some() && !is_block { dark } else { palette.wall };
        let route = character.route.filter(|mark| mark.steps as usize >= self.state.traced);
        let label = match (timing.map_or(' ', |timing| self.label(character.label, timing)), character.cost) {
            (' ', Some(cost)) if character.label == Label::Shade => cost,
            (label, _) => label,
        };
        if let (None, Some(Sign { glyph, color })) = (character.end, character.sign) {
            let style = match color {
                Some(color) if glyph == HALF_SHUT => self.style(Some(color), ground),
                Some(color) => self.style(Some(color.contrasting()), Some(color)).bold(),
                None if route.is_some() => self.style(Some(palette.route), ground).bold(),
                None => self.style(ground.map(Color::contrasting), ground),
            };
            return (glyph, if is_plain { Style::new() } else { style });
        }
        match (character.end, route, character.wall) {
            (Some(letter), ..) if is_plain => (letter, Style::new()),
            (Some(letter), ..) => {
                let color = if letter == 'S' { palette.start } else { palette.goal };
                (letter, self.style(Some(Color::WHITE), Some(color)).bold())
            }
            (_, Some(mark), _) if is_plain => (mark.plain, Style::new()),
            (_, Some(RouteMark { glyph: Some(glyph), .. }), _) => {
                (glyph, self.style(Some(palette.route), ground))
            }
            (_, Some(_), Some(glyph)) => (glyph, self.style(Some(wall), Some(palette.route))),
            (_, Some(_), None) => (label, self.style(Some(Color::WHITE), Some(palette.route))),
            (_, _, Some(glyph)) => (glyph, self.style(Some(wall), ground)),
            _ => (label, self.style(heat.map(|_| dark), ground)),
        }
    }

    /// What the floor shows of its steps. Without colour, a `*` is a place in the frontier, and the heat map
    /// has three shades.
    fn label(self, label: Label, timing: Timing) -> char {
        let steps = timing.steps as usize;
        match label {
            Label::Digit(power) if power == 0 || steps >= 10_usize.pow(power.into()) => {
                char::from(b'0' + (steps / 10_usize.pow(power.into()) % 10) as u8)
            }
            Label::Shade if self.colors == ColorDepth::None && !self.state.is_done(timing) => '*',
            Label::Shade if self.colors == ColorDepth::None => {
                ['·', '░', '▒'][heat_level(steps, self.state.last.unwrap_or(0)) * 3 / HEAT_LEVELS]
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
