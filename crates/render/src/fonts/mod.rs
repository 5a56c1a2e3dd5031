//! Finds a font for every character: among those built in, the user's, and those of the machine.

mod shaping;

use std::cell::OnceCell;
use std::sync::Arc;

use fontdb::{Database, Style, Weight};
use rustybuzz::ttf_parser::Face;

use crate::Error;
#[cfg(feature = "pdf")]
pub(crate) use shaping::GlyphRun;

/// Noto Sans, so that lettering needs no font on the machine. See `fonts/README.md` for these fonts' licence.
pub(crate) static PLAIN_FONT: &[u8] = include_bytes!("../../fonts/NotoSans-Subset.ttf");
static BOLD_FONT: &[u8] = include_bytes!("../../fonts/NotoSans-Bold-Subset.ttf");
/// The font for captions. A caption may be a command line, and in a proportional font the two hyphens
/// of an option run together into one dash.
static MONO_FONT: &[u8] = include_bytes!("../../fonts/NotoSansMono-Subset.ttf");
static CHINESE_FONT: &[u8] = include_bytes!("../../fonts/NotoSansCJKsc-Subset.otf");

// These index [`Fonts::typefaces`].
const PLAIN: usize = 0;
const BOLD: usize = 1;
const MONO: usize = 2;
const CHINESE: usize = 3;
/// The user's font if there is one, and then those of the machine.
const FIRST_ADDED: usize = 4;

/// Which font is tried first.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "pdf"), expect(dead_code))]
pub(crate) enum Family {
    Plain,
    Mono,
    /// The user's font, or else the bold one.
    Title,
}

/// One font of a file, which may hold several.
pub(crate) struct Typeface {
    pub(crate) data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    pub(crate) index: u32,
}

impl Typeface {
    fn new(data: impl AsRef<[u8]> + Send + Sync + 'static, index: u32) -> Option<Self> {
        Face::parse(data.as_ref(), index).ok()?;
        Some(Self { data: Arc::new(data), index })
    }

    pub(crate) fn face(&self) -> Face<'_> {
        Face::parse((*self.data).as_ref(), self.index).expect("`new` has parsed it")
    }
}

/// Joiners, direction marks and variation selectors come along with pasted text, and need no glyph.
fn is_invisible(letter: char) -> bool {
    matches!(u32::from(letter), 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x2069 | 0xfe00..=0xfe0f | 0xfeff)
}

/// Whether a font can print a character. A glyph that is only a bitmap, as most emoji are, will not do.
fn has(face: &Face, letter: char) -> bool {
    let is_drawn = |glyph| letter.is_whitespace() || face.glyph_bounding_box(glyph).is_some();
    is_invisible(letter) || face.glyph_index(letter).is_some_and(is_drawn)
}

/// Whether a character is Chinese, Japanese or Korean, or a sign that goes with those.
pub(crate) fn is_east_asian(letter: char) -> bool {
    matches!(u32::from(letter), 0x2e80..=0x9fff | 0xac00..=0xd7ff | 0xf900..=0xfaff | 0xff00..=0xffef | 0x20000..=0x3ffff)
}

/// The fonts of one document or picture.
pub(crate) struct Fonts {
    pub(crate) typefaces: Vec<Typeface>,
    /// Whether the user gave a font.
    has_given: bool,
    /// The machine's fonts. Listing them is slow and most text needs none, so it waits until some does.
    system: OnceCell<Database>,
}

impl Fonts {
    pub(crate) fn new(given: Option<Vec<u8>>) -> Result<Self, Error> {
        let (has_given, built_in) = (given.is_some(), [PLAIN_FONT, BOLD_FONT, MONO_FONT, CHINESE_FONT]);
        let typefaces = built_in.map(|data| Typeface::new(data, 0)).into_iter();
        let typefaces = typefaces.chain(given.map(|data| Typeface::new(data, 0))).collect::<Option<_>>();
        Ok(Self { has_given, typefaces: typefaces.ok_or(Error::BadFont)?, system: OnceCell::new() })
    }

    /// Loads the machine's fonts that a title needs.
    ///
    /// # Errors
    /// If none has one of its characters.
    pub(crate) fn require(&mut self, title: &str) -> Result<(), Error> {
        self.load_for(title).first().map_or(Ok(()), |&missing| Err(Error::MissingGlyph(missing)))
    }

    /// Loads the machine's fonts that the text needs, and returns the characters that none has.
    pub(crate) fn load_for(&mut self, text: &str) -> Vec<char> {
        let mut missing: Vec<char> = text.chars().collect();
        for nth in 0.. {
            if nth == self.typefaces.len() {
                let Some(found) = self.system_font_for(&missing) else { break };
                self.typefaces.push(found);
            }
            let face = self.typefaces[nth].face();
            missing.retain(|&letter| !has(&face, letter));
            if missing.is_empty() {
                break;
            }
        }
        missing
    }

    /// Whether the fonts that are loaded can print all of some text.
    #[cfg(feature = "pdf")]
    pub(crate) fn can_print(&self, text: &str) -> bool {
        text.chars().all(|letter| self.typefaces.iter().any(|typeface| has(&typeface.face(), letter)))
    }

    /// The typefaces in the order that they are tried. The built-in Chinese comes last, so that where a font
    /// had to be loaded for a rare character, it sets the common ones too.
    fn order(&self, family: Family) -> impl Iterator<Item = usize> + Clone {
        let first = match family {
            Family::Plain => PLAIN,
            Family::Mono => MONO,
            Family::Title if self.has_given => FIRST_ADDED,
            Family::Title => BOLD,
        };
        [first, PLAIN].into_iter().chain(FIRST_ADDED..self.typefaces.len()).chain([CHINESE])
    }

    /// The machine's font that has the most of these characters. Ties go to an upright font that is as bold as the
    /// built-in one for such titles, then a sans serif, then one for Simplified Chinese, and last to the name, so
    /// that the choice is repeatable.
    fn system_font_for(&self, letters: &[char]) -> Option<Typeface> {
        let system = self.system.get_or_init(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        });
        let weight = if letters.iter().copied().any(is_east_asian) { Weight::NORMAL } else { Weight::BOLD };
        let ranked = system.faces().filter_map(|info| {
            let count = system.with_face_data(info.id, |data, index| {
                let face = Face::parse(data, index).ok()?;
                Some(letters.iter().filter(|&&letter| has(&face, letter)).count())
            })??;
            let name = &info.post_script_name;
            let is_plain =
                info.style == Style::Normal && !name.contains("Mono") && !name.contains("Condensed");
            let kind = (is_plain, info.weight == weight, name.contains("Sans"), name.contains("CJKsc"));
            (count > 0).then_some(((count, kind, std::cmp::Reverse(name)), info.id))
        });
        system.with_face_data(ranked.max()?.1, |data, index| Typeface::new(data.to_vec(), index))?
    }
}
