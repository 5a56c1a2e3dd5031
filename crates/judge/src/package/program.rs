//! The C++ programs of a package. Each is one file: the problem as constants, then code that suits any problem.

use std::fmt::Write;

use mazekit_grid::{Maze, TileGrid};
use mazekit_level::{Corners, Level};

use crate::Problem;
use crate::problem::{
    Accept, AllowedRange, AnswerField, CaseFraming, EndsRule, Routes, SizeLine, Spacing, Target, Template,
    TemplatePart,
};

pub(super) const SOLUTION: &str = include_str!("../../cpp/solution.cc");
pub(super) const VALIDATOR: &str = include_str!("../../cpp/validator.cc");
pub(super) const KATTIS_CHECKER: &str =
    concat!(include_str!("../../cpp/checker.cc"), include_str!("../../cpp/checker-kattis.cc"));
pub(super) const HYDRO_CHECKER: &str =
    concat!(include_str!("../../cpp/checker.cc"), include_str!("../../cpp/checker-hydro.cc"));

/// The whole source of the program that ends in one of the texts above.
pub(super) fn source(problem: &Problem, last_part: &str) -> String {
    let mut constants = Constants(include_str!("../../cpp/head.cc").into());
    constants.of_input(problem);
    constants.of_limits(problem);
    constants.of_rules(problem);
    constants.of_output(problem);
    [&constants.0, include_str!("../../cpp/input.cc"), include_str!("../../cpp/search.cc"), last_part]
        .concat()
}

struct Constants(String);

impl Constants {
    fn add<T: ToString>(&mut self, kind: &str, values: impl IntoIterator<Item = (&'static str, T)>) {
        values
            .into_iter()
            .for_each(|(name, value)| _ = writeln!(self.0, "const {kind} {name} = {};", value.to_string()));
    }

    fn add_texts<const N: usize>(&mut self, values: [(&'static str, &str); N]) {
        self.add("string", values.map(|(name, text)| (name, literal(text))));
    }

    fn of_input(&mut self, Problem { input, .. }: &Problem) {
        let size = match input.size {
            SizeLine::RowsCols => "rc",
            SizeLine::ColsRows => "cr",
            SizeLine::Layers => "lrc",
            SizeLine::Side => "s",
            SizeLine::None | SizeLine::Any => "",
        };
        let (ends, origin) = match input.ends {
            EndsRule::Corners => ("corners", 0),
            EndsRule::Marks { .. } => ("marks", 0),
            EndsRule::Header { origin } if input.are_ends_beside_size => ("size-line", origin),
            EndsRule::Header { origin } => ("header", origin),
            EndsRule::Footer { origin } => ("footer", origin),
        };
        let [start, goal] = input.ends.marks().map(|mark| String::from_iter(mark.map(char::from)));
        let [wall, floor] = [&input.wall, &input.floor].map(|symbol| symbol.as_deref().unwrap_or_default());
        self.add_texts([("SIZE_LINE", size), ("LAST_LINE", &input.closing()), ("ENDS", ends)]);
        self.add_texts([("WALL", wall), ("FLOOR", floor), ("START", &start), ("GOAL", &goal)]);
        self.add("int", [("INPUT_ORIGIN", origin)]);
        self.add(
            "bool",
            [
                ("IS_COUNTED", input.framing == CaseFraming::Counted),
                ("HAS_TILES", input.spacing != Spacing::None),
                ("IS_SPACED", input.spacing == Spacing::Spaced),
                ("HAS_GOAL", input.target == Target::Goal),
                ("ENDS_ON_RIM", input.target.is_exit()),
            ],
        );
    }

    fn of_limits(&mut self, problem: &Problem) {
        let (limits, promises) = (problem.limits, problem.promises);
        let bounded = |number: usize| (number as u64).min(i64::MAX as u64);
        let [least, most] = problem.input.terrain.weights.unwrap_or_default().map(|cost| cost as usize);
        let ranges = [
            ("CASES", limits.cases),
            ("LAYERS", limits.layers),
            ("ROWS", limits.rows),
            ("COLS", limits.cols),
            ("STARTS", limits.starts),
            ("GOALS", limits.goals),
            ("WEIGHTS", AllowedRange { least, most }),
        ];
        self.add(
            "Range",
            ranges.map(|(name, range)| {
                (name, format!("{{{}, {}}}", bounded(range.least), bounded(range.most)))
            }),
        );
        self.add("Number", [("MOST_TILES", bounded(limits.tiles))]);
        self.add(
            "bool",
            [
                ("ROUTE_EXISTS", promises.route >= Routes::Exists),
                ("ONE_SHORTEST", promises.route >= Routes::OneShortest),
                ("ONLY_ONE", promises.route == Routes::OnlyOne),
                ("OPEN_ENDS", problem.needs_open_ends()),
                ("DISTINCT_ENDS", promises.distinct_ends),
                ("FREE_ENDS", promises.free_ends),
                ("WALLED", promises.walled),
                ("GOAL_IN_WALL", promises.goal_in_wall),
            ],
        );
    }

    fn of_rules(&mut self, problem: &Problem) {
        let (rules, terrain) = (problem.rules, &problem.input.terrain);
        let two_layers =
            TileGrid::open(2, 1).ok().and_then(|tiles| Level::with_layers(Maze::new(tiles), 2).ok());
        let moves = rules
            .moves_in(&two_layers.filter(|_| problem.input.size == SizeLine::Layers).unwrap_or_default());
        let entries = moves.iter().map(|step| {
            let [layers, rows, cols] = step.offset().unwrap_or_default();
            format!("{{'{}', {layers}, {rows}, {cols}}}", step.letter())
        });
        self.add("vector<Move>", [("MOVES", list(entries))]);
        let costs = terrain.costs.iter().map(|&(symbol, cost)| format!("{{{}, {cost}}}", symbol as u8));
        self.add("map<char, Number>", [("COSTS", list(costs))]);
        let [keys, portals] = [&terrain.keys, &terrain.portals].map(String::from_iter);
        self.add_texts([("KEYS", &keys), ("PORTALS", &portals), ("FIRE", &String::from_iter(terrain.fire))]);
        let open_corners =
            [Corners::Any, Corners::One].iter().position(|&rule| rule == rules.corner_rule()).unwrap_or(2);
        let facing = moves.iter().position(|&step| Some(step) == rules.facing).map_or(0, |nth| nth + 1);
        self.add(
            "int",
            [("BREAKS", rules.breaks as usize), ("OPEN_CORNERS", open_corners), ("FACING", facing)],
        );
        self.add("Number", [("TURN_COST", rules.turn_cost.unwrap_or_default())]);
        self.add(
            "bool",
            [
                ("IS_WEIGHTED", terrain.weights.is_some()),
                ("SLIDES", rules.slide),
                ("HAS_TURNS", rules.turn_cost.is_some()),
            ],
        );
    }

    fn of_output(&mut self, Problem { input, output, .. }: &Problem) {
        let no_route = output.no_route.clone().unwrap_or(Template(Vec::new()));
        self.add("vector<Piece>", [("ANSWER", pieces(&output.answer)), ("NO_ROUTE", pieces(&no_route))]);
        self.add(
            "array<bool, 2>",
            [("ENDS_LINE", list([&no_route, &output.answer].map(|it| it.ends_line().to_string())))],
        );
        self.add("vector<string>", [("POSITION", list(output.position.texts().map(literal)))]);
        self.add_texts([("SEPARATOR", &output.separator)]);
        self.add("size_t", [("TABLE_WIDTH", output.width)]);
        self.add(
            "Number",
            [
                ("OUTPUT_ORIGIN", output.origin as i64),
                ("EXTRA_STEPS", output.extra_steps as i64),
                ("TABLE_WALL", output.wall),
                ("TABLE_UNREACHED", output.unreached),
            ],
        );
        self.add(
            "bool",
            [
                ("NEEDS_MAP", input.target == Target::Everywhere),
                ("NEEDS_ALL_FLOOR", output.answer.has_any(&[AnswerField::Farthest])),
                ("START_COSTS", output.pays_for_start),
                ("IS_CANONICAL", output.accept == Accept::Canonical),
                ("TAKES_ANY_ROUTE", output.accept == Accept::AnyRoute),
            ],
        );
    }
}

fn pieces(template: &Template<AnswerField>) -> String {
    list(template.0.iter().map(|piece| match piece {
        TemplatePart::Text(text) => format!("{{false, {}}}", literal(text)),
        TemplatePart::Field(field) => format!("{{true, {}}}", literal(field.name())),
    }))
}

fn list(entries: impl IntoIterator<Item = String>) -> String {
    format!("{{{}}}", Vec::from_iter(entries).join(", "))
}

/// A string literal in ASCII. Its octal escapes have all three digits, so none can run into what follows.
fn literal(text: &str) -> String {
    let escaped = text.bytes().map(|byte| match byte {
        b'\n' => "\\n".into(),
        b' '..=b'~' if !b"\"\\?".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"{}\"", String::from_iter(escaped))
}
