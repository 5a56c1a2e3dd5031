//! [`Speed`]: how fast an animation plays.

use std::str::FromStr;

use crate::Error;

/// How many times as fast as usual an animation plays, from 0.1 to 10. It parses from that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Speed {
    percent: u64,
}

impl Speed {
    /// So many times as fast, to the nearest hundredth.
    ///
    /// # Errors
    /// If that is out of range.
    pub fn new(times: f64) -> Result<Self, Error> {
        let is_valid = (0.1..=10.0).contains(&times);
        is_valid.then(|| Self { percent: (100.0 * times).round() as u64 }).ok_or(Error::BadSpeed)
    }

    /// What a number of frames or of milliseconds comes to at this speed.
    pub(crate) fn apply(self, usual: u64) -> u64 {
        usual * 100 / self.percent
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self { percent: 100 }
    }
}

impl FromStr for Speed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.trim().trim_end_matches(['x', '×']).parse().map_err(|_| Error::BadSpeed)?)
    }
}
