//! [`Costs`]: a list of costs that stays small while they do.

use crate::Cost;

/// The cost of entering each place, in reading order. It takes a byte a place while all are whole numbers
/// up to 255, and 16 bytes otherwise.
#[derive(Clone, Debug, Default)]
pub struct Costs {
    /// Only one of these is in use, and the other is empty.
    bytes: Vec<u8>,
    wide: Vec<Cost>,
}

impl Costs {
    /// The number of costs.
    #[inline]
    pub fn len(&self) -> usize {
        self.bytes.len() + self.wide.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The cost at an index.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Cost> {
        self.bytes.get(index).map(|&byte| u32::from(byte).into()).or_else(|| self.wide.get(index).copied())
    }

    /// Every cost, in order.
    pub fn iter(&self) -> impl Iterator<Item = Cost> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    /// The costs as bytes, if they are kept so.
    pub fn as_bytes(&self) -> Option<&[u8]> {
        self.wide.is_empty().then_some(&self.bytes)
    }

    /// The costs, if they are not kept as bytes.
    pub fn as_wide(&self) -> Option<&[Cost]> {
        self.bytes.is_empty().then_some(&self.wide)
    }

    /// Whether every cost is a whole number.
    pub fn are_whole(&self) -> bool {
        self.wide.iter().all(|cost| cost.to_whole().is_some())
    }

    /// The largest cost, or 0 if there are none.
    pub fn max(&self) -> Cost {
        let byte = self.bytes.iter().copied().max().unwrap_or(0);
        self.wide.iter().copied().fold(u32::from(byte).into(), Cost::max)
    }

    /// Adds a cost at the end.
    #[inline]
    pub fn push(&mut self, cost: Cost) {
        match self.as_byte(cost) {
            Some(byte) => self.bytes.push(byte),
            None => self.wide.push(cost),
        }
    }

    /// Keeps only the first `len` costs.
    pub fn truncate(&mut self, len: usize) {
        self.bytes.truncate(len);
        self.wide.truncate(len);
    }

    pub(crate) fn set(&mut self, index: usize, cost: Cost) {
        match self.as_byte(cost) {
            Some(byte) => self.bytes[index] = byte,
            None => self.wide[index] = cost,
        }
    }

    /// The byte to keep a cost in. If there is none, the list is made ready for wide costs.
    #[inline]
    fn as_byte(&mut self, cost: Cost) -> Option<u8> {
        let byte = cost.to_byte().filter(|_| self.wide.is_empty());
        if byte.is_none() && !self.bytes.is_empty() {
            (self.wide, self.bytes) = (self.iter().collect(), Vec::new());
        }
        byte
    }
}

impl From<Vec<u8>> for Costs {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, wide: Vec::new() }
    }
}

impl FromIterator<Cost> for Costs {
    fn from_iter<I: IntoIterator<Item = Cost>>(all: I) -> Self {
        let mut costs = Self::default();
        all.into_iter().for_each(|cost| costs.push(cost));
        costs
    }
}

impl PartialEq for Costs {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Costs {}
