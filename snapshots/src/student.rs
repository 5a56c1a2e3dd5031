//! A textbook solution with one mistake at a time, for `maze judge` to catch. It uses none of mazekit.
//!
//! Usage: `student hj43|acwing844|luogu-b3625 MISTAKE < INPUT`, where `none` makes no mistake.

use std::collections::VecDeque;
use std::hint::black_box;

type Tile = (usize, usize);

/// Every problem's sides fit this.
const SIDE: usize = 100;

struct Search {
    mistake: String,
    rows: usize,
    cols: usize,
    walls: Vec<Vec<bool>>,
    came_from: Vec<Vec<Option<Tile>>>,
    /// How many tiles have ever been queued.
    queued: usize,
}

fn main() {
    let [_, problem, mistake] =
        <[String; 3]>::try_from(Vec::from_iter(std::env::args())).expect("two arguments");
    let input = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let side = if mistake == "array-too-small" { 9 } else { SIDE };
    let (walls, came_from) = (vec![vec![true; side]; side], vec![vec![None; side]; side]);
    let mut search = Search { mistake, rows: 0, cols: 0, walls, came_from, queued: 0 };
    while search.read_case(&mut words).is_some() {
        match (problem.as_str(), search.route()) {
            ("hj43", route) => route.iter().flatten().for_each(|(row, col)| println!("({row},{col})")),
            ("acwing844", route) => println!("{}", route.map_or(0, |route| route.len() - 1)),
            (_, route) => println!("{}", if route.is_some() { "Yes" } else { "No" }),
        }
        if search.mistake.starts_with("one-case") {
            break;
        }
    }
}

impl Search {
    fn read_case<'a>(&mut self, words: &mut impl Iterator<Item = &'a str>) -> Option<()> {
        (self.rows, self.cols) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        if self.mistake == "swapped-sides" {
            (self.rows, self.cols) = (self.cols, self.rows);
        }
        let mut tiles = words.flat_map(str::chars);
        for nth in 0..self.rows * self.cols {
            self.walls[nth / self.cols][nth % self.cols] = matches!(tiles.next()?, '1' | '#');
        }
        if self.mistake != "stale-state" {
            self.came_from.iter_mut().for_each(|row| row.fill(None));
        }
        Some(())
    }

    fn route(&mut self) -> Option<Vec<Tile>> {
        self.came_from[0][0] = Some((0, 0));
        match self.mistake.as_str() {
            "depth-first" => self.descend((0, 0)),
            "deep-recursion" => std::thread::scope(|scope| {
                let small_stack = std::thread::Builder::new().stack_size(1 << 18);
                small_stack.spawn_scoped(scope, || self.descend((0, 0))).expect("a thread starts");
            }),
            "mark-on-pop" => self.spread_marking_on_pop(),
            _ => self.spread(),
        }
        let mut route = vec![(self.rows - 1, self.cols - 1)];
        while let (row, col) = route[route.len() - 1]
            && (row, col) != (0, 0)
        {
            match self.came_from[row][col] {
                None if self.mistake == "assumes-a-route" => route.push((0, 0)),
                before => route.push(before?),
            }
        }
        route.reverse();
        Some(route)
    }

    fn beside(&self, (row, col): Tile) -> Vec<Tile> {
        let all = [
            ("never-up", (row.wrapping_sub(1), col)),
            ("never-down", (row + 1, col)),
            ("never-left", (row, col.wrapping_sub(1))),
            ("never-right", (row, col + 1)),
        ];
        let tried =
            all.into_iter().filter(|&(mistake, _)| !self.mistake.ends_with(mistake)).map(|(_, tile)| tile);
        tried.filter(|&(row, col)| row < self.rows && col < self.cols && !self.walls[row][col]).collect()
    }

    /// Marks a tile, and says whether it was new.
    fn visit(&mut self, (row, col): Tile, from: Tile) -> bool {
        self.came_from[row][col].is_none() && self.came_from[row][col].replace(from).is_none()
    }

    fn spread(&mut self) {
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some(tile) = queue.pop_front() {
            self.queued += 1;
            assert!(self.mistake != "queue-never-reset" || self.queued <= 600, "past the queue's end");
            queue.extend(self.beside(tile).into_iter().filter(|&next| self.visit(next, tile)));
        }
    }

    /// Queues a tile once for every shortest route to it, in an array with room for each tile once.
    fn spread_marking_on_pop(&mut self) {
        let (mut queue, mut head, mut tail) = (vec![((0, 0), (0, 0)); SIDE * SIDE], 0, 1);
        while head < tail {
            let (tile, from) = queue[head];
            self.visit(tile, from);
            for next in self.beside(tile).into_iter().filter(|&(row, col)| self.came_from[row][col].is_none())
            {
                queue[tail] = (next, tile);
                tail += 1;
            }
            head += 1;
        }
    }

    fn descend(&mut self, tile: Tile) {
        // Large frames on a small stack overflow within the limits, as small ones do at 1000x1000.
        let frame = black_box([0_u8; 2048]);
        for next in self.beside(tile) {
            if self.visit(next, tile) {
                self.descend(next);
            }
        }
        black_box(&frame);
    }
}
