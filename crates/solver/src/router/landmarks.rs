//! Distances in a graph of junctions, by A* steered with landmarks.
//!
//! If two places are `a` and `b` steps from a landmark, they are at least `|a - b|` apart. The
//! best of these bounds never overestimates and never drops by more than a corridor's length along
//! it, so A* stays exact, and it stays in a narrow band round the route.

use super::radix_heap::RadixHeap;
use crate::cpu::{Cpu, prefetch};

/// With this many landmarks, one junction's distances fill exactly one cache line.
const LANDMARKS: usize = 16;
const UNREACHED: u32 = u32::MAX;

/// A way of `len` steps to the junction `to`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) to: u32,
    pub(super) len: u32,
}

/// The two junctions through which a place joins the graph.
pub(super) type Access = [Link; 2];

/// The steps from one place to each landmark.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct LandmarkSteps([i32; LANDMARKS]);

impl LandmarkSteps {
    /// The fewest steps that can lie between two places.
    #[inline(always)]
    fn lower_bound(&self, other: &Self) -> u32 {
        let mut bound = 0;
        for nth in 0..LANDMARKS {
            bound = bound.max((self.0[nth] - other.0[nth]).unsigned_abs());
        }
        bound
    }
}

#[derive(Debug, Default)]
pub(super) struct Landmarks {
    /// Junction `n`'s links are `links[first_link[n]..first_link[n + 1]]`.
    first_link: Vec<u32>,
    links: Vec<Link>,
    /// Which piece of the graph each junction is in. Only the largest gets landmarks.
    piece: Vec<u32>,
    landmark_steps: Vec<LandmarkSteps>,
    /// The fewest steps to each junction that the current search has found.
    steps: Vec<u32>,
    /// The junctions whose `steps` are set, so that the next search resets only those.
    touched: Vec<u32>,
    /// The junctions still to visit, with the steps to each, keyed by the estimated length of the route.
    open: RadixHeap<Link>,
}

impl Landmarks {
    pub(super) fn new(junctions: usize, mut links: Vec<(u32, Link)>) -> Self {
        links.sort_unstable_by_key(|&(from, _)| from);
        // Count each junction's links, and turn the counts into offsets by a running sum.
        let mut first_link = vec![0; junctions + 1];
        links.iter().for_each(|&(from, _)| first_link[from as usize + 1] += 1);
        (0..junctions).for_each(|junction| first_link[junction + 1] += first_link[junction]);
        let mut this = Self {
            first_link,
            links: links.into_iter().map(|(_, link)| link).collect(),
            piece: vec![UNREACHED; junctions],
            landmark_steps: vec![LandmarkSteps::default(); junctions],
            steps: vec![UNREACHED; junctions],
            ..Self::default()
        };
        if let Some(largest) = this.label_pieces() {
            this.place_landmarks(largest);
        }
        this
    }

    /// Fills in `piece`, and returns a junction of the largest piece.
    fn label_pieces(&mut self) -> Option<u32> {
        let mut largest = None;
        for junction in 0..self.piece.len() as u32 {
            if self.piece[junction as usize] == UNREACHED {
                self.spread_from(junction);
                self.touched.iter().for_each(|&member| self.piece[member as usize] = junction);
                largest = largest.max(Some((self.touched.len(), junction)));
            }
        }
        largest.map(|(_, junction)| junction)
    }

    /// Chooses the landmarks and records the steps to each.
    ///
    /// Bounds are tightest from landmarks spread round the rim. So each is the junction that scores best
    /// on its distance from the nearest earlier landmark plus twice its mean distance from all of them.
    fn place_landmarks(&mut self, mut landmark: u32) {
        for nth in 0..LANDMARKS {
            self.spread_from(landmark);
            let mut farthest = (0, landmark);
            for (junction, (landmark_steps, &steps)) in
                (0..).zip(self.landmark_steps.iter_mut().zip(&self.steps))
            {
                if steps != UNREACHED {
                    landmark_steps.0[nth] = steps as i32;
                    let known = landmark_steps.0[..=nth].iter().map(|&steps| steps as u64);
                    let (nearest, total) =
                        known.fold((u64::MAX, 0), |(least, sum), steps| (least.min(steps), sum + steps));
                    farthest = farthest.max((nearest * (nth as u64 + 1) + 2 * total, junction));
                }
            }
            landmark = farthest.1;
        }
    }

    /// Finds the steps from `junction` to every junction of its piece.
    fn spread_from(&mut self, junction: u32) {
        self.search([Link { to: junction, len: 0 }; 2], &[], None);
    }

    /// The fewest steps between two places by way of junctions, if they are in the same piece.
    pub(super) fn steps(&mut self, cpu: Cpu, from: Access, to: Access) -> Option<u32> {
        if self.piece[from[0].to as usize] != self.piece[to[0].to as usize] {
            return None;
        }
        // The goal's distance from a landmark is by the nearer of its two junctions. In a piece with no
        // landmarks every junction gets the same small bound, which is still valid.
        let [first, second] =
            to.map(|link| self.landmark_steps[link.to as usize].0.map(|steps| steps + link.len as i32));
        let target: [i32; LANDMARKS] = std::array::from_fn(|nth| first[nth].min(second[nth]));
        Some(cpu.run(
            #[inline(always)]
            || self.search(from, &to, Some(&LandmarkSteps(target))),
        ))
    }

    /// Runs A* until nothing in the queue can beat the best way to `to`, and returns that way's length. If
    /// `to` is empty, it covers the whole piece.
    #[inline(always)]
    fn search(&mut self, from: Access, to: &[Link], target: Option<&LandmarkSteps>) -> u32 {
        self.touched.drain(..).for_each(|junction| self.steps[junction as usize] = UNREACHED);
        self.open.clear();
        let mut best = UNREACHED;
        let (mut so_far, mut links) = (0, &from[..]);
        loop {
            if target.is_some() {
                links.iter().for_each(|link| prefetch(&self.landmark_steps[link.to as usize]));
            }
            for link in links {
                let (steps, known) = (so_far + link.len, &mut self.steps[link.to as usize]);
                if steps < *known {
                    if std::mem::replace(known, steps) == UNREACHED {
                        self.touched.push(link.to);
                    }
                    let bound =
                        target.map_or(0, |target| self.landmark_steps[link.to as usize].lower_bound(target));
                    self.open.push(steps + bound, Link { to: link.to, len: steps });
                    self.links
                        .get(self.first_link[link.to as usize] as usize)
                        .into_iter()
                        .for_each(|link| prefetch(link));
                    best = to
                        .iter()
                        .filter(|exit| exit.to == link.to)
                        .fold(best, |best, exit| best.min(steps + exit.len));
                }
            }
            let Some((_, way)) = self.open.pop().filter(|&(estimate, _)| estimate < best) else {
                return best;
            };
            let junction = way.to as usize;
            so_far = self.steps[junction];
            let onward = self.first_link[junction] as usize..self.first_link[junction + 1] as usize;
            // If the junction was queued again by a shorter way, this entry is out of date.
            links = if way.len == so_far { &self.links[onward] } else { &[] };
        }
    }
}
