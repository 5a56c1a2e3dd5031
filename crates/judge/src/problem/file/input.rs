//! The `[input]` table.

use serde::Deserialize;
use toml::Spanned;

use super::{Mistake, RulesTable, ensure, malformed, origin};
use crate::problem::{CaseFraming, EndsRule, InputRules, SizeLine, Spacing, Target, TerrainSymbols};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct InputTable {
    #[serde(default)]
    cases: CaseFraming,
    size: Spanned<SizeLine>,
    tiles: Spanned<Spacing>,
    wall: Option<Spanned<String>>,
    floor: Option<Spanned<String>>,
    ends: Spanned<EndsKind>,
    start: Option<Spanned<String>>,
    goal: Option<Spanned<String>>,
    origin: Option<Spanned<i64>>,
    exit: Option<Spanned<Target>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum EndsKind {
    Corners,
    Marks,
    Header,
    SizeLine,
    Footer,
}

/// The symbols that stand for something so far.
struct TakenSymbols(Vec<String>);

impl TakenSymbols {
    fn take<T>(&mut self, symbol: &str, may_be_negative: bool, place: &Spanned<T>) -> Result<(), Mistake> {
        let is_number = may_be_negative && matches!(symbol.as_bytes(), [b'-', b'1'..=b'9']);
        let is_character = matches!(symbol.as_bytes(), [b'!'..=b'~']);
        ensure(
            is_number || is_character,
            place,
            "a symbol is one visible ASCII character; a spaced wall or floor may also be -1 to -9",
        )?;
        ensure(symbol != ",", place, "a comma parts tiles, and cannot be one")?;
        ensure(
            !self.0.iter().any(|taken| taken == symbol),
            place,
            format!("`{symbol}` already stands for something else"),
        )?;
        self.0.push(symbol.into());
        Ok(())
    }
}

impl InputTable {
    /// With `needs_map`, the answer comes from the distance map, and there is no goal.
    pub(super) fn checked(
        &self,
        needs_map: bool,
        rules: &Spanned<RulesTable>,
    ) -> Result<InputRules, Mistake> {
        let (size, spacing, kind) = (*self.size.get_ref(), *self.tiles.get_ref(), *self.ends.get_ref());
        let terrain = rules.get_ref().terrain().map_err(|cause| malformed(rules.span().start, cause))?;
        let target = match &self.exit {
            Some(exit) => ensure(!needs_map, exit, "an answer from the distances has no exit")
                .map(|()| *exit.get_ref())?,
            None if needs_map => Target::Everywhere,
            None => Target::Goal,
        };
        self.check_symbols(&terrain, rules)?;
        let ends = self.ends_rule(target == Target::Goal)?;

        let is_framed = size.has_line() || self.cases == CaseFraming::UntilEnd;
        ensure(is_framed, &self.size, "without a size line, `cases` must be \"until-end\"")?;
        ensure(
            size != SizeLine::Any || ends == EndsRule::Corners,
            &self.ends,
            "`size = \"any\"` needs \"corners\"",
        )?;
        let is_plain = terrain == TerrainSymbols::default();
        ensure(
            size != SizeLine::Any || is_plain && target == Target::Goal,
            &self.size,
            "`size = \"any\"` needs a plain maze with a goal",
        )?;
        let needs_size = spacing == Spacing::None || matches!(kind, EndsKind::SizeLine | EndsKind::Footer);
        ensure(size.has_line() || !needs_size, &self.size, "these tiles and ends need a size line")?;
        let has_flat_ends = matches!(ends, EndsRule::Header { .. } | EndsRule::Footer { .. });
        ensure(
            size != SizeLine::Layers || !has_flat_ends,
            &self.ends,
            "ends among layers are \"corners\" or \"marks\"",
        )?;
        let is_bare = is_plain && kind != EndsKind::Marks && size != SizeLine::Layers;
        ensure(
            spacing != Spacing::None || is_bare,
            &self.tiles,
            "with no tiles there can be no marks, costs, items or layers",
        )?;
        ensure(
            terrain.weights.is_none() || kind != EndsKind::Marks,
            &self.ends,
            "`weighted` tiles are numbers, and cannot be marks",
        )?;
        let fits = terrain.weights.is_none_or(|[_, most]| most <= 9 || spacing == Spacing::Spaced);
        ensure(fits, &self.tiles, "costs over 9 must be \"spaced\"")?;

        let [wall, floor] =
            [&self.wall, &self.floor].map(|symbol| symbol.as_ref().map(|it| it.get_ref().clone()));
        let are_ends_beside_size = kind == EndsKind::SizeLine;
        Ok(InputRules {
            framing: self.cases,
            size,
            spacing,
            wall,
            floor,
            ends,
            are_ends_beside_size,
            target,
            terrain,
        })
    }

    fn check_symbols(&self, terrain: &TerrainSymbols, rules: &Spanned<RulesTable>) -> Result<(), Mistake> {
        let spacing = *self.tiles.get_ref();
        match (spacing, terrain.weights, &self.wall, &self.floor) {
            (Spacing::None, _, Some(symbol), _) | (Spacing::None, _, _, Some(symbol)) => {
                ensure(false, symbol, "there are no tiles to have this symbol")?
            }
            (_, Some(_), _, Some(floor)) => ensure(false, floor, "every number is floor under `weighted`")?,
            (Spacing::None, ..) | (_, Some(_), ..) | (_, _, Some(_), Some(_)) => {}
            _ => ensure(false, &self.tiles, "name the tiles' symbols with `wall` and `floor`")?,
        }
        let digits = terrain.weights.into_iter().flat_map(|[least, most]| least..=most.min(9));
        let mut taken = TakenSymbols(digits.map(|digit| digit.to_string()).collect());
        for symbol in self.wall.iter().chain(&self.floor) {
            taken.take(symbol.get_ref(), spacing == Spacing::Spaced, symbol)?;
        }
        self.start.iter().chain(&self.goal).try_for_each(|mark| taken.take(mark.get_ref(), false, mark))?;
        terrain.symbols().try_for_each(|symbol| {
            ensure(symbol != ';', rules, "`;` cannot have a rule")?;
            taken.take(&symbol.to_string(), false, rules)
        })
    }

    fn ends_rule(&self, has_goal: bool) -> Result<EndsRule, Mistake> {
        let kind = *self.ends.get_ref();
        for mark in self.start.iter().chain(&self.goal) {
            ensure(kind == EndsKind::Marks, mark, "`start` and `goal` go with `ends = \"marks\"`")?;
        }
        self.goal
            .iter()
            .try_for_each(|goal| ensure(has_goal, goal, "this problem's exit or answer leaves it no goal"))?;
        let has_numbers = !matches!(kind, EndsKind::Corners | EndsKind::Marks);
        self.origin.iter().try_for_each(|origin| {
            ensure(has_numbers, origin, "`origin` goes with ends that are given as numbers")
        })?;
        let origin = origin(self.origin.as_ref())?;
        let [start, goal] =
            [&self.start, &self.goal].map(|mark| mark.as_ref().map(|mark| mark.get_ref().as_bytes()[0]));
        Ok(match (kind, start) {
            (EndsKind::Corners, _) => EndsRule::Corners,
            (EndsKind::Header | EndsKind::SizeLine, _) => EndsRule::Header { origin },
            (EndsKind::Footer, _) => EndsRule::Footer { origin },
            (EndsKind::Marks, Some(start)) if goal.is_some() == has_goal => EndsRule::Marks { start, goal },
            _ => return Err(malformed(self.ends.span().start, "name the marks with `start` and `goal`")),
        })
    }
}
