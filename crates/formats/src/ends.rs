//! The choice of a maze's ends: flags, then marks, then a format's usual ends, openings and corners.

use mazekit_grid::{Layout, Maze, Move, Pos};

use crate::openings::{self, Opening};
use crate::symbol::{Mark, Symbol, plain};
use crate::{End, ReadError, ReadOptions};

/// What a file says about its ends. Each pair is for the start and for the goal.
#[derive(Debug, Default)]
pub(crate) struct Clues {
    /// Ends that the format states outright.
    pub(crate) stated: [Option<Vec<Pos>>; 2],
    /// Where the letters, arrows and symbols named by flags stand.
    pub(crate) marks: Vec<(char, Pos)>,
    /// Ends that go without saying in this format.
    pub(crate) usual: [Option<Vec<Pos>>; 2],
    /// Why the goal cannot be guessed, if nothing gives it.
    pub(crate) doubt: Option<&'static str>,
    /// The ways through the outer wall.
    pub(crate) openings: Vec<Opening>,
}

pub(crate) const NAMES: [&str; 2] = ["start", "goal"];

/// The end that a name such as `startPos` or `exit` stands for: 0 for the start and 1 for the goal.
pub(crate) fn named_by(name: &[u8]) -> Option<usize> {
    const STEMS: [&[&str]; 2] = [
        &["start", "begin", "entr", "source", "src", "origin", "起点", "入口"],
        &["goal", "end", "exit", "target", "dest", "dst", "stop", "finish", "终点", "出口"],
    ];
    let begins =
        |stem: &&str| name.get(..stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem.as_bytes()));
    STEMS.iter().position(|stems| stems.iter().any(begins))
}

/// Replaces a maze's ends with the positions and `edge` that the options give, if any.
pub fn apply_ends(maze: &mut Maze, options: &ReadOptions, name: &str) -> Result<(), ReadError> {
    choose(maze, &Clues::of(maze), options).map(drop).map_err(|cause| ReadError::new(name, cause))
}

impl Clues {
    /// For a maze that has its ends already.
    pub(crate) fn of(maze: &Maze) -> Self {
        let openings = maze.gaps().into_iter().flatten().map(|(cell, _)| vec![cell]).collect();
        let stated = [maze.starts(), maze.goals()].map(|ends| Some(ends.to_vec()));
        Self { stated, openings, ..Self::default() }
    }

    /// Whether a file with these clues is read with this maze's own ends.
    pub(crate) fn lead_to_ends_of(&self, maze: &Maze) -> bool {
        find(maze, self, &ReadOptions::default()).is_ok_and(|(ends, _)| ends == [maze.starts(), maze.goals()])
    }
}

/// Sets the maze's ends. Gives a remark on what was guessed, or the cause of a failure.
pub(crate) fn choose(
    maze: &mut Maze,
    clues: &Clues,
    options: &ReadOptions,
) -> Result<Option<String>, String> {
    let ([starts, goals], remarks) = find(maze, clues, options)?;
    maze.set_ends(&starts, &goals).map_err(|error| error.to_string())?;
    Ok((!remarks.is_empty()).then(|| remarks.join("; ")))
}

fn find(maze: &Maze, clues: &Clues, options: &ReadOptions) -> Result<([Vec<Pos>; 2], Vec<String>), String> {
    let (layout, flags) = (maze.layout(), options.ends());
    let (mut ends, mut remarks) = ([None, None], Vec::new());
    for which in 0..2 {
        ends[which] = if !flags[which].is_empty() {
            Some(flagged(flags[which], which, clues, layout)?)
        } else if let Some(stated) = &clues.stated[which] {
            Some(stated.clone())
        } else {
            marked(which, clues, options, layout, &mut remarks)?.or_else(|| clues.usual[which].clone())
        };
    }
    if let (None, Some(doubt)) = (&ends[1], clues.doubt) {
        return Err(doubt.into());
    }
    let at_edge = flags.map(|flags| flags.contains(&End::Edge));
    let mut ends = guessed(ends, flags, maze, &clues.openings, &mut remarks);
    for which in (0..2).filter(|&which| at_edge[which]) {
        let mut other = ends[1 - which].clone();
        other.sort_unstable();
        let edge = openings::edge(maze.grid(), &clues.openings);
        // Were both ends every way out, the route would have no steps.
        let most = if which == 0 && at_edge[1] { 1 } else { usize::MAX };
        ends[which].extend(edge.into_iter().filter(|pos| other.binary_search(pos).is_err()).take(most));
    }
    if ends[0].is_empty() {
        return Err("--start edge finds no way in".into());
    }
    Ok((ends, remarks))
}

fn flagged(flags: &[End], which: usize, clues: &Clues, layout: Layout) -> Result<Vec<Pos>, String> {
    let (mut ends, name) = (Vec::new(), NAMES[which]);
    for &flag in flags {
        match flag {
            End::At(pos) if layout.contains(pos) => ends.push(pos),
            End::At(pos) => return Err(format!("--{name} {}", mazekit_grid::Error::Outside(pos, layout))),
            End::Symbol(symbol) => {
                let before = ends.len();
                ends.extend(
                    clues.marks.iter().filter(|mark| Some(mark.0) == plain(symbol)).map(|mark| mark.1),
                );
                if ends.len() == before {
                    let symbol = Symbol::Char(symbol);
                    return Err(format!("--{name} names {symbol}, which is nowhere in the maze"));
                }
            }
            End::Edge => {}
        }
    }
    Ok(ends)
}

/// The places that letters give to one end or, failing letters, an arrow.
fn marked(
    which: usize,
    clues: &Clues,
    options: &ReadOptions,
    layout: Layout,
    remarks: &mut Vec<String>,
) -> Result<Option<Vec<Pos>>, String> {
    let (name, wanted) = (NAMES[which], [Mark::Start, Mark::Goal][which]);
    let is_taken = |symbol| options.ends()[1 - which].contains(&End::Symbol(symbol));
    let marks = clues.marks.iter().filter(|mark| !is_taken(mark.0));
    let letters = marks.clone().filter(|mark| Mark::of(mark.0) == Some(wanted));
    if let Some(&(first, _)) = letters.clone().next() {
        if let Some((second, _)) = letters.clone().find(|mark| mark.0 != first) {
            remarks.push(format!("both `{first}` and `{second}` mark a {name}: --{name} {first} picks one"));
        }
        return Ok(Some(letters.map(|mark| mark.1).collect()));
    }
    // An arrow that points out of the maze is the goal, and any other the start.
    let mut arrows = marks.filter(|&&(symbol, pos)| match Mark::of(symbol) {
        Some(Mark::Arrow(way)) => points_out(layout, pos, way) == (wanted == Mark::Goal),
        _ => false,
    });
    match (arrows.next(), arrows.next()) {
        (Some((_, first)), Some((_, second))) => {
            Err(format!("the arrows at {first} and {second} could each be the {name}: give --{name}"))
        }
        (only, _) => Ok(only.map(|mark| vec![mark.1])),
    }
}

fn points_out(layout: Layout, pos: Pos, way: Move) -> bool {
    layout.neighbour(pos, way).is_none()
}

/// Fills the ends that are still unknown from the openings, if there are just enough, or the corners.
fn guessed(
    known: [Option<Vec<Pos>>; 2],
    flags: [&[End]; 2],
    maze: &Maze,
    openings: &[Opening],
    remarks: &mut Vec<String>,
) -> [Vec<Pos>; 2] {
    let missing = known.iter().filter(|end| end.is_none()).count();
    if missing == 0 {
        return known.map(Option::unwrap_or_default);
    }
    let corners = [Pos::default(), maze.layout().last()];
    let mut taken: Vec<Pos> = known.iter().flatten().flatten().copied().collect();
    taken.sort_unstable();
    let unused =
        openings.iter().filter(|opening| opening.iter().all(|pos| taken.binary_search(pos).is_err()));
    let mut free: Vec<Pos> = unused.map(openings::middle).collect();
    free.sort_unstable();
    // With the other end at any way out, the first way will do for this one.
    let are_enough =
        free.len() == missing || flags.iter().any(|end| end.contains(&End::Edge)) && !free.is_empty();
    let (mut free, mut guesses) = (free.into_iter().filter(|_| are_enough), Vec::new());
    let is_unmarked = (0..2).all(|which| known[which].is_none() || !flags[which].is_empty());
    let is_classic = is_unmarked && openings.is_empty() && maze.grid().as_tiles().is_some();
    let mut which = 0..;
    let ends = known.map(|end| {
        let which = which.next().unwrap_or_default();
        end.unwrap_or_else(|| {
            let (pos, name) = (free.next().unwrap_or(corners[which]), NAMES[which]);
            // Corners that are the way in and out are what anyone expects.
            if pos != corners[which] {
                guesses.push(format!("the {name} is the opening at {pos}"));
            } else if !are_enough && !(is_classic && (missing == 2 || maze.grid().is_floor(pos))) {
                guesses.push(format!("the {name} is the corner {pos}"));
            }
            vec![pos]
        })
    });
    if !guesses.is_empty() {
        remarks.push(format!("with no mark to say otherwise, {}", guesses.join(" and ")));
    } else if missing == 2 && corners.iter().all(|&corner| !maze.grid().is_floor(corner)) {
        remarks.push(BOTH_CORNERS_WALLS.into());
    }
    ends
}

pub(crate) const BOTH_CORNERS_WALLS: &str =
    "both corners are walls: give --start and --goal or, if walls and floor are swapped, --wall";
