//! Grades a route that someone else proposes, by making its moves under the same rules as the general search.

use mazekit_grid::Move;
use mazekit_level::{Cost, Jump, Level, Spot, Trail};

use super::Puzzle;
use super::board::Board;
use super::rule::{RuleSet, Walker};

/// A proposed answer to a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proposal<'a> {
    /// A letter for each move, in either case, or the words up, down, left and right. White space, commas,
    /// semicolons, full stops, quotes, brackets and arrows such as `->` may part them.
    Moves(&'a str),
    /// The start, and then where each move ends.
    Path(&'a [Spot]),
    /// The claim that there is no route.
    NoRoute,
}

/// How good a [`Proposal`] is. The better ones sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GradeKind {
    /// It ends on a goal and no route is cheaper, or it rightly says that there is none.
    Optimal,
    /// It ends on a goal, but there is a cheaper route.
    Longer,
    /// Every move can be made, but it does not end on a goal.
    Unfinished,
    /// It does not begin on a start, or has a move that cannot be made or that is no move.
    Illegal,
}

impl GradeKind {
    /// The lower-case name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Longer => "longer",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
        }
    }
}

/// What [`Puzzle::grade`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// How good the proposal is.
    pub kind: GradeKind,
    /// The proposal up to its first illegal move, unless it does not even begin.
    pub trail: Option<Trail>,
    /// The cost of a cheapest route, if there is a route.
    pub best: Option<Cost>,
}

impl Puzzle {
    /// Grades a proposed answer. Moves are tried from each start, and the best grade counts.
    ///
    /// ```
    /// use mazekit_grid::{Maze, TileGrid};
    /// use mazekit_solver::{GradeKind, Proposal, Puzzle};
    ///
    /// let mut puzzle = Puzzle::new(Maze::new(TileGrid::open(2, 2)?), Default::default())?;
    /// assert_eq!(puzzle.grade(Proposal::Moves("right, down")).kind, GradeKind::Optimal);
    /// assert_eq!(puzzle.grade(Proposal::Moves("RLDR")).kind, GradeKind::Longer);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade(&mut self, proposal: Proposal) -> Grade {
        let (best, level) = (self.solve().ok().map(|trail| trail.cost()), &self.level);
        let graded = |(trail, steps): (Trail, usize)| {
            let goal = level.stacked_pos(trail.goal());
            let kind = match goal.is_some_and(|goal| level.stacked().goals().binary_search(&goal).is_ok()) {
                _ if trail.steps() < steps => GradeKind::Illegal,
                false => GradeKind::Unfinished,
                true if Some(trail.cost()) == best => GradeKind::Optimal,
                true => GradeKind::Longer,
            };
            Grade { kind, trail: Some(trail), best }
        };
        let not_begun = |kind| Grade { kind, trail: None, best };
        let grade = match proposal {
            Proposal::NoRoute if best.is_none() => Some(not_begun(GradeKind::Optimal)),
            Proposal::NoRoute | Proposal::Path([]) => Some(not_begun(GradeKind::Unfinished)),
            Proposal::Path([first, stops @ ..]) => self.with_follower(|follower| {
                let start = level.starts().find(|start| start == first)?;
                Some(graded((follower.follow(start, stops, |&stop, _, spot| stop == spot)?, stops.len())))
            }),
            Proposal::Moves(text) => self.with_follower(|follower| {
                let letters = letters_in(text);
                let from = |start| Some((follower.follow(start, &letters, is_letter_of)?, letters.len()));
                level.starts().filter_map(from).map(graded).min_by_key(|grade| grade.kind)
            }),
        };
        grade.unwrap_or(not_begun(GradeKind::Illegal))
    }

    /// The trail of some moves, written as for [`Proposal::Moves`], if they can all be made from a spot.
    pub fn follow(&self, start: impl Into<Spot>, moves: &str) -> Option<Trail> {
        let (start, letters) = (start.into(), letters_in(moves));
        let trail = self.with_follower(|follower| follower.follow(start, &letters, is_letter_of));
        trail.filter(|trail| trail.steps() == letters.len())
    }

    fn with_follower<T>(&self, work: impl FnOnce(Follower) -> T) -> T {
        let (level, board) = (&self.level, &Board::new(&self.level, self.rules));
        work(Follower { level, board, rules: RuleSet::new(self.searches.cpu, level, &self.rules, board) })
    }
}

/// The letters that a text stands for, in capitals. They need not be those of any move.
fn letters_in(text: &str) -> Vec<char> {
    let text = text.to_ascii_uppercase().replace("->", " ");
    let words = text.split(|letter: char| letter.is_whitespace() || ",;.'\"`()[]→".contains(letter));
    words
        .flat_map(|word| {
            if ["UP", "DOWN", "LEFT", "RIGHT"].contains(&word) { &word[..1] } else { word }.chars()
        })
        .collect()
}

fn is_letter_of(&letter: &char, step: Move, _: Spot) -> bool {
    step.letter() == letter
}

struct Follower<'a> {
    level: &'a Level,
    board: &'a Board<'a>,
    rules: RuleSet<'a>,
}

impl Follower<'_> {
    /// Makes a move for each of `steps` for as long as one `fits` it, by its kind and where it ends. This is
    /// `None` if the start is no floor.
    fn follow<Step>(
        &self,
        start: Spot,
        steps: &[Step],
        fits: impl Fn(&Step, Move, Spot) -> bool,
    ) -> Option<Trail> {
        let spot = |place| self.level.spot(self.board.pos(place));
        let from = |mut walker: Walker| {
            let (mut moves, mut jumps) = (Vec::new(), Vec::new());
            for (step, wanted) in steps.iter().enumerate() {
                let fitting = self.board.moves.iter().enumerate().filter_map(|(exit, &made)| {
                    let next = self.rules.make_move(walker, exit, &mut |_, _| {})?;
                    fits(wanted, made, spot(next.place())).then_some((next.cost, exit))
                });
                let Some((_, exit)) = fitting.min() else { break };
                let mut on_jump = |from, to| jumps.push(Jump { step, from: spot(from), to: spot(to) });
                walker = self.rules.make_move(walker, exit, &mut on_jump)?;
                moves.push((self.board.moves[exit], spot(walker.place())));
            }
            Some(Trail::of_stops(start, moves, jumps, walker.cost))
        };
        // A start that may face any way is several walkers, which differ only in what their first turn costs.
        let place = self.level.index(start).filter(|_| self.level.is_floor(start))?;
        self.rules.start(place, 0).into_iter().filter_map(from).min_by_key(Trail::cost)
    }
}
