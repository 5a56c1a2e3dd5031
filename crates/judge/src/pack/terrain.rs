//! Gives a plain maze all else that its problem has: layers, an exit, costs, items and more ends.

use mazekit_grid::Maze;
use mazekit_level::{Item, Level};

use super::builder::TestBuilder;
use super::pattern::WallPattern;
use crate::draft::{Draft, DraftTile};
use crate::problem::EndsRule;

/// A small case has up to this many fires, kinds of key, portals or further ends. A larger one has more.
const FEW: usize = 3;
const TILES_FOR_ONE_MORE: usize = 200;

impl TestBuilder<'_> {
    /// The starts come from the first of the layers, and the goals from the last.
    pub(super) fn with_terrain(&mut self, layers: &[Maze], pattern: WallPattern) -> Option<Level> {
        let problem = self.problem;
        let mut draft = self.stacked(layers, pattern);
        if problem.promises.goal_in_wall || problem.input.target.is_exit() {
            dig_exit(&mut draft)?;
        }
        self.add_costs(&mut draft, pattern);
        // Whatever could shorten, block or unseal a route stays out of a maze that was drawn for that route.
        let is_random = pattern.takes_any_ends();
        let is_free = |tile: &DraftTile| !tile.is_wall && tile.is_end == [false; 2];
        let mut free = Vec::from_iter((0..draft.tiles.len()).filter(|&index| is_free(&draft.tiles[index])));
        let most = FEW + free.len() / TILES_FOR_ONE_MORE;
        let changes =
            if is_random { self.random_tiles(most, free.len()) } else { self.harmless_tiles(pattern) };
        for tile in changes.into_iter().take(free.len()) {
            let nth = self.below(free.len());
            draft.tiles[free.swap_remove(nth)] = tile;
        }
        if problem.input.terrain.fire.is_some() && !is_random {
            self.light_fire_behind_start(&mut draft);
        }
        problem.level_of(&draft)
    }

    fn stacked(&mut self, layers: &[Maze], pattern: WallPattern) -> Draft {
        let (plain, layout, last) = (self.problem.plain_tile(), layers[0].layout(), layers.len() - 1);
        let are_ends_free = self.problem.input.ends != EndsRule::Corners;
        let [start, goal] = [(); 2].map(|()| self.below(layers.len()));
        let [start, goal] = if are_ends_free && pattern.takes_any_ends() { [start, goal] } else { [0, last] };
        // Walls drawn for one layer stop nobody who can go round them, so every other layer may be nearly solid.
        let is_snake = matches!(pattern, WallPattern::Snake | WallPattern::SnakeOfColumns);
        let has_slabs = is_snake || pattern.takes_any_ends() && self.below(2) == 1;
        Draft::from_fn([layers.len(), layout.rows(), layout.cols()], |[layer, row, col]| {
            let (maze, pos) = (&layers[layer], (row, col).into());
            let is_end = [layer == start && maze.starts() == [pos], layer == goal && maze.goals() == [pos]];
            let is_hole = match is_snake {
                true => [pos] == if layer % 4 == 1 || layer == last { maze.goals() } else { maze.starts() },
                false => !has_slabs || is_end != [false; 2] || self.below(6) == 0,
            };
            DraftTile { is_wall: !maze.grid().is_floor(pos) || layer % 2 == 1 && !is_hole, is_end, ..plain }
        })
    }

    /// Where a problem has no walls, they become the dearest tiles.
    fn add_costs(&mut self, draft: &mut Draft, pattern: WallPattern) {
        let (input, free_ends) = (&self.problem.input, self.problem.promises.free_ends);
        let is_uneven = pattern == WallPattern::Open || pattern.takes_any_ends() && self.below(3) > 0;
        for tile in &mut draft.tiles {
            let named = &input.terrain.costs;
            tile.cost = match input.terrain.weights {
                _ if free_ends && tile.is_end != [false; 2] => 0,
                Some([_, most]) if tile.is_wall => most,
                Some([least, most]) if is_uneven => least + self.below((most - least) as usize + 1) as u32,
                Some([least, _]) => least,
                None if !named.is_empty() && self.below(3) == 0 => named[self.below(named.len())].1,
                None => tile.cost,
            };
            tile.is_wall &= input.wall.is_some();
        }
    }

    /// Every key, so that a search has as many states as it can, and in an open field every portal.
    fn harmless_tiles(&self, pattern: WallPattern) -> Vec<DraftTile> {
        let terrain = &self.problem.input.terrain;
        let portals = terrain.portals.iter().filter(|_| pattern == WallPattern::Open);
        let items = terrain
            .keys
            .iter()
            .map(|&key| Item::Key(key))
            .chain(portals.flat_map(|&it| [Item::Portal(it); 2]));
        items.map(|item| DraftTile { item: Some(item), ..self.problem.plain_tile() }).collect()
    }

    /// `most` is about the most of one kind.
    fn random_tiles(&mut self, most: usize, free: usize) -> Vec<DraftTile> {
        let (problem, plain) = (self.problem, self.problem.plain_tile());
        let (terrain, mut items) = (&problem.input.terrain, Vec::new());
        for key in self.some_of(&terrain.keys, most) {
            items.extend(std::iter::repeat_n(Item::Key(key), [1, 1, 1, 1, 2, 0][self.below(6)]));
            items.extend(std::iter::repeat_n(Item::Door(key), 1 + self.below(most)));
        }
        items.extend(self.some_of(&terrain.portals, most).into_iter().flat_map(|it| [Item::Portal(it); 2]));
        if terrain.fire.is_some() {
            items.extend(std::iter::repeat_n(Item::Fire, self.some_number(most)));
        }
        let mut tiles = Vec::from_iter(items.into_iter().map(|item| DraftTile { item: Some(item), ..plain }));
        for (kind, allowed) in [problem.limits.starts, problem.limits.goals].into_iter().enumerate() {
            let count = (1 + self.some_number(most)).clamp(allowed.least, allowed.most);
            tiles.extend(std::iter::repeat_n(
                DraftTile { is_end: [kind == 0, kind == 1], ..plain },
                (count - 1).min(free),
            ));
        }
        // A wall is seldom worth breaking in a maze that has a route already.
        let walls = if problem.rules.breaks > 0 { self.below(free / 3 + 1) } else { 0 };
        tiles.extend(std::iter::repeat_n(DraftTile { is_wall: true, ..plain }, walls));
        tiles
    }

    /// From 0 to `most`, and as often a few as many.
    fn some_number(&mut self, most: usize) -> usize {
        let most = if self.below(2) == 0 { most.min(FEW) } else { most };
        self.below(most + 1)
    }

    /// A run of the letters that begins anywhere, so that each is tried.
    fn some_of(&mut self, letters: &[char], most: usize) -> Vec<char> {
        let (first, count) = (self.below(letters.len()), 1 + self.below(most));
        letters.iter().cycle().skip(first).take(count.min(letters.len())).copied().collect()
    }

    /// The start moves one step along its route and the fire takes its place, to follow it all the way.
    fn light_fire_behind_start(&self, draft: &mut Draft) -> Option<()> {
        let level = self.problem.level_of(draft)?;
        let route = mazekit_solver::solve(level.stacked()).ok().filter(|route| route.steps() > 1)?;
        let mut indices = route.positions().map(|pos| pos.row * level.cols() + pos.col);
        let (start, next) = (indices.next()?, indices.next()?);
        if self.problem.input.ends != EndsRule::Corners {
            draft.tiles[next] = draft.tiles[start];
            draft.tiles[start] = DraftTile { item: Some(Item::Fire), ..self.problem.plain_tile() };
        }
        Some(())
    }
}

/// Moves the goal straight to the nearest side, through any wall on the way.
fn dig_exit(draft: &mut Draft) -> Option<()> {
    let (mut at, [_, rows, cols]) = (draft.ends(1).next()?, draft.size);
    let [_, row, col] = draft.place(at);
    let across = cols as isize;
    let (steps, step) =
        [(row, -across), (rows - 1 - row, across), (col, -1), (cols - 1 - col, 1)].into_iter().min()?;
    for _ in 0..steps {
        draft.tiles[at].is_end[1] = false;
        at = at.checked_add_signed(step)?;
        (draft.tiles[at].is_wall, draft.tiles[at].is_end[1]) = (false, true);
    }
    Some(())
}
