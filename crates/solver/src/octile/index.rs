//! The index: a query links its two ends to [`Subgoals`], and compares their [`HubLists`].
//!
//! Unless one leg joins the ends, a shortest route leaves each through a linked subgoal, and passes a hub
//! that both of those list. So the least sum over the shared hubs is the answer, with no search.

use mazekit_grid::Plane;

use super::geometry::{DIAGONAL, Site};
use super::hub_lists::{FAR, HubDistance, HubLists};
use super::subgoals::Subgoals;

pub(super) struct HubIndex {
    subgoals: Subgoals,
    hubs: HubLists,
    /// The length from the start to each hub, plus `zero`.
    to_hub: Vec<u64>,
    /// It falls by `span` with each query, so that what earlier ones left in `to_hub` looks too far.
    zero: u64,
    /// More than the length of any two shortest routes together.
    span: u64,
    entrances: [Vec<u32>; 2],
}

impl HubIndex {
    /// The limits are those of [`HubLists::new`].
    #[inline(always)]
    pub(super) fn new(floor: &Plane, effort: u64, room: usize) -> Option<Self> {
        let subgoals = Subgoals::new(floor);
        let hubs = HubLists::new(&subgoals, effort, room)?;
        let (to_hub, span) =
            (vec![FAR; subgoals.sites.len()], 4 * DIAGONAL * (floor.rows() * floor.cols()) as u64);
        Some(Self { subgoals, hubs, to_hub, zero: FAR, span, entrances: Default::default() })
    }

    /// The least length between two floor tiles. `sites` gets the ends of that route's legs, in order.
    #[inline(always)]
    pub(super) fn solve(&mut self, ends: [Site; 2], sites: Option<&mut Vec<Site>>) -> Option<u64> {
        if self.subgoals.has_leg(ends[0], ends[1]) {
            sites.into_iter().for_each(|sites| sites.extend(ends));
            return Some(ends[0].open_length_to(ends[1]));
        }
        if self.zero < self.span {
            self.to_hub.fill(FAR);
            self.zero = FAR;
        }
        self.zero -= self.span;
        for (&end, entrances) in ends.iter().zip(&mut self.entrances) {
            self.subgoals.entrances(end, entrances);
        }
        let (subgoals, hubs, to_hub) = (&self.subgoals, &self.hubs, &mut self.to_hub[..]);
        let lists_at = |end: usize| {
            let link = move |at: u32| ends[end].open_length_to(subgoals.sites[at as usize]);
            self.entrances[end].iter().map(move |&at| (link(at), &hubs.lists[at as usize][..]))
        };
        for (link, list) in lists_at(0) {
            for entry in list {
                let known = &mut to_hub[entry.hub as usize];
                *known = (self.zero + link + entry.length).min(*known);
            }
        }
        let through = |entry: &HubDistance| to_hub[entry.hub as usize] + entry.length;
        let (mut least, mut best) = (self.zero + self.span, None);
        for (link, list) in lists_at(1) {
            let length = link + list.iter().map(through).fold(FAR, u64::min);
            if length < least {
                (least, best) = (length, Some((link, list)));
            }
        }
        let (link, list) = best?;
        if let Some(sites) = sites {
            let last = *list.iter().find(|entry| link + through(entry) == least)?;
            let first = lists_at(0).find_map(|(link, list)| {
                let entry = list[list.binary_search_by_key(&last.hub, |entry| entry.hub).ok()?];
                (self.zero + link + entry.length == to_hub[last.hub as usize]).then_some(entry)
            })?;
            let way = |entry| hubs.way_to_hub(entry).map(|at| subgoals.sites[at as usize]);
            sites.extend([ends[0]].into_iter().chain(way(first)));
            let half = sites.len();
            sites.extend([ends[1]].into_iter().chain(way(last)));
            sites[half..].reverse();
        }
        Some(least - self.zero)
    }
}
