//! Colours, the palettes made of them, and the colours of the heat map.

use std::fmt;
use std::str::FromStr;

/// An sRGB colour with an opacity. It parses from CSS, such as `navy`, `#f80` or `transparent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub(crate) [u8; 4]);

impl Color {
    pub(crate) const WHITE: Self = Self::hex(0xffffff);
    pub(crate) const BLACK: Self = Self::hex(0x000000);
    /// The colour of the places that are in the search's queue.
    pub(crate) const QUEUED: Self = Self::hex(0x22d3ee);
    /// The dots that show costs on a heat map. They are dark whatever the palette, as the heat map is light.
    pub(crate) const COST_ON_HEAT: Self = Self::rgba(0x3b, 0x24, 0x12, 90);

    /// A colour from its channels. An `alpha` of 255 is opaque.
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Self {
        Self([red, green, blue, alpha])
    }

    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub(crate) fn alpha(self) -> u8 {
        self.0[3]
    }

    pub(crate) fn opaque(self) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, 255])
    }

    /// This colour with a share of its opacity.
    #[cfg(feature = "png")]
    pub(crate) fn faded(self, share: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f64::from(alpha) * share).round() as u8])
    }

    /// White, or black if this colour is light, with this colour's opacity.
    pub(crate) fn contrasting(self) -> Self {
        /// From this luma on, as for yellow or cyan, a colour is lost against white.
        const LIGHT: f64 = 170.0;
        let [red, green, blue, _] = self.0.map(f64::from);
        let shade = if 0.2126 * red + 0.7152 * green + 0.0722 * blue < LIGHT { 255 } else { 0 };
        Self([shade, shade, shade, self.alpha()])
    }

    /// The colour that lies `share` of the way from this one to `other`.
    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        let between = |from: u8, to: u8| f64::from(from) + (f64::from(to) - f64::from(from)) * share;
        Self(std::array::from_fn(|channel| between(self.0[channel], other.0[channel]).round() as u8))
    }

    /// How this colour looks on top of an opaque one.
    pub(crate) fn over(self, below: Self) -> Self {
        match self.alpha() {
            0 => below,
            alpha => below.mix(self.opaque(), f64::from(alpha) / 255.0),
        }
    }

    /// The heat map's colour for one of its levels, blended from the two nearest of five fixed colours.
    ///
    /// Each level is darker than the one before, so the map can be read with any colour blindness and
    /// in grey. The darkest is still light enough to show dark walls.
    pub(crate) fn heat(level: usize) -> Self {
        const STOPS: [u32; 5] = [0xfff7c2, 0xffd481, 0xfba083, 0xd97ba8, 0x9470cf];
        let along = (level * (STOPS.len() - 1)) as f64 / (HEAT_LEVELS - 1) as f64;
        let stop = (along as usize).min(STOPS.len() - 2);
        Self::hex(STOPS[stop]).mix(Self::hex(STOPS[stop + 1]), along - stop as f64)
    }
}

/// The number of colours in the heat map: enough to look smooth, and few enough for a GIF's palette.
pub(crate) const HEAT_LEVELS: usize = 40;

/// The level of a place `steps` from the start, when the farthest is `last` steps away.
pub(crate) fn heat_level(steps: usize, last: usize) -> usize {
    (steps.min(last) as u64 * (HEAT_LEVELS as u64 - 1) / last.max(1) as u64) as usize
}

/// Prints `#rrggbb`, or `#rrggbbaa` unless it is opaque.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let channels = if self.alpha() == 255 { &self.0[..3] } else { &self.0 };
        f.write_str("#")?;
        channels.iter().try_for_each(|channel| write!(f, "{channel:02x}"))
    }
}

impl FromStr for Color {
    type Err = ParseColorError;

    fn from_str(text: &str) -> Result<Self, ParseColorError> {
        let parsed = csscolorparser::parse(&names_as_hex(text));
        parsed.map(|color| Self(color.to_rgba8())).map_err(|_| ParseColorError(()))
    }
}

/// Replaces each CSS colour name with its hex code, because the parser is built without names.
///
/// A name is either the whole text or the origin of a relative colour, as in `rgb(from navy r g 0)`.
/// In both cases it is a word of its own, set off by white space.
fn names_as_hex(text: &str) -> String {
    let words = text.split_inclusive(char::is_whitespace).map(|spaced| {
        let word = spaced.trim_end();
        named(word).map_or_else(|| spaced.to_owned(), |color| format!("{color}{}", &spaced[word.len()..]))
    });
    words.collect()
}

/// The colour that CSS gives this name, in either case.
fn named(word: &str) -> Option<Color> {
    // `color` reads other notations too, but fewer than the parser does, so it is only asked about names.
    if !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    // CSS spells every grey both ways, but `color` knows only "gray".
    let name = word.to_ascii_lowercase().replace("grey", "gray");
    let color = ::color::parse_color(&name).ok()?.to_alpha_color::<::color::Srgb>();
    Some(Color(color.to_rgba8().to_u8_array()))
}

/// Text that names no [`Color`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a CSS colour, such as navy, #f80 or transparent")]
pub struct ParseColorError(());

/// The colour of each part of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Palette {
    /// The walls, and a picture's title.
    pub wall: Color,
    /// The floor and the margin.
    pub floor: Color,
    /// The route.
    pub route: Color,
    /// The disc on each start.
    pub start: Color,
    /// The diamond on each goal.
    pub goal: Color,
}

impl Palette {
    /// Dark walls on white, with a blue route from a green start to a red goal. This is the default.
    pub const SCREEN: Self = Self {
        wall: Color::hex(0x1b2333),
        floor: Color::WHITE,
        route: Color::hex(0x1e88e5),
        start: Color::hex(0x009e73),
        goal: Color::hex(0xdc3220),
    };

    /// Black and grey, for any printer.
    pub const PRINT: Self = Self {
        wall: Color::BLACK,
        floor: Color::WHITE,
        route: Color::hex(0x8c8c8c),
        start: Color::BLACK,
        goal: Color::BLACK,
    };

    /// What [`Palette::PRINT`] becomes where a route is shown. Against grey walls a black route stands out even
    /// in a small, dense maze.
    #[cfg(feature = "pdf")]
    pub(crate) const ANSWER: Self = Self { wall: Color::hex(0x8c8c8c), route: Color::BLACK, ..Self::PRINT };

    /// Grey walls on the terminal's own background, be it light or dark.
    pub const TERMINAL: Self =
        Self { wall: Color::hex(0x7b8496), floor: Color::rgba(255, 255, 255, 0), ..Self::SCREEN };

    /// The colour of the field of this name, in any letter case, to be changed.
    pub fn color_mut(&mut self, name: &str) -> Option<&mut Color> {
        let Self { wall, floor, route, start, goal } = self;
        let fields = [("wall", wall), ("floor", floor), ("route", route), ("start", start), ("goal", goal)];
        fields.into_iter().find(|field| field.0.eq_ignore_ascii_case(name)).map(|field| field.1)
    }

    /// The floor as it looks on white, for where an opaque colour is needed.
    pub(crate) fn solid_floor(self) -> Color {
        self.floor.over(Color::WHITE)
    }

    /// Whether it has only greys, as for a printer. Items and costs then do without colour too.
    fn is_grey(self) -> bool {
        let colors = [self.wall, self.floor, self.route, self.start, self.goal];
        colors.iter().all(|&Color([red, green, blue, _])| red == green && green == blue)
    }

    /// The colour of the `nth` key or portal. None is the usual route's, start's or goal's.
    pub(crate) fn item(self, nth: usize) -> Color {
        const HUES: [u32; 8] =
            [0xc98200, 0x8e44ad, 0xd6338a, 0x0b8793, 0x6b8e23, 0x4f52c9, 0x96562b, 0x64748b];
        if self.is_grey() { self.wall.over(self.solid_floor()) } else { Color::hex(HUES[nth % HUES.len()]) }
    }

    /// Stairs that the route does not take. They are fainter than the walls, so that the maze stands out.
    pub(crate) fn stairs(self) -> Color {
        self.solid_floor().mix(self.wall.over(self.solid_floor()), 0.55)
    }

    /// The outside and the core of a flame.
    pub(crate) fn fire(self) -> [Color; 2] {
        if self.is_grey() { [self.item(0), self.solid_floor()] } else { [0xf4601e, 0xffd23f].map(Color::hex) }
    }

    /// The floor where the cost is `share` of the way to the dearest. It stays well short of the walls'
    /// colour, and is a brown that the heat map does not have.
    pub(crate) fn cost(self, share: f64) -> Color {
        let floor = self.solid_floor();
        let dearest =
            if self.is_grey() { floor.mix(self.item(0), 0.4) } else { floor.mix(Color::hex(0x8f6f3f), 0.8) };
        floor.mix(dearest, share)
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::SCREEN
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heat_darkens_at_every_level() {
        let luma = |Color([r, g, b, _])| 2126 * u32::from(r) + 7152 * u32::from(g) + 722 * u32::from(b);
        assert!((1..HEAT_LEVELS).all(|level| luma(Color::heat(level)) < luma(Color::heat(level - 1))));
    }

    #[test]
    fn a_name_is_read_wherever_css_allows_one() {
        let printed = |text: &str| text.parse::<Color>().ok().map(|color| color.to_string());
        for text in [" NAVY\t", "rgb(from navy r g b)", "rgb(from rgb(from Navy b g r) b g r)", "000080"] {
            assert_eq!(printed(text).as_deref(), Some("#000080"), "{text}");
        }
        for text in ["", "navyblue", "#navy", "navy navy", "rgb(navy 0 0)"] {
            assert_eq!(printed(text), None, "{text}");
        }
    }

    #[test]
    fn every_grey_has_both_spellings() {
        for shade in ["", "dark", "darkslate", "dim", "light", "lightslate", "slate"] {
            let [grey, gray] = ["Grey", "gray"].map(|name| format!("{shade}{name}").parse::<Color>());
            assert_eq!(grey.unwrap(), gray.unwrap());
        }
    }

    #[test]
    fn colours_print_as_they_parse() {
        for (text, printed) in [("Navy", "#000080"), ("#f80", "#ff8800"), ("transparent", "#00000000")] {
            assert_eq!(text.parse::<Color>().unwrap().to_string(), printed);
        }
    }
}
