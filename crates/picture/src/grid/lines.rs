//! Fits evenly spaced lines to the edges of the walls, along one direction. The distance from one line
//! to the next is the *pitch*, and the stretch between them is a *span*.

use std::ops::Range;

use crate::ink::main_colours::scramble;
use crate::run_profile::RunProfile;

/// A spacing is tried against so many edges, which keeps the search linear.
const SAMPLES: usize = 256;
/// The share of edges that must lie on lines. Wall tips, letters and noise make up the rest.
const LEAST_EXPLAINED: f32 = 0.8;
/// How many spacings are kept for each pair of outer lines.
const MOST_SPACINGS: usize = 6;

/// The lines of a grid along one direction, in pixels. There are at least two.
#[derive(Clone, Debug)]
pub(crate) struct GridLines {
    pub(crate) lines: Vec<f32>,
    pub(crate) pitch: f32,
}

impl GridLines {
    /// `count` equal spans between `first` and `last`.
    pub(crate) fn even(first: f32, last: f32, count: usize) -> Self {
        let pitch = f64::from(last - first) / count as f64;
        Self {
            lines: (0..=count).map(|line| first + (line as f64 * pitch) as f32).collect(),
            pitch: pitch as f32,
        }
    }

    /// The number of spans between lines.
    pub(crate) fn count(&self) -> usize {
        self.lines.len() - 1
    }

    pub(crate) fn middle(&self, span: usize) -> f32 {
        (self.lines[span] + self.lines[span + 1]) / 2.0
    }

    /// The span that a coordinate lies in.
    pub(crate) fn span_at(&self, at: f32) -> Option<usize> {
        self.lines.partition_point(|&line| line <= at).checked_sub(1).filter(|&span| span < self.count())
    }

    /// The pixels within `reach` of a line, at least one.
    pub(crate) fn band(&self, line: usize, reach: f32) -> Range<usize> {
        pixels(self.lines[line] - reach, self.lines[line] + reach)
    }

    /// The pixels of a span that are not within `reach` of its lines, at least one.
    pub(crate) fn core(&self, span: usize, reach: f32) -> Range<usize> {
        pixels(self.lines[span] + reach, self.lines[span + 1] - reach)
    }

    pub(crate) fn moved(mut self, by: usize) -> Self {
        self.lines.iter_mut().for_each(|line| *line += by as f32);
        self
    }

    /// Carries the lines on outwards while most of a span fits into `0..length`.
    fn extended(self, length: f32) -> Self {
        let (first, last, pitch) = (self.lines[0], self.lines[self.count()], self.pitch);
        let spans = |room: f32| (room / pitch + 0.4) as usize;
        let before = (1..=spans(first)).rev().map(|span| (first - span as f32 * pitch).max(0.0));
        let after = (1..=spans(length - last)).map(|span| (last + span as f32 * pitch).min(length));
        Self { lines: before.chain(self.lines).chain(after).collect(), pitch }
    }

    /// Whether enough of the lines have an edge on them. Lines a few pixels apart lie near every edge by
    /// chance, so a larger share of them must be in use.
    fn is_needed(&self, edges: &[(f32, u32)]) -> bool {
        let used =
            self.lines.iter().filter(|&&line| near(edges, line, tolerance(self.pitch)).next().is_some());
        // The two outer lines count as used, since edges on the border are not recorded.
        let share = (used.count() + 2) as f32 / self.lines.len() as f32;
        share >= if self.pitch < 8.0 { 0.66 } else { 0.25 }
    }

    /// Moves each line to the edges near it, which absorbs rounding and an unsteady hand.
    fn snapped(mut self, edges: &[(f32, u32)]) -> Self {
        let reach = tolerance(self.pitch);
        self.lines.iter_mut().for_each(|line| *line = mean_near(edges, *line, reach));
        self
    }
}

fn pixels(from: f32, to: f32) -> Range<usize> {
    let (start, end) = (from.round() as usize, to.round() as usize);
    let middle = ((from + to) / 2.0) as usize;
    if start < end { start..end } else { middle..middle + 1 }
}

/// How far an edge may lie from its line: half a pixel of rounding, and a little more.
fn tolerance(pitch: f32) -> f32 {
    (0.55 + 0.1 * pitch).min(0.3 * pitch).max(0.51)
}

fn near(edges: &[(f32, u32)], at: f32, reach: f32) -> impl Iterator<Item = &(f32, u32)> {
    edges[edges.partition_point(|edge| edge.0 < at - reach)..]
        .iter()
        .take_while(move |edge| edge.0 <= at + reach)
}

fn mean_near(edges: &[(f32, u32)], at: f32, reach: f32) -> f32 {
    let (moment, weight) = near(edges, at, reach)
        .fold((0.0, 0.0), |sums, edge| (sums.0 + (edge.0 - at) * edge.1 as f32, sums.1 + edge.1 as f32));
    if weight > 0.0 { at + moment / weight } else { at }
}

/// The sets of lines to try across and down, for walls of these thicknesses.
pub(crate) fn choices(profiles: [&RunProfile; 2], thickness: [f32; 2]) -> [Vec<GridLines>; 2] {
    let own = [0, 1].map(|way| candidates(profiles[way], thickness[way]));
    // Ragged edges can hide the pitch in one direction. The other direction's pitch is then tried
    // first, if it fits nearly a whole number of times.
    [0, 1].map(|way| {
        let (first, last) = (thickness[way] / 2.0, profiles[way].length() as f32 - thickness[way] / 2.0);
        let count =
            own[1 - way].first().filter(|other| other.count() >= 4).map(|other| (last - first) / other.pitch);
        let is_new = |count: &f32| {
            *count >= 2.0
                && (count - count.round()).abs() < 0.2 + 0.02 * count
                && own[way].first().is_none_or(|axis| axis.count() > count.round() as usize)
        };
        let from_other_way =
            count.filter(is_new).map(|count| GridLines::even(first, last, count.round() as usize));
        from_other_way.into_iter().chain(own[way].iter().cloned()).collect()
    })
}

/// The sets of lines that walls of this thickness may stand on, the coarsest first. With no
/// thickness, they are the lines between tiles.
fn candidates(profile: &RunProfile, thickness: f32) -> Vec<GridLines> {
    let (edges, length) = (profile.edges(thickness), profile.length() as f32);
    let samples = sample(&edges);
    let finest = (thickness + 0.9).max(1.7);
    let spacings = |first: f32, last: f32, fewest: usize| {
        let samples = &samples;
        let counts = fewest..=((last - first) / finest) as usize;
        let fitting = counts.filter(move |&count| explains(samples, first, last, count));
        fitting.take(MOST_SPACINGS).map(move |count| GridLines::even(first, last, count))
    };
    let mut axes: Vec<_> = spacings(thickness / 2.0, length - thickness / 2.0, 1).collect();
    // A thick rim, a frame or a cropped tile puts the outermost edges off the grid.
    let strongest = edges.iter().map(|edge| edge.1).max().unwrap_or(0);
    let mut strong =
        edges.iter().filter(|edge| edge.1 > strongest / 8).map(|edge| mean_near(&edges, edge.0, 1.0));
    if let (Some(first), Some(last)) = (strong.next(), strong.next_back()) {
        let inner = spacings(first, last, if thickness == 0.0 { 4 } else { 2 });
        axes.extend(inner.map(|axis| axis.extended(length)));
    }
    axes.sort_by_key(GridLines::count);
    axes.into_iter().filter(|axis| axis.is_needed(&edges)).map(|axis| axis.snapped(&edges)).collect()
}

/// Whether enough of the sampled edges lie on the lines of `count` equal spans.
fn explains(samples: &[f32], first: f32, last: f32, count: usize) -> bool {
    let pitch = (last - first) / count as f32;
    let reach = tolerance(pitch);
    let is_off = |&&at: &&f32| {
        let line = (((at - first) / pitch + 0.5) as usize).min(count);
        (first + line as f32 * pitch - at).abs() > reach
    };
    samples.iter().filter(is_off).nth((samples.len() as f32 * (1.0 - LEAST_EXPLAINED)) as usize).is_none()
}

/// Picks [`SAMPLES`] edges, each as often as its weight deserves. The total weight is cut into equal
/// shares, and one edge is taken from a scrambled place in each.
fn sample(edges: &[(f32, u32)]) -> Vec<f32> {
    let total: u64 = edges.iter().map(|edge| u64::from(edge.1)).sum();
    let (mut rest, mut passed, mut at) = (edges.iter(), 0, None);
    let draw = |share: usize| {
        let wanted = total * (256 * share + scramble(share) % 256) as u64 / (256 * SAMPLES) as u64;
        while passed <= wanted {
            let edge = rest.next()?;
            (passed, at) = (passed + u64::from(edge.1), Some(edge.0));
        }
        at
    };
    (0..SAMPLES).filter_map(draw).collect()
}

/// The grids worth checking, the likeliest first.
///
/// Squares come first, because a small maze may have no wall on some of its lines. A stretched
/// grid comes before them only where it needs far fewer lines.
pub(crate) fn pairs<'a>(across: &'a [GridLines], down: &'a [GridLines]) -> Vec<[&'a GridLines; 2]> {
    let stretch =
        |[across, down]: [&GridLines; 2]| (across.pitch / down.pitch).max(down.pitch / across.pitch);
    let all = across.iter().flat_map(|across| down.iter().map(move |down| [across, down]));
    let is_square = |pair: [&GridLines; 2]| stretch(pair) < 1.12;
    let is_confirmed = |pair: [&GridLines; 2]| {
        pair[0].count() == across[0].count()
            && pair[1].count() == down[0].count()
            && pair[0].count().min(pair[1].count()) >= 5
            && stretch(pair) < 3.5
    };
    let mut pairs: Vec<_> = all.filter(|&pair| is_square(pair) || is_confirmed(pair)).collect();
    let cost =
        |pair: [&GridLines; 2]| (pair[0].count() * pair[1].count()) as f32 * stretch(pair).min(1.15).powi(4);
    pairs.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    pairs
}
