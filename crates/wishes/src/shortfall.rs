//! Records how near the refused candidates came, and words that as advice.

use std::fmt;
use std::ops::RangeInclusive;

use crate::filter::Miss;

/// With fewer tries than this, a failure may be bad luck.
const CONCLUSIVE_TRIES: u64 = 30;

/// What the candidates for one maze reached, when none met the wishes. It prints as advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    tries: u64,
    steps: Option<RangeInclusive<usize>>,
    /// Wishes are tested in a fixed order. This is the latest one at which any candidate failed, and
    /// how many failed there. It is the wish that the advice is about.
    nearest: Option<(Miss, u64)>,
}

impl Shortfall {
    pub(crate) const NONE_TRIED: Self = Self { tries: 0, steps: None, nearest: None };

    /// How many candidates were made.
    pub fn tries(&self) -> u64 {
        self.tries
    }

    /// The steps of the shortest and the longest of their routes, if any had one.
    pub fn steps(&self) -> Option<RangeInclusive<usize>> {
        self.steps.clone()
    }

    /// How many candidates met every wish but the difficulty.
    pub(crate) fn missed_only_band(&self) -> u64 {
        match self.nearest {
            Some((Miss::Difficulty(_), count)) => count,
            _ => 0,
        }
    }

    /// Counts a refused candidate, with the steps of its route if it had one.
    pub(crate) fn record(&mut self, steps: Option<usize>, miss: Miss) {
        self.tries += 1;
        if let Some(steps) = steps {
            let (shortest, longest) = self.steps().map_or((steps, steps), RangeInclusive::into_inner);
            self.steps = Some(shortest.min(steps)..=longest.max(steps));
        }
        self.nearest = match self.nearest {
            Some((nearest, count)) if nearest >= miss => Some((nearest, count + u64::from(nearest == miss))),
            _ => Some((miss, 1)),
        };
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some((miss, count)), Some(steps)) = (self.nearest, &self.steps) else {
            return write!(f, "none of {} tries had a route", self.tries);
        };
        match self.tries {
            tries if tries == count => write!(f, "none of {tries} tries "),
            tries => write!(f, "{count} of {tries} tries met the other wishes, but none of those "),
        }?;
        let advice = match miss {
            Miss::Steps { least, most } => {
                write!(f, "had {} steps", StepRange(least, most))?;
                match () {
                    () if least > *steps.end() => "ask for fewer steps, a larger maze or the longest ends",
                    () if most < *steps.start() => {
                        "allow more steps, or ask for a smaller maze or random ends"
                    }
                    () => "allow a wider range",
                }
            }
            Miss::Unique => {
                f.write_str("had just one shortest route")?;
                "ask for fewer loops, more walls or a smaller maze"
            }
            Miss::Difficulty(difficulty) => {
                write!(f, "was {difficulty}")?;
                "drop one of the wishes"
            }
        };
        let luck = if self.tries < CONCLUSIVE_TRIES { "try another seed, or " } else { "" };
        write!(f, " (routes had {} steps); {luck}{advice}", StepRange(*steps.start(), *steps.end()))
    }
}

impl std::error::Error for Shortfall {}

/// The fewest and the most steps, which print in words such as "at least 5".
struct StepRange(usize, usize);

impl fmt::Display for StepRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(least, most) if least == most => write!(f, "exactly {most}"),
            Self(least, usize::MAX) => write!(f, "at least {least}"),
            Self(0, most) => write!(f, "at most {most}"),
            Self(least, most) => write!(f, "{least} to {most}"),
        }
    }
}
