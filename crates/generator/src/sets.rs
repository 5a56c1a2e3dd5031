/// Disjoint sets of the numbers below some count (union-find).
pub(crate) struct Sets {
    parents: Vec<u32>,
    ranks: Vec<u8>,
}

impl Sets {
    /// Each number in a set of its own.
    pub(crate) fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), ranks: vec![0; count] }
    }

    /// Fetches these members into the cache all at once, which merging does one at a time.
    #[inline]
    pub(crate) fn warm(&self, members: impl Iterator<Item = usize>) {
        std::hint::black_box(
            members.fold(0, |sum, member| sum ^ self.parents[self.parents[member] as usize]),
        );
    }

    /// Merges two members' sets, and says whether they were apart.
    #[inline]
    pub(crate) fn merge(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        let (low, high) = if self.ranks[one] < self.ranks[other] { (one, other) } else { (other, one) };
        self.parents[low] = high as u32;
        self.ranks[high] += u8::from((low != high) & (self.ranks[low] == self.ranks[high]));
        low != high
    }

    #[inline]
    fn root(&mut self, member: usize) -> usize {
        // Two steps nearly always arrive, and cost less than a mispredicted test after each.
        let mut root = self.parents[self.parents[member] as usize];
        while self.parents[root as usize] != root {
            root = self.parents[root as usize];
        }
        self.parents[member] = root;
        root as usize
    }
}
