//! The core of a grid, which is the part with loops, as a graph of junctions joined by corridors.
//!
//! A junction is a place with three or more exits that stay on the core, and each corridor is a
//! [chain](super::chains). A search of this graph crosses a whole corridor in one step.

use mazekit_grid::Move;

use super::chains::{Chains, JUNCTION, Site, Stretch};
use super::exits::{Exits, without_first};
use super::graph::{Graph, Link};
use super::landmarks::{Access, Landmarks};
use crate::cpu::Cpu;

#[derive(Debug, Default)]
pub(super) struct Junctions {
    landmarks: Landmarks,
    /// The corridor of each of the graph's entries that is a link.
    stretches: Vec<Stretch>,
    /// The junction that each corridor begins at, and the chain of the first corridor.
    beginnings: Vec<u32>,
    first_chain: usize,
}

/// A way along a corridor to a junction.
type Way = (Stretch, u32);

impl Junctions {
    /// Walks every corridor that the forest has left.
    #[inline(always)]
    pub(super) fn new(cpu: Cpu, exits: &mut Exits, chains: &mut Chains) -> Self {
        let places = exits.places_with(|exits| without_first(without_first(exits)) != 0);
        let mut this = Self { first_chain: chains.len(), ..Self::default() };
        let mut graph = Graph::default();
        this.add_junctions(&mut graph, exits, chains, &places);
        // A plain ring has no junction, so one of its places acts as one.
        for place in exits.places_with(|exits| exits != 0) {
            if exits.count(place as usize) > 0 {
                this.add_junctions(&mut graph, exits, chains, &[place]);
            }
        }
        Self { landmarks: Landmarks::new(cpu, graph), ..this }
    }

    /// Makes junctions of these places, and walks the corridors between them.
    #[inline(always)]
    fn add_junctions(&mut self, graph: &mut Graph, exits: &mut Exits, chains: &mut Chains, places: &[u32]) {
        let places = places.iter().map(|&place| place as usize);
        graph.reserve(places.clone().map(|place| exits.count(place)));
        for place in places.clone() {
            exits.stop_at(place);
            chains.set_site(place, JUNCTION | graph.add_junction(exits.count(place)));
        }
        self.stretches.resize(graph.len(), Stretch { from: 0, to: 0 });
        for place in places {
            let junction = chains.site_of(place) ^ JUNCTION;
            // An exit that is walked closes, so the number left tells which link of a junction is next.
            while let nth @ 1.. = exits.count(place) {
                let from = chains.next_slot();
                let stop = chains.add_walk(exits, place);
                let (stretch, other) =
                    (Stretch { from, to: chains.next_slot() }, chains.site_of(stop) ^ JUNCTION);
                let (there, back) = (junction as usize + nth, other as usize + 1 + exits.count(stop));
                (graph.entries[there], graph.entries[back]) =
                    ([other, stretch.steps()], [junction, stretch.steps()]);
                (self.stretches[there], self.stretches[back]) = (stretch, stretch.reversed());
                self.beginnings.push(junction);
            }
        }
    }

    /// The ways from a site of the core to the junctions next to it. A junction's have no steps.
    fn ways(&self, chains: &Chains, site: Site) -> Option<[Way; 2]> {
        let stretch = |to| Stretch { from: site, to };
        if site & JUNCTION != 0 {
            return Some([(stretch(site), site ^ JUNCTION); 2]);
        }
        let chain = chains.chain_with(site)?;
        let (slots, beginning) = (chains.slots(chain), self.beginnings[chain - self.first_chain]);
        Some([(stretch(slots.start), beginning), (stretch(slots.end), chains.stop(chain) ^ JUNCTION)])
    }

    /// The steps between two sites that are out of the trees. The search spreads from the goal.
    pub(super) fn steps(&mut self, chains: &Chains, [start, goal]: [Site; 2]) -> Option<u32> {
        let [from, to] = [self.ways(chains, goal)?, self.ways(chains, start)?];
        let access =
            |ways: [Way; 2]| -> Access { ways.map(|(stretch, to)| Link { to, len: stretch.steps() }) };
        // Two places in one corridor can reach each other without passing a junction, though the way round
        // through its ends may still be shorter.
        let direct = to.into_iter().find_map(|(stretch, _)| cut_at(stretch, goal)).map(Stretch::steps);
        self.landmarks.steps(access(from), access(to), direct)
    }

    /// Appends the canonical moves between two such sites. `ranked` has the most preferred move first.
    ///
    /// The search leaves the exact steps to the goal at every junction of every shortest route. So the route is
    /// found by always taking the most preferred way that keeps to those.
    pub(super) fn route(
        &mut self,
        chains: &Chains,
        ends @ [start, goal]: [Site; 2],
        ranked: &[Move],
        moves: &mut Vec<Move>,
    ) -> Option<()> {
        let mut left = self.steps(chains, ends)?;
        let best = |ways: &mut dyn Iterator<Item = Way>, left: u32| {
            let shortest = ways.filter_map(|(stretch, junction)| match cut_at(stretch, goal) {
                Some(last) => (last.steps() == left).then_some((last, junction)),
                None => (self.landmarks.steps_to(junction)? + stretch.steps() == left)
                    .then_some((stretch, junction)),
            });
            shortest
                .min_by_key(|&(stretch, _)| ranked.iter().position(|&step| step == chains.moves(stretch)[0]))
        };
        let mut next = (start & JUNCTION != 0).then_some(start ^ JUNCTION);
        while left > 0 {
            let graph = &self.landmarks.graph;
            let (stretch, junction) = match next {
                Some(at) => best(
                    &mut graph.links_of(at).map(|nth| (self.stretches[nth], graph.entries[nth][0])),
                    left,
                ),
                None => best(&mut self.ways(chains, start)?.into_iter(), left),
            }
            .expect("a shortest route goes on from each of its places");
            moves.extend_from_slice(chains.moves(stretch));
            (left, next) = (left - stretch.steps(), Some(junction));
        }
        Some(())
    }
}

/// The part of a stretch up to a site, if that lies strictly inside it.
fn cut_at(Stretch { from, to }: Stretch, site: Site) -> Option<Stretch> {
    (from.min(to) < site && site < from.max(to)).then_some(Stretch { from, to: site })
}
