//! Tells whether the shortest route is the only route of any length.

use super::marks::{GOAL, ON_ROUTE, START};
use super::shortest::Shortest;

impl Shortest {
    /// Whether there is one shortest route, with no way round any part of it and no route between other
    /// ends.
    ///
    /// Without the route the floor falls into pieces, and any other route has to cross one of them. This
    /// marks those pieces as flooded, so it can be asked only once.
    pub(super) fn is_only_route(&mut self) -> bool {
        if !self.is_unique() {
            return false;
        }
        for fork in self.passages.places() {
            if self.marks[fork] & ON_ROUTE == 0 {
                continue;
            }
            let own_ends = self.marks[fork] & (START | GOAL);
            for turn in self.passages.neighbours(fork) {
                let (mut ends, mut rejoins) = (0, false);
                self.marks.flood(&self.passages, turn, |place, marks| match marks & ON_ROUTE {
                    0 => ends |= marks & (START | GOAL),
                    _ => rejoins |= place != fork,
                });
                // More starts behind the start add no route, and nor do more goals behind the goal.
                if rejoins || ends & !own_ends != 0 || ends == START | GOAL {
                    return false;
                }
            }
        }
        // A piece that does not touch the route can still join another start to another goal.
        !self.starts.iter().any(|&start| {
            let mut ends = 0;
            self.marks.flood(&self.passages, start, |_, marks| ends |= marks);
            ends & GOAL != 0
        })
    }
}
