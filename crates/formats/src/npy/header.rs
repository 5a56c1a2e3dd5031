//! The header of a `.npy`, which is a Python dictionary, and the elements that it describes.

use crate::ReadError;
use crate::error::Cause;
use crate::source::Source;
use crate::symbol::Symbol;

pub(super) struct ArrayHeader {
    /// It is `None` for a type that is not read.
    kind: Option<ElementType>,
    pub(super) is_fortran: bool,
    pub(super) shape: Vec<usize>,
}

/// The type of each element.
#[derive(Clone, Copy)]
pub(super) struct ElementType {
    pub(super) letter: u8,
    pub(super) size: usize,
    is_big_endian: bool,
}

impl ArrayHeader {
    /// Passes the header.
    pub(super) fn read(source: &mut Source) -> Result<Self, ReadError> {
        let (start, len) = match *source.hold(12)? {
            [_, _, _, _, b'P', b'Y', 1, _, a, b, ..] => (10, u16::from_le_bytes([a, b])),
            [_, _, _, _, b'P', b'Y', 2 | 3, _, a, b, 0, 0, ..] => (12, u16::from_le_bytes([a, b])),
            _ => return Err(source.fail(Cause::unsupported("this is not a version of .npy that is read"))),
        };
        let end = start + usize::from(len);
        let text = source.hold(end)?.get(start..end).map(String::from_utf8_lossy).unwrap_or_default();
        let header = Self::parse(&text).ok_or_else(|| source.fail("the .npy header is damaged"))?;
        source.pass_bytes(end, 0);
        Ok(header)
    }

    fn parse(text: &str) -> Option<Self> {
        // The fields of a record come first, and may have these names too.
        let value = |key: &str| Some(text.rsplit_once(key)?.1.split_once(':')?.1.trim_start());
        let shape = value("shape")?.strip_prefix('(')?.split_once(')')?.0;
        let sides =
            shape.split(',').map(|side| side.trim_matches([' ', 'L'])).filter(|side| !side.is_empty());
        Some(Self {
            kind: ElementType::parse(text.split_once("descr")?.1.split_once(':')?.1.trim_start()),
            is_fortran: value("fortran_order")?.starts_with("True"),
            shape: sides.map(|side| side.parse().ok()).collect::<Option<_>>()?,
        })
    }

    pub(super) fn kind(&self) -> Result<ElementType, Cause> {
        self.kind.ok_or_else(|| {
            Cause::unsupported("this type of array is not read: save it with `astype('uint8')`")
        })
    }
}

impl ElementType {
    fn parse(descr: &str) -> Option<Self> {
        let [b'\'' | b'"', order, letter, size, b'\'' | b'"', ..] = *descr.as_bytes() else { return None };
        let size = match (letter, size) {
            (b'U', b'1') => 4,
            (b'b' | b'S', b'1') | (b'i' | b'u', b'1' | b'2') | (b'i' | b'u' | b'f', b'4' | b'8') => {
                size - b'0'
            }
            _ => return None,
        };
        Some(Self { letter, size: size.into(), is_big_endian: order == b'>' })
    }

    pub(super) fn is_text(self) -> bool {
        matches!(self.letter, b'U' | b'S')
    }

    /// An element's value. That of a character is its code.
    pub(super) fn number(self, element: &[u8]) -> f64 {
        let add = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        let bits =
            if self.is_big_endian { element.iter().fold(0, add) } else { element.iter().rfold(0, add) };
        let unused = 64 - 8 * self.size;
        match (self.letter, self.size) {
            (b'f', 4) => f32::from_bits(bits as u32).into(),
            (b'f', _) => f64::from_bits(bits),
            (b'i', _) => ((bits << unused) as i64 >> unused) as f64,
            _ => bits as f64,
        }
    }

    pub(super) fn symbol(self, element: &[u8], is_cost: bool) -> Option<Symbol> {
        let number = self.number(element);
        if self.is_text() {
            char::from_u32(number as u32).map(Symbol::Char)
        } else if is_cost {
            Some(Symbol::of_real(number))
        } else {
            Symbol::of_number(number)
        }
    }
}
