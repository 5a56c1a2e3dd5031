//! A plain statement of a problem, in English, for its setter to dress up.

use mazekit_level::{Corners, Moves};

use crate::Problem;
use crate::problem::{
    Accept, AllowedRange, AnswerField, CaseFraming, EndsRule, Routes, SizeLine, Spacing, Target, Template,
    TemplatePart,
};

/// How a statement is marked up. All text from a problem's file passes through `code`.
#[derive(Clone, Copy)]
pub(super) struct Markup {
    pub(super) code: fn(&str) -> String,
    pub(super) heading: fn(&str) -> String,
}

struct Paragraphs {
    markup: Markup,
    text: String,
}

pub(super) fn statement(problem: &Problem, markup: Markup) -> String {
    let mut text = Paragraphs { markup, text: String::new() };
    text.rules(problem);
    text.text += &format!("\n{}\n\n", (markup.heading)("Input"));
    text.layout(problem);
    text.text += "\n";
    text.promises(problem);
    text.text += &format!("\n{}\n\n", (markup.heading)("Output"));
    text.output(problem);
    text.text
}

impl Paragraphs {
    fn say(&mut self, applies: bool, sentence: impl AsRef<str>) {
        self.text.extend([sentence.as_ref(), "\n"].into_iter().filter(|_| applies));
    }

    fn code(&self, text: impl ToString) -> String {
        (self.markup.code)(&text.to_string())
    }

    fn rules(&mut self, Problem { input, rules, output, limits, .. }: &Problem) {
        let [start, goal] = [("start", limits.starts), ("goal", limits.goals)]
            .map(|(end, count)| format!("{} {end}", if count.most > 1 { "any" } else { "the" }));
        self.say(true, match input.target {
            Target::Goal => format!("Find the way through a maze of square tiles, from {start} to {goal}."),
            Target::Border => format!("Find the way through a maze of square tiles, from {start} to any tile on its border."),
            Target::Outside => format!("Find the way from {start} out of a maze of square tiles. Leaving a border tile takes one step."),
            Target::Everywhere => format!("Find how far each tile of a maze is from {start}."),
        });
        self.say(true, match (rules.moves, rules.corner_rule()) {
            (Moves::Sides, _) => "A step goes one tile up, down, left or right.",
            (Moves::Knight, _) => "A step is a knight's move.",
            (_, Corners::Clear) => "A step goes to any of the eight tiles around. A diagonal needs both tiles beside it to be floor.",
            (_, Corners::One) => "A step goes to any of the eight tiles around. A diagonal needs a tile beside it to be floor.",
            _ => "A step goes to any of the eight tiles around.",
        });
        self.say(
            input.size == SizeLine::Layers,
            "It may also go to the same place in the layer before or after.",
        );
        self.say(input.wall.is_some() && rules.breaks == 0, "A wall cannot be entered.");
        self.say(rules.breaks > 0, format!("At most {} of a route's steps may enter a wall.", rules.breaks));
        self.say(rules.slide, "A move runs on until something stops it, and costs the tiles passed. The goal counts only where a move stops.");
        let terrain = &input.terrain;
        self.say(terrain.weights.is_some(), "Entering a tile costs the number on it.");
        for &(symbol, cost) in &terrain.costs {
            self.say(true, format!("Entering {} costs {cost}.", self.code(symbol)));
        }
        self.say(
            terrain.weights.is_none() && output.answer.has_any(&[AnswerField::Cost]),
            "Entering plain floor costs 1.",
        );
        self.say(output.pays_for_start, "The start's own cost is paid too.");
        self.say(
            rules.turn_cost.is_some(),
            format!("Each quarter turn costs {}.", rules.turn_cost.unwrap_or_default()),
        );
        let facing = rules.facing.map_or("The first move turns for free.".into(), |way| {
            format!("You begin facing {}.", self.code(way.letter()))
        });
        self.say(rules.turn_cost.is_some(), facing);
        let [keys, portals, fire] = [&terrain.keys[..], &terrain.portals, terrain.fire.as_slice()]
            .map(|it| self.code(String::from_iter(it)));
        self.say(!terrain.keys.is_empty(), format!("Each of {keys} is a key, taken for good when stepped on. Its capital is a door that needs it."));
        self.say(!terrain.portals.is_empty(), format!("Each of {portals} is a portal, which stands twice or not at all. Entering one puts you on the other at once, with no choice."));
        self.say(terrain.fire.is_some(), format!("Each {fire} is a danger that spreads to the floor beside it once a step. A tile can be entered only strictly before the danger reaches it."));
    }

    fn layout(&mut self, Problem { input, limits, .. }: &Problem) {
        let has_cases = limits.cases.most > 1 && input.size.has_line();
        match input.framing {
            CaseFraming::Counted => self.say(true, "The first line has the number of cases."),
            CaseFraming::UntilZeros => self.say(
                true,
                format!("Cases follow one another up to a line {}.", self.code(input.closing().trim_end())),
            ),
            CaseFraming::UntilEnd => {
                self.say(has_cases, "Cases follow one another up to the end of the input.")
            }
        }
        let size = match input.size {
            SizeLine::RowsCols => "the numbers of rows and of columns",
            SizeLine::ColsRows => "the numbers of columns and of rows",
            SizeLine::Layers => "the numbers of layers, of rows and of columns",
            _ => "the side of the square maze",
        };
        self.say(
            input.size.has_line(),
            format!(
                "{} begins with a line that has {size}.",
                if has_cases { "Each case" } else { "The maze" }
            ),
        );
        let ends = |origin| {
            format!(
                "the row and column of the start{}, counted from {origin}",
                if input.target == Target::Goal { " and then those of the goal" } else { "" }
            )
        };
        if let EndsRule::Header { origin } = input.ends {
            self.say(
                true,
                format!(
                    "{} {}.",
                    if input.are_ends_beside_size { "The same line then has" } else { "Next come" },
                    ends(origin)
                ),
            );
        }
        self.say(
            true,
            match input.spacing {
                Spacing::None => "Every tile is floor.",
                Spacing::Spaced => "Each row of tiles is a line, with a space between two tiles.",
                Spacing::Packed => "Each row of tiles is a line, with one character for a tile.",
            },
        );
        self.say(input.size == SizeLine::Layers, "An empty line follows each layer.");
        let [start, goal] = input.ends.marks().map(|mark| mark.map(|mark| char::from(mark).to_string()));
        for (name, symbol) in
            [("A wall", &input.wall), ("Floor", &input.floor), ("A start", &start), ("A goal", &goal)]
        {
            symbol.iter().for_each(|symbol| self.say(true, format!("{name} is {}.", self.code(symbol))));
        }
        match input.ends {
            EndsRule::Footer { origin } => {
                self.say(true, format!("The line after the tiles has {}.", ends(origin)))
            }
            EndsRule::Corners if input.target == Target::Goal => {
                self.say(true, "The start is the first tile, at the top left, and the goal is the last.")
            }
            EndsRule::Corners => self.say(true, "The start is the first tile, at the top left."),
            _ => {}
        }
    }

    fn promises(&mut self, problem: &Problem) {
        let (limits, promises) = (problem.limits, problem.promises);
        let counts = [
            ("cases", limits.cases),
            ("layers", limits.layers),
            ("starts", limits.starts),
            ("goals", limits.goals),
        ];
        let counts = counts.into_iter().filter(|count| count.1 != AllowedRange::ONE);
        for (name, count) in [("rows", limits.rows), ("columns", limits.cols)].into_iter().chain(counts) {
            self.say(
                count != AllowedRange::ANY,
                format!("The {name} number {}.", count.to_string().trim_start_matches("only ")),
            );
        }
        self.say(limits.tiles < usize::MAX, format!("The input has at most {} tiles in all.", limits.tiles));
        problem
            .input
            .terrain
            .weights
            .iter()
            .for_each(|[least, most]| self.say(true, format!("A cost is from {least} to {most}.")));
        self.say(promises.open_ends, "No end is in a wall.");
        self.say(problem.input.wall.is_some() && !problem.needs_open_ends(), "An end may be in a wall.");
        self.say(promises.distinct_ends, "The start is not the goal.");
        self.say(promises.free_ends, "The start and the goal cost 0.");
        self.say(
            promises.walled,
            format!(
                "The border is all wall{}.",
                if promises.goal_in_wall { ", but for the goal" } else { "" }
            ),
        );
        self.say(promises.route == Routes::Exists, "There is always a route.");
        self.say(promises.route == Routes::OneShortest, "There is exactly one shortest route.");
        self.say(promises.route == Routes::OnlyOne, "There is exactly one route that enters no tile twice.");
    }

    fn output(&mut self, Problem { input, output, promises, .. }: &Problem) {
        let lines = |template: &Template<AnswerField>| {
            let text = String::from_iter(template.0.iter().map(|piece| match piece {
                TemplatePart::Text(text) => text,
                TemplatePart::Field(field) => field.name(),
            }));
            Vec::from_iter(text.lines().filter(|line| !line.is_empty()).map(self.markup.code))
                .join(", then on a new line ")
        };
        let (answer, no_route) = (lines(&output.answer), output.no_route.as_ref().map(lines));
        self.say(true, format!("For each maze, print {answer}."));
        let route = if output.accept == Accept::AnyRoute { "the route" } else { "a shortest route" };
        let [before, between, after] = output.position.texts();
        let position = self.code(format!("{before}ROW{between}COLUMN{after}"));
        let parted = if output.separator == "\n" {
            "one a line".into()
        } else {
            format!("parted by {}", self.code(output.separator.escape_debug()))
        };
        let meanings = [
            (AnswerField::Steps, format!("the number of steps of {route}")),
            (AnswerField::Tiles, format!("the number of tiles on {route}, with both its ends")),
            (AnswerField::Moves, format!("the steps of {route}, as the letters U, D, L and R")),
            (
                AnswerField::Path,
                format!("the tiles of {route}, {parted}, each as {position} counted from {}", output.origin),
            ),
            (AnswerField::Cost, "the least cost of a route".into()),
            (AnswerField::Case, "the number of the case, from 1".into()),
            (AnswerField::Farthest, "the greatest distance of a tile from its nearest start".into()),
            (
                AnswerField::Distances,
                format!(
                    "a table of the distances, a row a line, with {} for a tile out of reach",
                    output.unreached
                ),
            ),
        ];
        for (field, meaning) in meanings {
            self.say(
                output.answer.has_any(&[field]),
                format!("{} stands for {meaning}.", self.code(field.name())),
            );
        }
        self.say(
            output.answer.has_any(&[AnswerField::Distances]) && input.wall.is_some(),
            format!("A wall has {} in it.", output.wall),
        );
        let has_choice = output.answer.has_any(&[AnswerField::Moves, AnswerField::Path])
            && promises.route < Routes::OneShortest;
        self.say(
            has_choice,
            match output.accept {
                Accept::AnyShortest => "Any shortest route is accepted.".into(),
                Accept::AnyRoute => {
                    "Any route is accepted that has no more steps than the maze has tiles.".into()
                }
                Accept::Canonical => format!(
                    "Of several shortest routes, print the one whose steps come first in the order {}.",
                    output.order
                ),
            },
        );
        let lack = if input.target == Target::Everywhere {
            "some floor cannot be reached"
        } else {
            "there is no route"
        };
        no_route.iter().for_each(|words| self.say(true, format!("If {lack}, print {words} instead.")));
    }
}
