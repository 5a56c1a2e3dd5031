//! The parts of a grid that have no loop, cut into long chains.
//!
//! Peeling off dead ends until none is left splits the floor into trees. Each hangs from one place
//! of the *core*, the part with loops, or is a whole piece of floor by itself. Two places in one
//! tree have exactly one route, so no tie-break applies.
//!
//! Each place continues the chain of its parent if it has the largest subtree (a heavy-path
//! decomposition). Leaving a chain at least halves the subtree, so a route meets few chains, and
//! each chain's moves lie side by side, ready to copy.

use mazekit_grid::{Grid, Move, Pos};

use super::Numbering;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
struct Spot {
    chain: u32,
    /// Steps from the tree's root.
    depth: u32,
}

#[derive(Clone, Copy, Debug)]
struct Chain {
    /// The place that the chain's top hangs from. A root's chain has none.
    parent: Spot,
    top_depth: u32,
    /// Where the top's move is in `down`; the rest of the chain follows.
    first_slot: u32,
    root: u32,
    on_core: bool,
}

/// Where a place's tree is rooted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Root {
    pub(super) place: usize,
    pub(super) depth: usize,
    pub(super) on_core: bool,
}

#[derive(Debug)]
pub(super) struct Forest {
    pub(super) numbering: Numbering,
    spots: Vec<Spot>,
    chains: Vec<Chain>,
    /// For each slot, the move from its parent; and the moves back, last slot first.
    down: Vec<Move>,
    up: Vec<Move>,
    /// For each place, how many of its exits stay on the core: 0 if it is not there itself.
    pub(super) core_exits: Vec<u8>,
}

/// A place during peeling.
#[derive(Clone, Copy, Default)]
struct Node {
    /// Its remaining neighbours xor-ed together, which leaves the parent.
    parent: u32,
    subtree: u32,
    heaviest_child: u32,
    /// Places below it on its chain.
    below: u32,
}

impl Forest {
    pub(super) fn new(grid: &Grid) -> Self {
        let layout = grid.layout();
        let numbering = Numbering { cols: layout.cols() as u32 };
        let floor = || layout.positions().filter(|&pos| grid.is_floor(pos));
        let mut nodes = vec![Node::default(); layout.rows() * layout.cols()];
        let mut exits = vec![0_u8; nodes.len()];
        for pos in floor() {
            let place = numbering.place(pos);
            let (count, parent) = grid
                .exits(pos)
                .fold((0, 0), |(count, xor), (_, next)| (count + 1, xor ^ numbering.place(next)));
            nodes[place] = Node { parent: parent as u32, subtree: 1, heaviest_child: NONE, below: 0 };
            exits[place] = count;
        }
        let peeled = peel(&mut nodes, &mut exits);

        let spots = vec![Spot { chain: NONE, depth: 0 }; nodes.len()];
        let mut forest = Self {
            numbering,
            spots,
            chains: Vec::new(),
            down: Vec::new(),
            up: Vec::new(),
            core_exits: exits,
        };
        let mut is_peeled = vec![false; nodes.len()];
        peeled.iter().for_each(|&place| is_peeled[place as usize] = true);
        for root in floor().map(|pos| numbering.place(pos)).filter(|&place| !is_peeled[place]) {
            let (parent, on_core) = (Spot { chain: NONE, depth: 0 }, forest.core_exits[root] > 0);
            let chain = Chain { parent, top_depth: 0, first_slot: 0, root: root as u32, on_core };
            forest.spots[root] = forest.add_chain(chain, nodes[root].below);
        }
        for &place in peeled.iter().rev() {
            let Node { parent, below, .. } = nodes[place as usize];
            let above = forest.spots[parent as usize];
            let spot = if nodes[parent as usize].heaviest_child == place {
                Spot { depth: above.depth + 1, ..above }
            } else {
                let chain = Chain {
                    parent: above,
                    top_depth: above.depth + 1,
                    ..forest.chains[above.chain as usize]
                };
                forest.add_chain(chain, below)
            };
            forest.spots[place as usize] = spot;
            let (slot, [from, to]) =
                (forest.slot(spot), [parent, place].map(|place| numbering.pos(place as usize)));
            if let Some(there_and_back) = layout.move_between(from, to).zip(layout.move_between(to, from)) {
                (forest.down[slot], forest.up[slot]) = there_and_back;
            }
        }
        forest.up.reverse();
        forest
    }

    fn add_chain(&mut self, chain: Chain, below: u32) -> Spot {
        let first_slot = self.down.len() as u32;
        self.down.resize((first_slot + below + 1) as usize, Move::Up);
        self.up.resize(self.down.len(), Move::Up);
        self.chains.push(Chain { first_slot, ..chain });
        Spot { chain: self.chains.len() as u32 - 1, depth: chain.top_depth }
    }

    fn slot(&self, spot: Spot) -> usize {
        let chain = &self.chains[spot.chain as usize];
        (chain.first_slot + spot.depth - chain.top_depth) as usize
    }

    fn spot(&self, pos: Pos) -> Spot {
        self.spots[self.numbering.place(pos)]
    }

    pub(super) fn root(&self, pos: Pos) -> Root {
        let spot = self.spot(pos);
        let Chain { root, on_core, .. } = self.chains[spot.chain as usize];
        Root { place: root as usize, depth: spot.depth as usize, on_core }
    }

    /// The depth at which two places of one tree meet on their way to its root.
    fn meeting_depth(&self, mut a: Spot, mut b: Spot) -> u32 {
        // Chains are numbered after their parents, so the later one is not above the other.
        while a.chain != b.chain {
            if a.chain < b.chain {
                (a, b) = (b, a);
            }
            a = self.chains[a.chain as usize].parent;
        }
        a.depth.min(b.depth)
    }

    /// For two places of one tree.
    pub(super) fn steps(&self, start: Pos, goal: Pos) -> usize {
        let (start, goal) = (self.spot(start), self.spot(goal));
        (start.depth + goal.depth - 2 * self.meeting_depth(start, goal)) as usize
    }

    /// For two places of one tree.
    pub(super) fn route(&self, start: Pos, goal: Pos, moves: &mut Vec<Move>) {
        let (start, goal) = (self.spot(start), self.spot(goal));
        let depth = self.meeting_depth(start, goal);
        let slots = self.up.len();
        self.climb(start, depth)
            .for_each(|run| moves.extend_from_slice(&self.up[slots - run.end..slots - run.start]));
        // The way down is found from the bottom. A subtree cannot halve more than 32 times.
        let mut runs = [const { 0..0 }; 33];
        let count = runs.iter_mut().zip(self.climb(goal, depth)).map(|(kept, run)| *kept = run).count();
        runs[..count].iter().rev().for_each(|run| moves.extend_from_slice(&self.down[run.clone()]));
    }

    /// The slots passed on the way from `spot` up to `depth`, a chain at a time.
    fn climb(&self, mut spot: Spot, depth: u32) -> impl Iterator<Item = std::ops::Range<usize>> {
        std::iter::from_fn(move || {
            let chain = self.chains.get(spot.chain as usize).filter(|_| spot.depth > depth)?;
            let top = Spot { depth: chain.top_depth.max(depth + 1), ..spot };
            let run = self.slot(top)..self.slot(spot) + 1;
            spot = chain.parent;
            Some(run)
        })
    }
}

/// Removes places with one exit until there is none, and lists them, children before parents.
fn peel(nodes: &mut [Node], exits: &mut [u8]) -> Vec<u32> {
    let mut peeled = Vec::new();
    for mut place in 0..nodes.len() {
        while exits[place] == 1 {
            let child = nodes[place];
            let above = child.parent as usize;
            let rival = nodes.get(nodes[above].heaviest_child as usize).map_or(0, |rival| rival.subtree);
            let parent = &mut nodes[above];
            parent.parent ^= place as u32;
            parent.subtree += child.subtree;
            if child.subtree > rival {
                (parent.heaviest_child, parent.below) = (place as u32, child.below + 1);
            }
            (exits[place], exits[above]) = (0, exits[above] - 1);
            peeled.push(place as u32);
            place = above;
        }
    }
    peeled
}
