//! Turns a difficulty into a band: a range of scores and a range of route lengths.
//!
//! What counts as hard depends on the size and the algorithm. So a sample of mazes is made with the
//! generator's own options and sorted by score, and the bands are fifths of that sample.
//!
//! Every number here decides which maze a seed gives, so none may change.

use std::ops::RangeInclusive;

use crate::source::{Candidate, CandidateSource};
use crate::{Difficulty, Error};

/// The sample has a seed of its own, so that the bands are the same for every series. It spells
/// "mazekit" in ASCII.
const SAMPLE_SEED: u64 = 0x6d61_7a65_6b69_7400;
/// The sample holds about this many places in all, which bounds the time that it takes.
const SAMPLE_PLACES: usize = 1 << 22;
/// The fewest and the most mazes in the sample, whatever their size.
const SAMPLE_MAZES: (usize, usize) = (15, 1000);

/// What a maze must measure to have some difficulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Band {
    pub(crate) difficulty: Difficulty,
    pub(crate) scores: RangeInclusive<u64>,
    /// The route lengths allowed. So that a set of mazes is fair, the longest is at most 1.5 times the
    /// shortest.
    pub(crate) steps: RangeInclusive<usize>,
}

/// One maze of the sample. The score comes first, so that these sort by it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Measurement {
    score: u64,
    steps: usize,
}

impl Band {
    pub(crate) fn measure(
        source: &impl CandidateSource,
        difficulty: Difficulty,
        watch: &dyn Fn(f64),
    ) -> Result<Self, Error> {
        let sample = sample(source, watch)?;
        let all_scores: Vec<u64> = sample.iter().map(|maze| maze.score).collect();
        let band = score_range(&all_scores, difficulty).and_then(|scores| {
            let members = sample.iter().filter(|maze| scores.contains(&maze.score));
            let steps = fair_steps(members.map(|maze| maze.steps).collect())?;
            Some(Self { difficulty, scores, steps })
        });
        band.ok_or(Error::TooAlike(difficulty))
    }
}

/// Makes and measures the sample, and sorts it by score.
fn sample<S: CandidateSource>(source: &S, watch: &dyn Fn(f64)) -> Result<Vec<Measurement>, Error> {
    let source = source.with_seed(SAMPLE_SEED);
    let count = SAMPLE_PLACES / S::SLOWNESS as usize / source.most_places()?;
    let count = count.clamp(SAMPLE_MAZES.0, SAMPLE_MAZES.1);
    let mut sample = Vec::with_capacity(count);
    for index in 0..count {
        watch(index as f64 / count as f64);
        let maze = source.make(index as u64, 0, &|_| {})?;
        sample.extend(maze.score_and_steps().map(|(score, steps)| Measurement { score, steps }));
    }
    sample.sort_unstable();
    Ok(sample)
}

/// The range of the first, third or last fifth of the sorted `scores`. It is `None` if the mazes are
/// too much alike to have such a band.
///
/// Many small mazes have the same score, so plain fifths could overlap. The middle band therefore
/// avoids the lowest and the highest score if there is any other, and the outer bands stop short of it.
fn score_range(scores: &[u64], difficulty: Difficulty) -> Option<RangeInclusive<u64>> {
    let (&lowest, &highest) = (scores.first()?, scores.last()?);
    let fifth = |nth: usize| scores[(scores.len() - 1) * nth / 5];
    let mut inner = scores.iter().copied().filter(|&score| lowest < score && score < highest);
    // These are the second lowest and second highest scores, if there are at least three different ones.
    let (floor, ceiling) =
        inner.next().map_or((lowest, highest), |first| (first, inner.next_back().unwrap_or(first)));
    let [from, to] = [2, 3].map(|nth| fifth(nth).clamp(floor, ceiling));
    Some(match difficulty {
        Difficulty::Easy => 0..=fifth(1).min(from.checked_sub(1)?),
        Difficulty::Medium => from..=to,
        Difficulty::Hard => fifth(4).max(to + 1)..=u64::MAX,
    })
}

/// Of the ranges from some length to 1.5 times that length, finds the one that holds the most of
/// `lengths`. A tie goes to the longer routes.
fn fair_steps(mut lengths: Vec<usize>) -> Option<RangeInclusive<usize>> {
    lengths.sort_unstable();
    let ranges = lengths.iter().map(|&least| least..=least + least / 2);
    ranges.max_by_key(|range| lengths.iter().filter(|length| range.contains(length)).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranges(scores: &[u64]) -> Vec<Option<RangeInclusive<u64>>> {
        Difficulty::ALL.iter().map(|&difficulty| score_range(scores, difficulty)).collect()
    }

    #[test]
    fn bands_are_the_first_third_and_last_fifth() {
        let scores: Vec<u64> = (0..=100).collect();
        assert_eq!(ranges(&scores), [Some(0..=20), Some(40..=60), Some(80..=u64::MAX)]);
    }

    #[test]
    fn three_scores_fill_three_bands_however_rare() {
        let expected = [Some(0..=5), Some(7..=7), Some(9..=u64::MAX)];
        assert_eq!(ranges(&[5, 5, 5, 5, 5, 5, 5, 5, 5, 7, 9])[..2], expected[..2]);
        assert_eq!(ranges(&[5, 7, 9, 9, 9, 9, 9, 9, 9, 9, 9])[1..], expected[1..]);
    }

    #[test]
    fn the_fair_range_holds_the_most_routes() {
        assert_eq!(fair_steps(vec![100, 10, 21, 20, 30, 16]), Some(20..=30));
        assert_eq!(fair_steps(vec![]), None);
    }
}
