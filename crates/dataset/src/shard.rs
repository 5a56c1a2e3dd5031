//! Dividing the mazes' numbers among runs that never talk to each other.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::Error;

/// File names have five digits for a shard.
pub(crate) const MAX_SHARDS: u32 = 99_999;

/// One of several equal parts of a dataset, which can be made apart. The default is the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    /// Part `index` of `count`, counted from 0.
    ///
    /// # Errors
    /// Unless `index < count` and `count` is at most 99,999.
    pub fn new(index: u32, count: u32) -> Result<Self, Error> {
        (index < count && count <= MAX_SHARDS).then_some(Self { index, count }).ok_or(Error::BadShard)
    }

    /// Which part this is, from 0.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many parts there are.
    pub fn count(self) -> u32 {
        self.count
    }

    /// This shard's run of the numbers below `total`.
    pub(crate) fn share(self, total: u64) -> Range<u64> {
        let cut = |index: u32| (u128::from(total) * u128::from(index) / u128::from(self.count)) as u64;
        cut(self.index)..cut(self.index + 1)
    }

    /// The number of this shard's `nth` draw: its share of `total`, and after that spares to
    /// stand in for repeats. The numbers past `total` are dealt out to the shards in turn.
    pub(crate) fn draw(self, total: u64, nth: u64) -> u64 {
        let share = self.share(total);
        match nth.checked_sub(share.end - share.start) {
            None => share.start + nth,
            Some(spare) => total + u64::from(self.index) + spare * u64::from(self.count),
        }
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self { index: 0, count: 1 }
    }
}

/// Reads `I/N`.
impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = |text: &str| text.trim().parse().map_err(|_| Error::BadShard);
        let (index, count) = text.split_once('/').ok_or(Error::BadShard)?;
        Self::new(number(index)?, number(count)?)
    }
}

/// Prints `I/N`.
impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
