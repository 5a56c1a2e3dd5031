//! The choice of a maze's ends. Those that the caller gives come first, then the file's marks, the
//! format's usual ends, the openings in the outer wall, and last the corners.

use mazekit_error::{Message, Setting};
use mazekit_grid::{Layout, Maze, Move, Pos};
use mazekit_level::Spot;

use crate::error::Cause;
use crate::openings::{self, OpeningPlaces};
use crate::settings::{GOAL, LAYERS, START, WALL};
use crate::symbol::{EndMark, Symbol};
use crate::{End, ReadOptions};

/// What a file says about its ends. Each pair is for the start and for the goal.
#[derive(Debug, Default)]
pub(crate) struct EndHints {
    /// Ends that the format states outright.
    pub(crate) stated: [Option<Vec<Pos>>; 2],
    /// Where the letters, arrows and symbols that the caller named as ends stand.
    pub(crate) marks: Vec<(Symbol, Pos)>,
    /// The ends that this format has by convention, such as a micromouse's corner and centre.
    pub(crate) usual: [Option<Vec<Pos>>; 2],
    /// Why the goal cannot be guessed, if nothing gives it.
    pub(crate) doubt: Option<Message>,
    /// The ways through the outer wall.
    pub(crate) openings: Vec<OpeningPlaces>,
    /// The size of one layer, if the maze is a stack of them.
    pub(crate) layer: Option<Layout>,
}

/// The names of the two ends, which are also the names of their settings.
pub(crate) const NAMES: [&str; 2] = ["start", "goal"];

/// The end that a name such as `startPos` or `exit` begins with, 0 for the start and 1 for the goal,
/// and the rest of the name.
pub(crate) fn named_by(name: &[u8]) -> Option<(usize, &[u8])> {
    const STEMS: [&[&str]; 2] = [
        &["start", "begin", "entr", "source", "src", "origin", "起点", "入口"],
        &["goal", "end", "exit", "target", "dest", "dst", "stop", "finish", "终点", "出口"],
    ];
    let begins =
        |stem: &&str| name.get(..stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem.as_bytes()));
    (0..2)
        .find_map(|which| STEMS[which].iter().copied().find(begins).map(|stem| (which, &name[stem.len()..])))
}

impl EndHints {
    /// The hints that repeat the ends and the gaps that a maze already has.
    pub(crate) fn of(maze: &Maze) -> Self {
        let openings = maze.gaps().into_iter().flatten().map(|(cell, _)| vec![cell]).collect();
        let stated = [maze.starts(), maze.goals()].map(|ends| Some(ends.to_vec()));
        Self { stated, openings, ..Self::default() }
    }

    /// Notes that the maze is a stack of so many layers. Those have no one outer wall with openings in it.
    pub(crate) fn set_layers(&mut self, layers: Option<usize>, stacked: &Maze) {
        let layout = stacked.layout();
        self.layer = layers.and_then(|layers| Layout::square(layout.rows() / layers, layout.cols()).ok());
        self.openings.retain(|_| self.layer.is_none());
    }

    fn spot(&self, pos: Pos) -> Spot {
        self.layer
            .map_or(pos.into(), |layer| Spot::new(pos.row / layer.rows(), pos.row % layer.rows(), pos.col))
    }

    /// A position of the maze as the user would write it.
    fn name(&self, pos: Pos) -> String {
        self.layer.map_or(pos.to_string(), |_| self.spot(pos).to_string())
    }

    /// Whether a file with these hints is read with this maze's own ends.
    pub(crate) fn lead_to_ends_of(&self, maze: &Maze) -> bool {
        choose(maze, self, &ReadOptions::default())
            .is_ok_and(|found| found.ends == [maze.starts(), maze.goals()])
    }
}

/// The ends that were chosen for a maze.
pub(crate) struct ChosenEnds {
    pub(crate) ends: [Vec<Pos>; 2],
    /// Each end that neither the caller nor the file gave.
    pub(crate) guessed: [Option<Pos>; 2],
    /// What the user should know of those guesses.
    pub(crate) remark: Option<Message>,
}

pub(crate) fn choose(maze: &Maze, hints: &EndHints, options: &ReadOptions) -> Result<ChosenEnds, Cause> {
    let (layout, given) = (maze.layout(), options.ends());
    let mut ends = [None, None];
    for which in 0..2 {
        ends[which] = if !given[which].is_empty() {
            Some(given_places(given[which], which, hints, layout)?)
        } else if let Some(stated) = &hints.stated[which] {
            Some(stated.clone())
        } else {
            marked(which, hints, options, layout)?.or_else(|| hints.usual[which].clone())
        };
    }
    if let (None, Some(doubt)) = (&ends[1], &hints.doubt) {
        return Err(Cause::ambiguous(doubt.clone()));
    }
    let at_edge = given.map(|ends| ends.contains(&End::Edge));
    let is_guessed = ends.each_ref().map(Option::is_none);
    let (mut ends, remark) = guessed(ends, given, maze, hints);
    let guessed = [0, 1].map(|which| is_guessed[which].then(|| ends[which][0]));
    for which in (0..2).filter(|&which| at_edge[which]) {
        let mut other = ends[1 - which].clone();
        other.sort_unstable();
        let edge = match hints.layer {
            Some(layer) => openings::edge_of_layers(maze.grid(), layer),
            None => openings::edge(maze.grid(), &hints.openings),
        };
        // If both ends took every way out, the route would have no steps, so the start takes only one.
        let most = if which == 0 && at_edge[1] { 1 } else { usize::MAX };
        ends[which].extend(edge.into_iter().filter(|pos| other.binary_search(pos).is_err()).take(most));
    }
    if ends[0].is_empty() {
        return Err(Cause::bad_setting(Message::from(START.set_to("edge")) + " finds no way in"));
    }
    Ok(ChosenEnds { ends, guessed, remark })
}

/// The places of the positions and symbols that the caller gave for one end. [`End::Edge`] is left
/// for later, since it depends on the other end.
fn given_places(given: &[End], which: usize, hints: &EndHints, layout: Layout) -> Result<Vec<Pos>, Cause> {
    let (mut ends, name) = (Vec::new(), NAMES[which]);
    for &end in given {
        match (end, end.symbol()) {
            (End::InLayer(spot), _) => {
                ends.push(stacked(spot, hints, layout).map_err(|rest| {
                    Cause::bad_setting(Message::from(Setting::new(name).set_to(spot)) + rest)
                })?)
            }
            (End::At(pos), _) if hints.layer.is_some_and(|layer| layer != layout) => {
                let rest = " has no layer: a position here is LAYER,ROW,COL";
                return Err(Cause::bad_setting(Message::from(Setting::new(name).set_to(pos)) + rest));
            }
            (End::At(pos), _) if layout.contains(pos) => ends.push(pos),
            (End::At(pos), _) => {
                // The grid's sentence begins with the position, which here is the setting's value.
                let sentence = mazekit_grid::Error::Outside(pos, layout).to_string();
                let rest = sentence.trim_start_matches(&pos.to_string());
                return Err(Cause::bad_setting(Message::from(Setting::new(name).set_to(pos)) + rest));
            }
            (_, Some(symbol)) => {
                let before = ends.len();
                ends.extend(hints.marks.iter().filter(|mark| mark.0 == symbol).map(|mark| mark.1));
                if ends.len() == before {
                    let rest = format!(" names {symbol}, which is nowhere in the maze");
                    return Err(Cause::bad_setting(Message::from(Setting::new(name)) + rest));
                }
            }
            _ => {}
        }
    }
    Ok(ends)
}

/// Where a spot is in a stack of layers, or the rest of a sentence that says why it is not.
fn stacked(spot: Spot, hints: &EndHints, layout: Layout) -> Result<Pos, Message> {
    let layer =
        hints.layer.ok_or_else(|| Message::from(" has a layer, but the maze has none without ") + LAYERS)?;
    match layer.contains(spot.pos()) && spot.layer < layout.rows() / layer.rows() {
        true => Ok(Pos::new(spot.layer * layer.rows() + spot.row, spot.col)),
        false => {
            Err(format!(" is outside the maze, which runs from (0,0,0) to {}", hints.name(layout.last()))
                .into())
        }
    }
}

/// The places that letters give to one end or, failing letters, an arrow.
fn marked(
    which: usize,
    hints: &EndHints,
    options: &ReadOptions,
    layout: Layout,
) -> Result<Option<Vec<Pos>>, Cause> {
    let (name, wanted) = (NAMES[which], [EndMark::Start, EndMark::Goal][which]);
    let is_taken = |symbol| options.ends()[1 - which].iter().any(|end| end.symbol() == Some(symbol));
    let marks = hints.marks.iter().filter(|mark| !is_taken(mark.0));
    let letters = marks.clone().filter(|mark| EndMark::of(mark.0) == Some(wanted));
    if letters.clone().next().is_some() {
        // We draw a cell that is both ends as `S G`, even where the other goals are `E`.
        let is_beside_start =
            |pair: &[(Symbol, Pos)]| matches!(pair, [(Symbol::Char('S'), a), (_, b)] if a == b);
        let has_both = hints.marks.windows(2).any(is_beside_start);
        let mut symbols =
            letters.clone().map(|mark| mark.0).filter(|&symbol| !has_both || symbol != 'G'.into());
        if let Some(first) = symbols.next()
            && let Some(second) = symbols.find(|&symbol| symbol != first)
        {
            let doubt =
                Message::from(format!("both {first} and {second} could mark the {name}: name it with "));
            return Err(Cause::ambiguous(
                doubt + Setting::new(name) + " and, if the other is a wall, that with " + WALL,
            ));
        }
        return Ok(Some(letters.map(|mark| mark.1).collect()));
    }
    // An arrow that points out of the maze is the goal, and any other the start.
    let mut arrows = marks.filter(|&&(symbol, pos)| match EndMark::of(symbol) {
        Some(EndMark::Arrow(way)) => {
            points_out(hints.layer.unwrap_or(layout), hints.spot(pos).pos(), way) == (wanted == EndMark::Goal)
        }
        _ => false,
    });
    match (arrows.next(), arrows.next()) {
        (Some(&(_, first)), Some(&(_, second))) => {
            let [first, second] = [first, second].map(|pos| hints.name(pos));
            let doubt = format!("the arrows at {first} and {second} could each be the {name}");
            Err(Cause::ambiguous(Message::from(doubt) + ": give " + Setting::new(name)))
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
    given: [&[End]; 2],
    maze: &Maze,
    hints: &EndHints,
) -> ([Vec<Pos>; 2], Option<Message>) {
    let openings = &hints.openings;
    let missing = known.iter().filter(|end| end.is_none()).count();
    if missing == 0 {
        return (known.map(Option::unwrap_or_default), None);
    }
    let corners = [Pos::default(), maze.layout().last()];
    let mut taken: Vec<Pos> = known.iter().flatten().flatten().copied().collect();
    taken.sort_unstable();
    let unused =
        openings.iter().filter(|opening| opening.iter().all(|pos| taken.binary_search(pos).is_err()));
    let mut free: Vec<Pos> = unused.map(openings::middle).collect();
    free.sort_unstable();
    // Openings are used only if there is exactly one for each missing end. But if the other end is any
    // way out, the first opening will do for this one.
    let are_enough =
        free.len() == missing || given.iter().any(|end| end.contains(&End::Edge)) && !free.is_empty();
    let (mut free, mut guesses) = (free.into_iter().filter(|_| are_enough), Vec::new());
    let is_unmarked = (0..2).all(|which| known[which].is_none() || !given[which].is_empty());
    // A plain grid of tiles with no marks or openings is expected to run from corner to corner.
    let is_classic = is_unmarked && openings.is_empty() && maze.grid().as_tiles().is_some();
    let mut which = 0..;
    let ends = known.map(|end| {
        let which = which.next().unwrap_or_default();
        end.unwrap_or_else(|| {
            let (pos, name) = (free.next().unwrap_or(corners[which]), NAMES[which]);
            // A guess is mentioned only if it could surprise. An opening in the usual corner cannot.
            if pos != corners[which] {
                guesses.push(format!("the {name} is the opening at {pos}"));
            } else if !are_enough && !(is_classic && (missing == 2 || maze.grid().is_floor(pos))) {
                guesses.push(format!("the {name} is the corner {}", hints.name(pos)));
            }
            vec![pos]
        })
    });
    let are_walls = missing == 2 && corners.iter().all(|&corner| !maze.grid().is_floor(corner));
    let remark = match guesses.is_empty() {
        false => Some(format!("with no mark to say otherwise, {}", guesses.join(" and ")).into()),
        true => are_walls.then(both_corners_are_walls),
    };
    (ends, remark)
}

/// The note for a maze that has no route from corner to corner because both corners are walls.
#[cold]
pub(crate) fn both_corners_are_walls() -> Message {
    Message::from("both corners are walls: give ")
        + START
        + " and "
        + GOAL
        + " or, if walls and floor are swapped, "
        + WALL
}
