//! Disjoint sets (union-find), which tell whether two cells or rooms are connected yet.
//!
//! Each set is a tree whose root stands for it. Merging hangs the tree of lower rank under the other,
//! which keeps the trees shallow, and looking a member up points it straight at its root.

/// A partition of the numbers below some count.
pub(crate) struct DisjointSets {
    /// Each member's parent in its tree. A root is its own parent.
    parents: Vec<u32>,
    /// For each root, an upper bound on the height of its tree.
    ranks: Vec<u8>,
}

impl DisjointSets {
    /// Puts each number in a set of its own.
    pub(crate) fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), ranks: vec![0; count] }
    }

    /// Reads these members' entries, so that they are in the cache when they are merged.
    ///
    /// The reads do not depend on each other, so their cache misses overlap, whereas merging would
    /// suffer them one at a time. `black_box` stops the compiler from dropping the unused result.
    #[inline]
    pub(crate) fn prefetch(&self, members: impl Iterator<Item = usize>) {
        std::hint::black_box(
            members.fold(0, |sum, member| sum ^ self.parents[self.parents[member] as usize]),
        );
    }

    /// Merges two members' sets, and says whether they were apart.
    #[inline]
    pub(crate) fn merge(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        let (low, high) = if self.ranks[one] < self.ranks[other] { (one, other) } else { (other, one) };
        // If the roots are the same, these two writes change nothing, so no branch is needed.
        self.parents[low] = high as u32;
        self.ranks[high] += u8::from((low != high) & (self.ranks[low] == self.ranks[high]));
        low != high
    }

    /// The member that stands for this one's set.
    #[inline]
    pub(crate) fn root(&mut self, member: usize) -> usize {
        // Two steps nearly always reach the root, and cost less than a mispredicted test after each.
        let mut root = self.parents[self.parents[member] as usize];
        while self.parents[root as usize] != root {
            root = self.parents[root as usize];
        }
        self.parents[member] = root;
        root as usize
    }
}
