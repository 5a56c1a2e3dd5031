//! Sizes of paper, and lengths on it.

use std::str::FromStr;

use kurbo::Size;

use crate::Error;

/// The points in a millimetre and in an inch.
pub(super) const MILLIMETRE: f64 = 72.0 / 25.4;
pub(super) const INCH: f64 = 72.0;

/// Each unit with its micrometres.
const UNITS: [(&str, f64); 7] = [
    ("mm", 1000.0),
    ("cm", 10_000.0),
    ("in", 25_400.0),
    ("inch", 25_400.0),
    ("inches", 25_400.0),
    ("\"", 25_400.0),
    ("pt", 25_400.0 / 72.0),
];
/// The micrometres on a side of the paper. Less has no room for a page's words, and many readers of PDF stop at
/// 200 inches.
const SIDES: std::ops::RangeInclusive<u32> = 50_000..=5_000_000;

/// A length on paper. It parses from a number and its unit, which is `mm`, `cm`, `in` or `pt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Length {
    micrometres: u32,
}

impl Length {
    pub(super) fn points(self) -> f64 {
        f64::from(self.micrometres) * INCH / 25_400.0
    }
}

/// A number's text and its unit's.
fn split_unit(text: &str) -> (&str, &str) {
    let (number, unit) =
        text.split_at(text.find(|it: char| it.is_alphabetic() || it == '"').unwrap_or(text.len()));
    (number.trim(), unit.trim())
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (number, unit) = split_unit(text);
        let unit = UNITS.iter().find(|known| known.0.eq_ignore_ascii_case(unit)).ok_or(Error::BadLength)?;
        let micrometres = number.parse::<f64>().map_err(|_| Error::BadLength)? * unit.1;
        let is_valid = (0.0..=f64::from(*SIDES.end())).contains(&micrometres);
        is_valid.then(|| Self { micrometres: micrometres.round() as u32 }).ok_or(Error::BadLength)
    }
}

/// A size of paper for the office. [`PageSize`] is any size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Paper] = &[Self::A4, Self::Letter];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

/// A page's width and height, A4 by default. It parses from a name, or as in `6x9in` and `297x210mm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PageSize([Length; 2]);

impl PageSize {
    /// The size in points.
    pub(super) fn size(self) -> Size {
        Size::new(self.0[0].points(), self.0[1].points())
    }
}

impl From<Paper> for PageSize {
    fn from(paper: Paper) -> Self {
        let sides = match paper {
            Paper::A4 => [210_000, 297_000],
            Paper::Letter => [215_900, 279_400],
        };
        Self(sides.map(|micrometres| Length { micrometres }))
    }
}

impl Default for PageSize {
    fn default() -> Self {
        Paper::default().into()
    }
}

impl FromStr for PageSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim().to_lowercase();
        let sides = match &*text {
            "a4" => return Ok(Paper::A4.into()),
            "letter" => return Ok(Paper::Letter.into()),
            "a3" => "297x420mm",
            "a5" => "148x210mm",
            "legal" => "8.5x14in",
            sides => sides,
        };
        let (width, height) = sides.split_once(['x', '×', '*']).ok_or(Error::BadPaper)?;
        let width = match split_unit(width) {
            (number, "") => format!("{number}{}", split_unit(height).1),
            _ => width.into(),
        };
        let side = |text: &str| text.parse().ok().filter(|side: &Length| SIDES.contains(&side.micrometres));
        side(&width).zip(side(height)).map(|(width, height)| Self([width, height])).ok_or(Error::BadPaper)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paper_is_read_as_people_write_it() {
        for text in ["6x9in", "6 X 9 IN", "6in×9in", "6x9\"", "152.4x228.6mm", "15.24cm x 9in", "432x648pt"]
        {
            assert_eq!(text.parse::<PageSize>().unwrap().size(), Size::new(432.0, 648.0), "{text}");
        }
        assert_eq!(PageSize::from(Paper::Letter).size(), Size::new(612.0, 792.0));
        assert_eq!(PageSize::default(), "210x297mm".parse().unwrap());
        assert_eq!(" A5 ".parse::<PageSize>().unwrap(), "148x210mm".parse().unwrap());
        for text in
            ["", "6x9", "6in", "6x9x2in", "6x9mm", "-6x9in", "6x900in", "nanxinfin", "14,8x21cm", "b4"]
        {
            assert!(text.parse::<PageSize>().is_err(), "{text}");
        }
    }
}
