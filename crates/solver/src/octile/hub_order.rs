//! Chooses the next hub: the subgoal that seems to lie on most of the routes that no hub covers yet.
//!
//! A hub's search leaves a tree of routes that were uncovered until then. A subgoal with many others both
//! above and below it in that tree still lies on many, so each tree updates a running score of the subgoals
//! in it. The order affects only speed.

pub(super) struct HubOrder {
    /// The second half holds each subgoal's score and number, and every other entry `n` the greater of entries
    /// `2n` and `2n + 1`. Only hubs have a score of zero.
    best: Vec<(u32, u32)>,
}

impl HubOrder {
    pub(super) fn new(count: usize) -> Self {
        let mut order = Self { best: vec![(0, 0); 2 * count] };
        (0..count as u32).for_each(|subgoal| order.set_score(subgoal, 1));
        order
    }

    pub(super) fn take(&mut self) -> Option<u32> {
        let &(_, subgoal) = self.best.get(1).filter(|best| best.0 > 0)?;
        self.set_score(subgoal, 0);
        Some(subgoal)
    }

    /// Takes in a tree of subgoals, each with the place of its parent, which comes before it.
    pub(super) fn learn(&mut self, tree: &[[u32; 2]]) {
        let (mut above, mut below) = (vec![0_u32; tree.len()], vec![0; tree.len()]);
        (1..tree.len()).for_each(|nth| above[nth] = above[tree[nth][1] as usize] + 1);
        for (nth, &[subgoal, parent]) in tree.iter().enumerate().skip(1).rev() {
            below[parent as usize] += below[nth] + 1;
            let (score, _) = self.best[self.best.len() / 2 + subgoal as usize];
            if score > 0 {
                let routes = (above[nth] - 1).saturating_mul(below[nth]);
                self.set_score(subgoal, score.div_ceil(2).saturating_add(routes));
            }
        }
    }

    fn set_score(&mut self, subgoal: u32, score: u32) {
        let (mut at, mut best) = (self.best.len() / 2 + subgoal as usize, (score, subgoal));
        while at > 0 && self.best[at] != best {
            self.best[at] = best;
            (at, best) = (at / 2, best.max(self.best[at ^ 1]));
        }
    }
}
