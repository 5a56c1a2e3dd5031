//! The graph of *subgoals*: the tiles at the outer corners of walls, when corners may not be cut.
//!
//! Two tiles are *linked* if the parallelogram of shortest open routes between them holds no wall and no
//! other subgoal. A shortest route bends only to pass a corner. So unless its ends are linked to each
//! other, one as short runs from link to link through subgoals.

use mazekit_grid::{Plane, Pos};

use super::geometry::{Site, parts};
use super::runs::{TurnedBits, runs};

pub(super) struct Subgoals {
    pub(super) sites: Vec<Site>,
    floor: TurnedBits,
    /// Runs that stop at walls and subgoals.
    runs: [TurnedBits; 4],
    /// Each subgoal's place in `sites`, by tile in reading order.
    numbers: Vec<u32>,
    cols: usize,
}

impl Subgoals {
    pub(super) fn new(floor: &Plane) -> Self {
        let runs = runs(floor, |at| {
            let corner = |aside, ahead| at(aside, 0) & at(0, ahead) & !at(aside, ahead);
            corner(-1, -1) | corner(-1, 1) | corner(1, -1) | corner(1, 1)
        });
        let (mut sites, mut numbers) = (Vec::new(), vec![0; floor.rows() * floor.cols()]);
        for row in 0..floor.rows() {
            let mut site = Site { row: row as i32, col: -1 };
            while site.col < floor.cols() as i32 - 1 {
                site = site.moved(0, runs[0].run(site));
                if floor.get(site.pos()) {
                    numbers[row * floor.cols() + site.col as usize] = sites.len() as u32;
                    sites.push(site);
                }
            }
        }
        let cols = floor.cols();
        Self { sites, floor: TurnedBits::like(floor, |nth| floor.words()[nth]), runs, numbers, cols }
    }

    /// The subgoals by which a route can leave a floor tile: the tile itself, or those linked to it.
    #[inline(always)]
    pub(super) fn entrances(&self, site: Site, found: &mut Vec<u32>) {
        found.clear();
        if self.runs[0].get(site) { self.add_links(site, found) } else { self.add(site, found) }
    }

    /// Adds the subgoals that are linked to a floor tile.
    #[inline(always)]
    pub(super) fn add_links(&self, from: Site, found: &mut Vec<u32>) {
        let straight = self.runs.each_ref().map(|runs| runs.run(from));
        for heading in [0, 2, 4, 6] {
            self.add(from.moved(heading, straight[heading / 2]), found);
        }
        for heading in [1, 3, 5, 7] {
            // Whatever ends one run lies in the parallelogram of any later run that is as long.
            let (mut site, mut limits) = (from, parts(heading).map(|part| straight[part / 2]));
            while parts(heading).into_iter().all(|part| self.floor.get(site.moved(part, 1))) {
                site = site.moved(heading, 1);
                if !self.runs[0].get(site) {
                    self.add(site, found);
                    break;
                }
                for (part, limit) in parts(heading).into_iter().zip(&mut limits) {
                    let steps = self.runs[part / 2].run(site);
                    if steps < *limit {
                        *limit = steps;
                        self.add(site.moved(part, steps), found);
                    }
                }
            }
        }
    }

    /// Whether the leg between two floor tiles is legal. It is if they are linked. It may be denied if not.
    #[inline(always)]
    pub(super) fn has_leg(&self, from: Site, to: Site) -> bool {
        let [(diagonal, count), (straight, steps)] = from.leg_to(to);
        let may_step = |nth| {
            [0, 1, 7].iter().all(|turn| self.floor.get(from.moved(diagonal, nth).moved(diagonal + turn, 1)))
        };
        (steps == 0 || self.runs[straight / 2].run(from.moved(diagonal, count)) >= steps)
            && (0..count).all(may_step)
    }

    /// Adds the tile at which a run stopped, unless it is a wall.
    #[inline(always)]
    fn add(&self, site: Site, found: &mut Vec<u32>) {
        if self.floor.get(site) {
            let Pos { row, col } = site.pos();
            found.push(self.numbers[row * self.cols + col]);
        }
    }
}
