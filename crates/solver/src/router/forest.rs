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

const NONE: u32 = u32::MAX;

/// Where a place is in the forest.
#[derive(Clone, Copy, Debug, Default)]
struct ChainPos {
    chain: u32,
    /// Steps from the tree's root.
    depth: u32,
}

/// A path down a tree, on which each place is the heaviest child of the one above.
#[derive(Clone, Copy, Debug)]
struct Chain {
    /// The place that the chain's top hangs from. For a root's chain, its `chain` is `NONE`.
    parent: ChainPos,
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
    chain_positions: Vec<ChainPos>,
    chains: Vec<Chain>,
    /// Each place has a *slot*, and this holds the move into the place from its parent.
    down: Vec<Move>,
    /// The moves back to the parents. They are stored last slot first, so that a climb is a plain copy.
    up: Vec<Move>,
    /// For each place, how many of its exits stay on the core: 0 if it is not there itself.
    pub(super) core_exits: Vec<u8>,
}

/// A place during peeling.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The numbers of its remaining neighbours, combined by exclusive or. Peeling a neighbour takes its
    /// number out again, so when one neighbour is left, this is that one: the parent.
    parent: u32,
    /// The number of places that hang from it, itself included.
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

        let chain_positions = vec![ChainPos { chain: NONE, depth: 0 }; nodes.len()];
        let mut forest = Self {
            numbering,
            chain_positions,
            chains: Vec::new(),
            down: Vec::new(),
            up: Vec::new(),
            core_exits: exits,
        };
        let mut is_peeled = vec![false; nodes.len()];
        peeled.iter().for_each(|&place| is_peeled[place as usize] = true);
        // Whatever peeling left is a root: a place of the core, or the last place of a separate tree.
        for root in floor().map(|pos| numbering.place(pos)).filter(|&place| !is_peeled[place]) {
            let (parent, on_core) = (ChainPos { chain: NONE, depth: 0 }, forest.core_exits[root] > 0);
            let chain = Chain { parent, top_depth: 0, first_slot: 0, root: root as u32, on_core };
            forest.chain_positions[root] = forest.add_chain(chain, nodes[root].below);
        }
        // In reverse order, every parent has its chain before its children need it.
        for &place in peeled.iter().rev() {
            let Node { parent, below, .. } = nodes[place as usize];
            let above = forest.chain_positions[parent as usize];
            let chain_pos = if nodes[parent as usize].heaviest_child == place {
                ChainPos { depth: above.depth + 1, ..above }
            } else {
                let chain = Chain {
                    parent: above,
                    top_depth: above.depth + 1,
                    ..forest.chains[above.chain as usize]
                };
                forest.add_chain(chain, below)
            };
            forest.chain_positions[place as usize] = chain_pos;
            let (slot, [from, to]) =
                (forest.slot(chain_pos), [parent, place].map(|place| numbering.pos(place as usize)));
            if let Some(there_and_back) = layout.move_between(from, to).zip(layout.move_between(to, from)) {
                (forest.down[slot], forest.up[slot]) = there_and_back;
            }
        }
        forest.up.reverse();
        forest
    }

    /// Adds a chain with slots for its top and the places `below` it, and returns where its top is.
    fn add_chain(&mut self, chain: Chain, below: u32) -> ChainPos {
        let first_slot = self.down.len() as u32;
        self.down.resize((first_slot + below + 1) as usize, Move::Up);
        self.up.resize(self.down.len(), Move::Up);
        self.chains.push(Chain { first_slot, ..chain });
        ChainPos { chain: self.chains.len() as u32 - 1, depth: chain.top_depth }
    }

    fn slot(&self, chain_pos: ChainPos) -> usize {
        let chain = &self.chains[chain_pos.chain as usize];
        (chain.first_slot + chain_pos.depth - chain.top_depth) as usize
    }

    fn chain_pos(&self, pos: Pos) -> ChainPos {
        self.chain_positions[self.numbering.place(pos)]
    }

    pub(super) fn root(&self, pos: Pos) -> Root {
        let chain_pos = self.chain_pos(pos);
        let Chain { root, on_core, .. } = self.chains[chain_pos.chain as usize];
        Root { place: root as usize, depth: chain_pos.depth as usize, on_core }
    }

    /// The depth at which two places of one tree meet on their way to its root.
    fn meeting_depth(&self, mut a: ChainPos, mut b: ChainPos) -> u32 {
        // Chains are numbered after their parents, so the later one is not above the other.
        while a.chain != b.chain {
            if a.chain < b.chain {
                (a, b) = (b, a);
            }
            a = self.chains[a.chain as usize].parent;
        }
        a.depth.min(b.depth)
    }

    /// The steps between two places, which must be in the same tree.
    pub(super) fn steps(&self, start: Pos, goal: Pos) -> usize {
        let (start, goal) = (self.chain_pos(start), self.chain_pos(goal));
        (start.depth + goal.depth - 2 * self.meeting_depth(start, goal)) as usize
    }

    /// Appends the moves between two places, which must be in the same tree.
    pub(super) fn route(&self, start: Pos, goal: Pos, moves: &mut Vec<Move>) {
        let (start, goal) = (self.chain_pos(start), self.chain_pos(goal));
        let depth = self.meeting_depth(start, goal);
        let slots = self.up.len();
        self.climb(start, depth)
            .for_each(|run| moves.extend_from_slice(&self.up[slots - run.end..slots - run.start]));
        // The way down is found by climbing from the goal, so its runs are kept and copied in reverse. A
        // subtree cannot halve more than 32 times, which limits their number.
        let mut runs = [const { 0..0 }; 33];
        let count = runs.iter_mut().zip(self.climb(goal, depth)).map(|(kept, run)| *kept = run).count();
        runs[..count].iter().rev().for_each(|run| moves.extend_from_slice(&self.down[run.clone()]));
    }

    /// The slots passed on the way from `chain_pos` up to `depth`, as one range for each chain.
    fn climb(&self, mut chain_pos: ChainPos, depth: u32) -> impl Iterator<Item = std::ops::Range<usize>> {
        std::iter::from_fn(move || {
            let chain = self.chains.get(chain_pos.chain as usize).filter(|_| chain_pos.depth > depth)?;
            let top = ChainPos { depth: chain.top_depth.max(depth + 1), ..chain_pos };
            let run = self.slot(top)..self.slot(chain_pos) + 1;
            chain_pos = chain.parent;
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

/// Converts between positions and place numbers, which count in reading order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbering {
    cols: u32,
}

impl Numbering {
    #[inline]
    pub(super) fn place(self, pos: Pos) -> usize {
        pos.row * self.cols as usize + pos.col
    }

    #[inline]
    pub(super) fn pos(self, place: usize) -> Pos {
        Pos::new((place as u32 / self.cols) as usize, (place as u32 % self.cols) as usize)
    }
}
