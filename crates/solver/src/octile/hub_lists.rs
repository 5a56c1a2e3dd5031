//! For each subgoal, its distances to a few others, its *hubs*.
//!
//! Every subgoal in turn becomes a hub and searches outwards. It stops wherever an earlier hub already
//! gives a route as short, and elsewhere leaves its distance. So any two subgoals that are joined share a
//! hub on a shortest route between them. Any order of hubs is exact, and a good one keeps the lists short.

use super::hub_order::HubOrder;
use super::subgoals::Subgoals;
use crate::open_list::OpenList;

/// More than any length, and safe to add to one.
pub(super) const FAR: u64 = u64::MAX / 2;
/// A subgoal's own tables take as much memory as this many entries.
const ROOM_PER_SUBGOAL: usize = 6;
/// Taking a subgoal from the queue is about as slow as reading this many entries.
const EFFORT_PER_VISIT: u64 = 64;

/// One entry of a subgoal's list.
#[derive(Clone, Copy)]
pub(super) struct HubDistance {
    pub(super) length: u64,
    /// The hub's place in the order of hubs, by which lists are sorted.
    pub(super) hub: u32,
    /// The subgoal's place in that hub's tree.
    pub(super) branch: u32,
}

pub(super) struct HubLists {
    pub(super) lists: Vec<Vec<HubDistance>>,
    /// For each hub, the subgoals that list it, each with its parent's place. The hub itself is first.
    trees: Vec<Vec<[u32; 2]>>,
}

impl HubLists {
    /// Gives up once it has read `effort` links and entries, or holds `room` of them.
    #[inline(always)]
    pub(super) fn new(subgoals: &Subgoals, mut effort: u64, mut room: usize) -> Option<Self> {
        let (sites, count) = (&subgoals.sites, subgoals.sites.len());
        room = room.checked_sub(ROOM_PER_SUBGOAL * count)?;
        let (mut links, mut found) = (Vec::with_capacity(count), Vec::new());
        for &site in sites {
            subgoals.add_links(site, &mut found);
            room = room.checked_sub(found.len())?;
            links.push(Vec::from_iter(
                found.drain(..).map(|to| (to, site.open_length_to(sites[to as usize]))),
            ));
        }
        let (mut lists, mut trees) = (vec![Vec::<HubDistance>::new(); count], Vec::with_capacity(count));
        let (mut to_hub, mut lengths) = (vec![FAR; count], vec![FAR; count]);
        let (mut order, mut queue, mut seen) = (HubOrder::new(count), OpenList::default(), Vec::new());
        while let Some(root) = order.take() {
            let (hub, mut tree) = (trees.len() as u32, Vec::new());
            lists[root as usize].iter().for_each(|entry| to_hub[entry.hub as usize] = entry.length);
            lengths[root as usize] = 0;
            queue.clear();
            queue.push((0, [root, 0]));
            while let Some((length, [at, parent])) = queue.pop() {
                if length > lengths[at as usize] {
                    continue;
                }
                seen.push(at);
                let (list, links) = (&mut lists[at as usize], &links[at as usize]);
                effort = effort.checked_sub((list.len() + links.len()) as u64 + EFFORT_PER_VISIT)?;
                if list.iter().rev().any(|entry| to_hub[entry.hub as usize] + entry.length <= length) {
                    continue;
                }
                room = room.checked_sub(1)?;
                let branch = tree.len() as u32;
                list.push(HubDistance { length, hub, branch });
                tree.push([at, parent]);
                for &(to, link) in links {
                    if length + link < lengths[to as usize] {
                        lengths[to as usize] = length + link;
                        queue.push((length + link, [to, branch]));
                    }
                }
            }
            lists[root as usize].iter().for_each(|entry| to_hub[entry.hub as usize] = FAR);
            seen.drain(..).for_each(|at| lengths[at as usize] = FAR);
            order.learn(&tree);
            tree.shrink_to_fit();
            trees.push(tree);
        }
        lists.iter_mut().for_each(Vec::shrink_to_fit);
        Some(Self { lists, trees })
    }

    /// The subgoals from the one that lists `entry` to its hub.
    pub(super) fn way_to_hub(&self, entry: HubDistance) -> impl Iterator<Item = u32> {
        let tree = &self.trees[entry.hub as usize];
        let parent = |&branch: &u32| (branch != 0).then(|| tree[branch as usize][1]);
        std::iter::successors(Some(entry.branch), parent).map(|branch| tree[branch as usize][0])
    }
}
