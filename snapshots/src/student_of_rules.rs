//! Textbook solutions to the problems with rules, with one mistake at a time. They use none of mazekit.
//!
//! Usage: `student-of-rules PROBLEM MISTAKE < INPUT`, where `none` makes no mistake.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::hash::Hash;
use std::str::SplitWhitespace;

/// A layer, a row and a column.
type Tile = [i32; 3];
type Board = HashMap<Tile, char>;

const SIDES: [Tile; 4] = [[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1]];
const JUMPS: [Tile; 8] =
    [[0, 1, 2], [0, 2, 1], [0, -1, 2], [0, -2, 1], [0, 1, -2], [0, 2, -1], [0, -1, -2], [0, -2, -1]];

struct Student<'a> {
    mistake: &'a str,
    words: SplitWhitespace<'a>,
}

fn main() {
    let [_, problem, mistake] =
        <[String; 3]>::try_from(Vec::from_iter(std::env::args())).expect("two arguments");
    let input = std::io::read_to_string(std::io::stdin()).expect("the input is text").replace("-1", "#");
    let mut student = Student { mistake: &mistake, words: input.split_whitespace() };
    if problem == "boj7562" {
        student.words.next();
    }
    for case in 1.. {
        let answer = match problem.as_str() {
            "boj7576" => student.tomatoes(),
            "boj7562" => student.knight(),
            "poj2251" => student.layers(),
            "boj2206" => student.breaking(),
            "boj4485" => student.digits().map(|cost| format!("Problem {case}: {cost}")),
            "hdu1242" => student.guards(),
            "boj4179" => student.fire(),
            "boj1194" => student.keys(),
            _ => student.portals(),
        };
        let Some(answer) = answer else { break };
        println!("{answer}");
    }
}

/// The steps to each state. Two states with the same `flag` count as one.
fn spread<S: Copy, F: Hash + Eq>(
    starts: Vec<S>,
    flag: impl Fn(S) -> F,
    next: impl Fn(S, u32) -> Vec<S>,
) -> Vec<(S, u32)> {
    let mut seen = std::collections::HashSet::<F>::from_iter(starts.iter().map(|&start| flag(start)));
    let (mut queue, mut reached) =
        (VecDeque::from_iter(starts.into_iter().map(|start| (start, 0))), Vec::new());
    while let Some((state, steps)) = queue.pop_front() {
        reached.push((state, steps));
        queue.extend(
            next(state, steps + 1).into_iter().filter(|&it| seen.insert(flag(it))).map(|it| (it, steps + 1)),
        );
    }
    reached
}

fn first<S>(reached: Vec<(S, u32)>, is_goal: impl Fn(&S) -> bool) -> Option<u32> {
    reached.into_iter().find(|it| is_goal(&it.0)).map(|it| it.1)
}

fn or(number: Option<u32>, words: &str) -> Option<String> {
    Some(number.map_or(words.into(), |number| number.to_string()))
}

fn open_beside(board: &Board, tile: Tile, steps: &[Tile]) -> Vec<Tile> {
    let beside = steps.iter().map(|step| [0, 1, 2].map(|axis| tile[axis] + step[axis]));
    beside.filter(|next| board.get(next).is_some_and(|&symbol| symbol != '#')).collect()
}

fn all(board: &Board, symbol: char) -> Vec<Tile> {
    let mut found = Vec::from_iter(board.keys().copied().filter(|tile| board[tile] == symbol));
    found.sort_unstable();
    found
}

impl Student<'_> {
    fn numbers<const N: usize>(&mut self) -> Option<[i32; N]> {
        Vec::from_iter(self.words.by_ref().take(N).filter_map(|word| word.parse().ok())).try_into().ok()
    }

    fn board(&mut self, [layers, rows, cols]: Tile) -> Option<Board> {
        let tiles = (0..layers * rows * cols).map(|nth| [nth / cols / rows, nth / cols % rows, nth % cols]);
        Some(Board::from_iter(tiles.zip(self.words.by_ref().flat_map(str::chars))))
            .filter(|board| !board.is_empty())
    }

    fn flat_board(&mut self) -> Option<(Board, Tile)> {
        let [rows, cols] = self.numbers()?;
        Some((self.board([1, rows, cols])?, [0, rows - 1, cols - 1]))
    }

    fn some(&self, board: &Board, symbol: char) -> Vec<Tile> {
        all(board, symbol)
            .into_iter()
            .take(if self.mistake == "only-the-first" { 1 } else { usize::MAX })
            .collect()
    }

    fn tomatoes(&mut self) -> Option<String> {
        let [cols, rows] = self.numbers()?;
        let board = self.board([1, rows, cols])?;
        let ripe = spread(self.some(&board, '1'), |tile| tile, |tile, _| open_beside(&board, tile, &SIDES));
        let is_whole =
            ripe.len() + all(&board, '#').len() == board.len() || self.mistake == "forgets-the-rest";
        or(is_whole.then(|| ripe.last().map_or(0, |last| last.1)), "-1")
    }

    fn knight(&mut self) -> Option<String> {
        let [side, row, col, goal_row, goal_col] = self.numbers()?;
        let board = Board::from_iter((0..side * side).map(|nth| ([0, nth / side, nth % side], '.')));
        let jumps = &JUMPS[usize::from(self.mistake == "seven-jumps")..];
        let reached = spread(vec![[0, row, col]], |tile| tile, |tile, _| open_beside(&board, tile, jumps));
        or(first(reached, |&tile| tile == [0, goal_row, goal_col]), "0")
    }

    fn layers(&mut self) -> Option<String> {
        let board = self.numbers().and_then(|size| self.board(size))?;
        let steps =
            [&SIDES[..], &[[-1, 0, 0], [1, 0, 0]][usize::from(self.mistake == "never-back")..]].concat();
        let reached = spread(all(&board, 'S'), |tile| tile, |tile, _| open_beside(&board, tile, &steps));
        Some(
            first(reached, |tile| board[tile] == 'E')
                .map_or("Trapped!".into(), |it| format!("Escaped in {it} minute(s).")),
        )
    }

    fn breaking(&mut self) -> Option<String> {
        let (board, goal) = self.flat_board()?;
        let next = |(tile, broken): (Tile, u32), _| {
            let beside = open_beside(&board, tile, &SIDES).into_iter();
            beside
                .map(|next| (next, broken + u32::from(board[&next] == '1')))
                .filter(|it| it.1 <= 1)
                .collect()
        };
        let flag = |(tile, broken)| (tile, if self.mistake == "one-flag" { 0 } else { broken });
        or(first(spread(vec![([0; 3], 0)], flag, next), |it| it.0 == goal).map(|steps| steps + 1), "-1")
    }

    /// With a plain queue, a tile keeps the cost by which it was first seen.
    fn cheapest(&self, board: &Board, starts: Vec<Tile>, goal: Tile, cost: fn(char) -> u32) -> Option<u32> {
        let steps: &[Tile] = if self.mistake == "right-and-down" { &[SIDES[1], SIDES[3]] } else { &SIDES };
        if self.mistake == "plain-queue" {
            let next = |(tile, paid): (Tile, u32), _| {
                open_beside(board, tile, steps).into_iter().map(|it| (it, paid + cost(board[&it]))).collect()
            };
            let reached = spread(starts.into_iter().map(|start| (start, 0)).collect(), |state| state.0, next);
            return reached.into_iter().find_map(|((tile, paid), _)| (tile == goal).then_some(paid));
        }
        let (mut heap, mut least) =
            (BinaryHeap::from_iter(starts.into_iter().map(|it| Reverse((0, it)))), HashMap::new());
        while let Some(Reverse((paid, tile))) = heap.pop() {
            least.entry(tile).or_insert_with(|| {
                heap.extend(
                    open_beside(board, tile, steps)
                        .into_iter()
                        .map(|it| Reverse((paid + cost(board[&it]), it))),
                );
                paid
            });
        }
        least.get(&goal).copied()
    }

    fn digits(&mut self) -> Option<u32> {
        let [side] = self.numbers()?;
        let (board, cost) = (self.board([1, side, side])?, |digit: char| digit as u32 - '0' as u32);
        Some(cost(board[&[0; 3]]) + self.cheapest(&board, vec![[0; 3]], [0, side - 1, side - 1], cost)?)
    }

    fn guards(&mut self) -> Option<String> {
        let (board, _) = self.flat_board()?;
        let cost =
            self.cheapest(&board, self.some(&board, 'r'), all(&board, 'a')[0], |it| 1 + u32::from(it == 'x'));
        or(cost, "Poor ANGEL has to stay in the prison all his life.")
    }

    fn fire(&mut self) -> Option<String> {
        let (board, last) = self.flat_board()?;
        let beside = |tile, _| open_beside(&board, tile, &SIDES);
        let burns_at = HashMap::<_, _>::from_iter(spread(self.some(&board, 'F'), |tile| tile, beside));
        let delay = u32::from(self.mistake == "fire-moves-last");
        let is_safe = |tile: &Tile, time| {
            burns_at.get(tile).map_or(self.mistake != "unreached-burns", |burns| time < burns + delay)
        };
        let next = |tile, time| beside(tile, time).into_iter().filter(|it| is_safe(it, time)).collect();
        let is_on_rim = |tile: &Tile| (1..3).any(|axis| [0, last[axis]].contains(&tile[axis]));
        or(first(spread(all(&board, 'J'), |tile| tile, next), is_on_rim).map(|steps| steps + 1), "IMPOSSIBLE")
    }

    fn keys(&mut self) -> Option<String> {
        let (board, _) = self.flat_board()?;
        let enter = |keys: u32, tile| match board[&tile] {
            key @ 'a'..='f' => Some((tile, keys | 1 << (key as u8 - b'a'))),
            door @ 'A'..='F' if keys >> (door as u8 - b'A') & 1 == 0 => None,
            _ => Some((tile, keys)),
        };
        let next = |(tile, keys), _| {
            open_beside(&board, tile, &SIDES).into_iter().filter_map(|it| enter(keys, it)).collect()
        };
        let flag = |(tile, keys)| (tile, if self.mistake == "one-flag" { 0 } else { keys });
        let goals = self.some(&board, '1');
        or(first(spread(vec![(all(&board, '0')[0], 0)], flag, next), |it| goals.contains(&it.0)), "-1")
    }

    fn portals(&mut self) -> Option<String> {
        let (board, _) = self.flat_board()?;
        let twin = |tile: Tile| {
            let pair = if board[&tile].is_ascii_uppercase() { all(&board, board[&tile]) } else { Vec::new() };
            pair.into_iter().find(|&other| other != tile).unwrap_or(tile)
        };
        let enter = |tile| match self.mistake {
            "bounces-back" => vec![twin(twin(tile))],
            "optional" => vec![twin(tile), tile],
            _ => vec![twin(tile)],
        };
        let next = |tile, _| open_beside(&board, tile, &SIDES).into_iter().flat_map(enter).collect();
        let flag = |tile: Tile| if self.mistake == "marks-both-ends" { tile.min(twin(tile)) } else { tile };
        or(first(spread(all(&board, '@'), flag, next), |tile| board[tile] == '='), "-1")
    }
}
