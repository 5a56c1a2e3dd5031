//! What a floor symbol can stand for besides floor: a cost, a key, a door, a portal or fire.

use mazekit_error::{Message, Setting};
use mazekit_level::{Cost, Item};

use crate::ReadOptions;
use crate::error::{Cause, excerpt};
use crate::settings::{COST, FIRE, FLOOR, KEYS, PORTALS, WALL, WEIGHTED};
use crate::symbol::{Symbol, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Cost(Cost),
    Item(Item),
}

/// A symbol, what it means, and the setting that says so.
pub(crate) type NamedMeaning = (Symbol, Meaning, Setting);

/// The meanings that the options give. An item's symbol may have a cost too.
pub(crate) fn of_options(options: &ReadOptions) -> Result<Vec<NamedMeaning>, Cause> {
    let mut meanings = Vec::new();
    for (symbol, cost) in &options.cost {
        meanings.push((one_symbol(symbol, COST)?, Meaning::Cost(*cost), COST));
    }
    for key in letters(&options.keys) {
        let door = Item::Door(key).symbol();
        if !key.is_lowercase() || door == key {
            let advice =
                format!(" takes small letters, whose capitals are the doors, not {}", Symbol::Char(key));
            return Err(Cause::bad_setting(Message::from(KEYS) + advice));
        }
        meanings.push((key.into(), Meaning::Item(Item::Key(key)), KEYS));
        meanings.push((door.into(), Meaning::Item(Item::Door(key)), KEYS));
    }
    meanings
        .extend(letters(&options.portals).map(|it| (it.into(), Meaning::Item(Item::Portal(it)), PORTALS)));
    if let Some(symbol) = &options.fire {
        meanings.push((one_symbol(symbol, FIRE)?, Meaning::Item(Item::Fire), FIRE));
    }
    Ok(meanings)
}

/// Refuses a symbol that is given two meanings, or that is also named as a wall.
pub(crate) fn check(options: &ReadOptions, is_wall: impl Fn(Symbol) -> bool) -> Result<(), Cause> {
    if options.weighted && options.floor.is_some() {
        let cause = Message::from(FLOOR) + " does not go with " + WEIGHTED + ", where every number is floor";
        return Err(Cause::bad_setting(cause));
    }
    let meanings = of_options(options)?;
    for (nth, (symbol, meaning, setting)) in meanings.iter().enumerate() {
        let is_cost = |meaning: &Meaning| matches!(meaning, Meaning::Cost(_));
        let is_rival =
            |it: &&NamedMeaning| it.0 == *symbol && it.1 != *meaning && is_cost(&it.1) == is_cost(meaning);
        let rival = meanings[..nth].iter().find(is_rival).map(|rival| rival.2.clone());
        if let Some(rival) = rival.or(is_wall(*symbol).then_some(WALL)) {
            let cause = Message::from(format!("{symbol} has one meaning by ")) + rival + " and another by ";
            return Err(Cause::bad_setting(cause + setting.clone()));
        }
    }
    Ok(())
}

/// The characters of a list such as `abc` or `a,b,c`. A range such as `a-f` stands for all that it spans.
fn letters(list: &Option<String>) -> impl Iterator<Item = char> {
    let list = Vec::from_iter(list.iter().flat_map(|list| list.chars().filter_map(plain)));
    let spans = |nth: usize| match list.get(nth.wrapping_sub(1)..nth + 2) {
        Some(&[first, '-', last]) if first.is_ascii_alphanumeric() && last.is_ascii_alphanumeric() => {
            first..=last
        }
        _ => list[nth]..=list[nth],
    };
    let all = (0..list.len()).flat_map(spans).filter(|symbol| !matches!(symbol, ',' | ' '));
    std::collections::BTreeSet::from_iter(all).into_iter()
}

fn one_symbol(text: &str, setting: Setting) -> Result<Symbol, Cause> {
    Symbol::of_value(text.as_bytes()).filter(|_| !text.is_empty()).ok_or_else(|| {
        let advice = format!(" takes one symbol or number at a time, not `{}`", excerpt(text));
        Cause::bad_setting(Message::from(setting) + advice)
    })
}
