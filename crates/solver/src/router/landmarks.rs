//! Distances in a graph of junctions, by A* steered with landmarks.
//!
//! If two places are `a` and `b` steps from a landmark, they are at least `|a - b|` apart. The best of these
//! bounds never overestimates, so A* stays exact, and it stays in a narrow band round the route.
//!
//! The landmarks and the queue count in *units* of `1 << shift` steps, so that any distance fits 16 bits. A unit
//! is one step unless routes can be longer than that allows. A junction that is met again by a shorter way is
//! visited again, so a coarser unit costs some time and changes no answer.

use super::graph::{Graph, LEAST_ENTRIES, Link, Pieces, UNREACHED, number};
use crate::cpu::{Cpu, prefetch};
use crate::scratch::Scratch;

/// With this many landmarks, one junction's distances fill exactly one vector. Half as many would save a third
/// of the index's cost, and double that of a query.
const LANDMARKS: usize = 16;

/// The two junctions through which a place joins the graph.
pub(super) type Access = [Link; 2];

/// The units from one place to each landmark.
type LandmarkUnits = [u16; LANDMARKS];

#[derive(Debug, Default)]
pub(super) struct Landmarks {
    cpu: Cpu,
    pub(super) graph: Graph,
    /// Which piece of the graph each junction is in. Only the largest gets landmarks.
    pieces: Vec<u32>,
    shift: u32,
    units: Scratch<LandmarkUnits>,
    /// The queue is a ring with a list of junctions for each estimate of the route's units.
    lists: Vec<Vec<u32>>,
    /// The ways that lead on from one list, and those of them that are shorter than any before.
    ways: [Vec<Link>; 2],
    /// The junctions whose steps the latest query set, so that the next resets only those.
    visited: Vec<u32>,
}

impl Landmarks {
    pub(super) fn new(cpu: Cpu, graph: Graph) -> Self {
        let Pieces { firsts, largest, span, longest_link } = graph.pieces();
        let shift = (u32::BITS - (span + longest_link).leading_zeros()).saturating_sub(u16::BITS);
        // A link raises the estimate by at most twice its length, and by a few units of rounding.
        let lists = vec![Vec::new(); (((2 * longest_link as usize) >> shift) + 8).next_power_of_two()];
        let mut this = Self { cpu, graph, pieces: firsts, shift, lists, ..Self::default() };
        if let Some(largest) = largest {
            cpu.run(
                #[inline(always)]
                || this.place_landmarks(largest),
            );
        }
        this
    }

    /// Chooses the landmarks and records the units to each.
    ///
    /// Bounds are tightest from landmarks spread round the rim. So each is the junction that scores best
    /// on its distance from the nearest earlier landmark plus twice its mean distance from all of them.
    #[inline(always)]
    fn place_landmarks(&mut self, mut landmark: u32) {
        // Writing a column at a time touches a sixteenth of the memory that writing into `units` would.
        let (junctions, mut columns) = (self.graph.junctions.len(), Scratch::<u16>::default());
        columns.reserve(LANDMARKS * junctions);
        let mut distances = vec![(u32::MAX, 0); junctions];
        for (known, column) in (1..=LANDMARKS as u32).zip(columns.chunks_mut(junctions)) {
            self.search::<false>(
                [Link { to: landmark, len: 0 }; 2],
                &[],
                LandmarkUnits::default(),
                UNREACHED,
            );
            let (entries, mut best) = (&mut self.graph.entries[..], 0);
            for ((units, (nearest, total)), &junction) in
                column.iter_mut().zip(&mut distances).zip(&self.graph.junctions)
            {
                let steps = std::mem::replace(&mut entries[junction as usize][1], UNREACHED);
                *units = if steps == UNREACHED { 0 } else { (steps >> self.shift) as u16 };
                (*nearest, *total) = (u32::from(*units).min(*nearest), *total + u32::from(*units));
                if *nearest * known + 2 * *total > best {
                    (best, landmark) = (*nearest * known + 2 * *total, junction);
                }
            }
        }
        self.units.reserve(self.graph.len() / LEAST_ENTRIES);
        let (columns, units) = (&columns[..], &mut self.units[..]);
        for (nth, &junction) in self.graph.junctions.iter().enumerate() {
            units[number(junction)] = std::array::from_fn(|landmark| columns[landmark * junctions + nth]);
        }
    }

    /// The fewest steps between two places, if they are in the same piece. `direct` is a way with no junction.
    pub(super) fn steps(&mut self, from: Access, to: Access, direct: Option<u32>) -> Option<u32> {
        if self.pieces[number(from[0].to)] != self.pieces[number(to[0].to)] {
            return None;
        }
        // A place's distance from a landmark is by the nearer of its two junctions. In a piece with no
        // landmarks every junction gets the same small bound, which is still valid.
        let [first, second] =
            to.map(|link| self.units[number(link.to)].map(|units| units + (link.len >> self.shift) as u16));
        let target = std::array::from_fn(|nth| first[nth].min(second[nth]));
        Some(self.cpu.run(
            #[inline(always)]
            || self.search::<true>(from, &to, target, direct.unwrap_or(UNREACHED)),
        ))
    }

    /// The steps of the best way to a junction that the latest search found. They are the fewest possible if
    /// the junction is on a shortest route.
    pub(super) fn steps_to(&self, junction: u32) -> Option<u32> {
        Some(self.graph.entries[junction as usize][1]).filter(|&steps| steps != UNREACHED)
    }

    /// Searches until nothing in the queue can equal the `best` way to `to`, and gives that way's length. If it
    /// is not `STEERED` towards the target, it covers the whole piece.
    ///
    /// It takes a whole list at a time, in three passes, so that the waits for memory overlap.
    #[inline(always)]
    fn search<const STEERED: bool>(
        &mut self,
        from: Access,
        to: &[Link],
        target: LandmarkUnits,
        mut best: u32,
    ) -> u32 {
        let (visited, [ways, shorter], shift) = (&mut self.visited, &mut self.ways, self.shift);
        let (entries, lists, units) = (&mut self.graph.entries[..], &mut self.lists[..], &self.units[..]);
        visited.drain(..).for_each(|junction| entries[junction as usize][1] = UNREACHED);
        let estimate = |way: Link| {
            let apart = |units: &LandmarkUnits| {
                (0..LANDMARKS).fold(0, |most, nth| most.max(units[nth].abs_diff(target[nth])))
            };
            // Rounding can have added almost two units to the difference.
            let bound = |units| (u32::from(apart(units)) << shift).saturating_sub((2 << shift) - 2);
            ((way.len + if STEERED { bound(&units[number(way.to)]) } else { 0 }) >> shift) as usize
        };
        let (ring, mut now, mut waiting) = (lists.len() - 1, estimate(from[0]).min(estimate(from[1])), 0);
        ways.splice(.., from);
        loop {
            let shorter = keep_shorter(entries, ways, shorter);
            shorter.iter().for_each(|&way| lists[estimate(way).max(now) & ring].push(way.to));
            waiting += shorter.len();
            if STEERED {
                visited.extend(shorter.iter().map(|way| way.to));
                best = to
                    .iter()
                    .fold(best, |best, way| best.min(entries[way.to as usize][1].saturating_add(way.len)));
            }
            while waiting > 0 && lists[now & ring].is_empty() {
                now += 1;
            }
            if waiting == 0 || now > (best >> shift) as usize {
                break;
            }
            waiting -= lists[now & ring].len();
            ways.clear();
            for junction in lists[now & ring].drain(..) {
                let [links, so_far] = entries[junction as usize];
                for &[to, len] in &entries[junction as usize + 1..][..links as usize] {
                    prefetch(entries.as_ptr().wrapping_add(to as usize));
                    if STEERED {
                        prefetch(units.as_ptr().wrapping_add(number(to)));
                    }
                    ways.push(Link { to, len: so_far + len });
                }
            }
        }
        while waiting > 0 {
            waiting -= lists[now & ring].drain(..).len();
            now += 1;
        }
        best
    }
}

/// Notes the steps of each way that is the shortest yet to its junction, and lists those ways in `shorter`.
#[inline(always)]
fn keep_shorter<'a>(entries: &mut [[u32; 2]], ways: &[Link], shorter: &'a mut Vec<Link>) -> &'a [Link] {
    shorter.resize(shorter.len().max(ways.len()), Link { to: 0, len: 0 });
    let (shorter, mut len) = (&mut shorter[..], 0);
    for &way in ways {
        // A way is always written, but counts only if it is shorter. That spares a branch.
        let known = &mut entries[way.to as usize][1];
        shorter[len] = way;
        len += usize::from(way.len < *known);
        *known = way.len.min(*known);
    }
    &shorter[..len]
}
