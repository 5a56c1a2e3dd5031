//! Named shares of all mazes, and which of them a maze falls in.

use std::fmt;
use std::str::FromStr;

use mazekit_grid::Grid;

use crate::Error;
use crate::fingerprint::Fingerprinter;

/// Shares are whole billionths, so that `0.9` and `90` cut at exactly the same key.
const WHOLE: u64 = 1_000_000_000;
/// Each split holds files open and buffers rows.
pub(crate) const MAX_SPLITS: usize = 32;
const MAX_NAME_LEN: usize = 64;

/// Named shares of all mazes, such as `train=0.9,test=0.1`, which is the default.
///
/// A maze's split follows from its walls alone, and is the same for its rotations and mirror
/// images. The order in which splits are named does not matter.
///
/// ```
/// use mazekit_dataset::Splits;
/// use mazekit_grid::TileGrid;
///
/// let splits: Splits = "train=0.5,test=0.5".parse()?;
/// let maze = TileGrid::from_matrix(&[[0, 1, 1], [0, 0, 0]])?;
/// let turned = TileGrid::from_matrix(&[[0, 0], [0, 1], [0, 1]])?;
/// assert_eq!(splits.name_for(&maze.into()), splits.name_for(&turned.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splits(Vec<Split>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    name: String,
    billionths: u64,
}

impl Splits {
    /// Splits from names and shares, which add up to 1 or to 100.
    ///
    /// # Errors
    /// If a name is not made of ASCII letters, digits and `_` or is given twice, if a share is
    /// not above 0, if the shares have another sum, or if there are over 32.
    pub fn new(shares: impl IntoIterator<Item = (impl Into<String>, f64)>) -> Result<Self, Error> {
        let shares: Vec<(String, f64)> =
            shares.into_iter().map(|(name, share)| (name.into(), share)).collect();
        if shares.len() > MAX_SPLITS {
            return Err(Error::TooManySplits);
        }
        for (nth, (name, share)) in shares.iter().enumerate() {
            if !is_split_name(name) {
                return Err(Error::BadSplitName(name.clone()));
            }
            // Some file systems ignore letter case.
            if shares[..nth].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(name)) {
                return Err(Error::SplitTwice(name.clone()));
            }
            if !share.is_finite() || *share <= 0.0 {
                return Err(Error::BadShare(name.clone()));
            }
        }
        let sum: f64 = shares.iter().map(|(_, share)| share).sum();
        let whole = [1.0, 100.0].into_iter().find(|whole| (sum / whole - 1.0).abs() < 1e-5);
        let whole = whole.ok_or(Error::BadShareSum((sum * 1e6).round() / 1e6))?;
        let split = |(name, share): (String, f64)| Split {
            name,
            billionths: (share / whole * WHOLE as f64).round() as u64,
        };
        let mut splits: Vec<Split> = shares.into_iter().map(split).collect();
        splits.sort();
        Ok(Self(splits))
    }

    /// The split that a maze with these walls belongs to in every dataset, or `None` if its
    /// places are not squares.
    pub fn name_for(&self, grid: &Grid) -> Option<&str> {
        let tiles = mazekit_grid::Maze::new(grid.clone()).to_bare_tiles()?;
        let print = Fingerprinter::default().take(tiles.grid().as_tiles()?, false);
        Some(&self.0[self.position(print.key)].name)
    }

    /// Each name with its share of 1, in the order of the names.
    pub(crate) fn shares(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|split| (&*split.name, split.billionths as f64 / WHOLE as f64))
    }

    /// Which of `shares` holds a key. The last takes what rounding leaves over.
    pub(crate) fn position(&self, key: u64) -> usize {
        let point = ((u128::from(key) * u128::from(WHOLE)) >> 64) as u64;
        let mut end = 0;
        let holder = self.0.iter().position(|split| {
            end += split.billionths;
            point < end
        });
        holder.unwrap_or(self.0.len() - 1)
    }
}

/// A name that is safe in a file name and that Hugging Face `datasets` accepts.
pub(crate) fn is_split_name(name: &str) -> bool {
    (1..=MAX_NAME_LEN).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

impl Default for Splits {
    fn default() -> Self {
        Self::new([("train", 0.9), ("test", 0.1)]).expect("the shares add up to 1")
    }
}

/// Reads `NAME=SHARE` pairs between commas. A share may end in `%`, and a lone name takes all.
impl FromStr for Splits {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.trim().starts_with(|first: char| first.is_ascii_alphabetic())
            && !text.contains([',', '=', ':'])
        {
            return Self::new([(text.trim(), 1.0)]);
        }
        let pairs = text.split(',').filter(|pair| !pair.trim().is_empty()).map(|pair| {
            let (name, share) = pair.split_once('=').ok_or(Error::BadSplits)?;
            let (name, share) = (name.trim(), share.trim());
            let (number, whole) = share.strip_suffix('%').map_or((share, 1.0), |number| (number, 100.0));
            let number: f64 = number.trim().parse().map_err(|_| Error::BadShare(name.into()))?;
            Ok((name, number / whole))
        });
        Self::new(pairs.collect::<Result<Vec<_>, Error>>()?)
    }
}

/// Prints `test=0.1,train=0.9`.
impl fmt::Display for Splits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<String> = self.shares().map(|(name, share)| format!("{name}={share}")).collect();
        f.pad(&pairs.join(","))
    }
}
