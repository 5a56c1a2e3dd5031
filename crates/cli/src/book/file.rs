//! Reads a book's file, and checks all of it before a maze is made. `docs/books.md` describes the keys.

use std::io;
use std::num::{NonZeroU8, NonZeroU16};

use mazekit_error::ErrorKind;
use mazekit_formats::read_mask;
use mazekit_generator::Outline;
use mazekit_render::{BookOptions, BookPages, Language};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::table::{BookKey, BookTable, BookText};
use super::{Book, Section};
use crate::{Error, Mask, Result, Spec};

/// No printer binds more pages than these would take, and a longer file is no book's.
const MOST_MAZES: usize = 2000;
const MOST_BYTES: usize = 1 << 20;
/// The places in all the mazes together, which bounds the time and the memory.
const MOST_PLACES: u64 = 1 << 23;
const BOOK_KEYS: &str =
    "title, subtitle, author, paper, lang, font, margin, gutter, answers_per_page and seed";
const TEXT: &str = "text in quotes";
const WHOLE: &str = "a whole number, with no quotes";
const PER_PAGE: &str = "a whole number from 1 to 255, with no quotes";

pub(super) type Open<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

pub(super) fn read(bytes: &[u8], name: &str, open: Open) -> Result<Book> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MOST_BYTES)]);
    let file = BookText { name, text: &text };
    if bytes.len() > MOST_BYTES {
        return Err(Error::new(ErrorKind::TooLarge, "a book's file may have up to 1 MiB").in_file(name));
    } else if is_damaged {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(file.mistake(offset, "this is not UTF-8: save the file in that encoding"));
    }
    let top = DeTable::parse(&text).map_err(|error| {
        let example = "a line is like `title = \"My mazes\"`, `count = 10` or `[[section]]`";
        file.mistake(
            error.span().map_or(0, |span| span.start),
            format_args!("{}; {example}", error.message()),
        )
    })?;
    let mut top = BookTable::new(file, 0, top.into_inner())?;
    let tables = section_tables(top.take_key("section"), file)?;
    let seed = top.take("seed", WHOLE)?.unwrap_or(0);
    let options = top.read_with(|table| options(table, open))?;
    if tables.is_empty() {
        return Err(file.mistake(text.trim_end().len(), "a book needs at least one [[section]]"));
    }

    let (mut sections, mut mazes, mut places) = (Vec::new(), 0, 0);
    for table in tables {
        let section = table.read_with(|table| {
            let section = section(table, &options, seed, open)?;
            if mazes + section.count > MOST_MAZES || places + section.places > MOST_PLACES {
                let cause =
                    format!("a book may have up to {MOST_MAZES} mazes, and 2^23 cells or tiles in all");
                return Err(Error::new(ErrorKind::TooLarge, cause));
            }
            Ok(section)
        })?;
        (mazes, places) = (mazes + section.count, places + section.places);
        sections.push(section);
    }
    Ok(Book { options, sections })
}

fn section_tables<'a>(key: Option<BookKey<'a>>, file: BookText<'a>) -> Result<Vec<BookTable<'a>>> {
    let several = key.as_ref().and_then(|key| key.value.get_ref().as_array()).map(|values| values.to_vec());
    let values = several.unwrap_or_else(|| Vec::from_iter(key.map(|key| key.value)));
    let table = |value: Spanned<DeValue<'a>>| match (value.span().start, value.into_inner()) {
        (offset, DeValue::Table(table)) => BookTable::new(file, offset, table),
        (offset, _) => Err(file.mistake(offset, "a section begins with a line that says [[section]]")),
    };
    values.into_iter().map(table).collect()
}

fn options(mut table: BookTable, open: Open) -> Result<BookOptions> {
    let mut options = BookOptions::default();
    for (name, text) in
        [("title", &mut options.title), ("subtitle", &mut options.subtitle), ("author", &mut options.author)]
    {
        *text = table.take(name, TEXT)?.unwrap_or_default();
    }
    options.paper = table.take_parsed("paper", "6x9in")?.unwrap_or_default();
    options.margin = table.take_parsed("margin", "0.5in")?;
    options.gutter = table.take_parsed("gutter", "0.75in")?;
    options.answers_per_page = table.take("answers_per_page", PER_PAGE)?.unwrap_or(options.answers_per_page);
    let language = |name: String| {
        let found = Language::ALL.iter().find(|language| language.name().eq_ignore_ascii_case(&name));
        found.copied().ok_or_else(|| Error::new(ErrorKind::BadSetting, "the language is \"en\" or \"zh\""))
    };
    options.language = table.take_with("lang", TEXT, language)?.unwrap_or_default();
    options.font = table
        .take_with("font", TEXT, |path: String| open(&path).map_err(|error| unreadable(&path, error)))?;
    if let Some(key) = table.keys.first() {
        let cause = format!(
            "a book has no {:?}: its keys are {BOOK_KEYS}, and a maze's go under [[section]]",
            key.name
        );
        return Err(table.file.mistake(key.offset, cause));
    }
    BookPages::new(options.clone())?;
    Ok(options)
}

fn section(mut table: BookTable, options: &BookOptions, seed: u64, open: Open) -> Result<Section> {
    let title: String = table.take("title", TEXT)?.unwrap_or_default();
    let count = table
        .take::<NonZeroU16>("count", "a whole number from 1 to 2000, with no quotes")?
        .map_or(1, |count| count.get().into());
    let per_page = table.take("per_page", PER_PAGE)?.unwrap_or(NonZeroU8::MIN);
    let own_seed = table.take("seed", WHOLE)?;
    let is_named = table.keys.iter().any(|key| key.name == "mask" && key.value.get_ref().is_str());
    let mask = if is_named { table.take_with("mask", TEXT, |name: String| mask(&name, open))? } else { None };

    let spec_of = |keys: &[BookKey]| {
        let entries = keys.iter().map(|key| (Spanned::new(0..0, key.name.clone().into()), key.value.clone()));
        Spec::deserialize(ValueDeserializer::from(Spanned::new(0..0, DeValue::Table(entries.collect()))))
    };
    let mut spec = Spec::default();
    // The keys are read again with each new one, so that a fault is known to be its own.
    for (nth, key) in table.keys.iter().enumerate() {
        spec = spec_of(&table.keys[..=nth]).map_err(|error| match error.message() {
            cause if cause.starts_with("unknown field") => {
                let own = "`title`, `count`, `per_page`; the book's own keys go above the first [[section]]";
                table.file.mistake(key.offset, format_args!("{cause}, {own}"))
            }
            cause => table.file.mistake(key.value.span().start, format_args!("`{}`: {cause}", key.name)),
        })?;
    }
    (spec.mask, spec.seed, spec.font) = (mask.or(spec.mask), own_seed.unwrap_or(seed), options.font.clone());

    let (mut pages, (size, places)) = (BookPages::new(options.clone())?, spec.picture_size()?);
    pages.add_section(&title, per_page)?;
    pages.check(size, per_page).map_err(|error| {
        Error::new(ErrorKind::TooLarge, format!("{error}; ask for a smaller maze, or for fewer to a page"))
    })?;
    let location = table.file.location(table.offset);
    Ok(Section {
        title,
        count,
        per_page,
        places: count as u64 * places,
        age: spec.age,
        has_own_seed: own_seed.is_some(),
        series: spec.levels()?,
        location,
    })
}

/// A file of this name, or else the built-in outline.
fn mask(name: &str, open: Open) -> Result<Mask> {
    match (open(name), name.parse::<Outline>()) {
        (Ok(file), _) => Ok(read_mask(&file[..], name)?.into()),
        (Err(_), Ok(outline)) => Ok(outline.into()),
        (Err(error), Err(outlines)) => {
            Err(Error::new(ErrorKind::Io, format!("{}; {outlines}", unreadable(name, error))))
        }
    }
}

fn unreadable(path: &str, error: io::Error) -> Error {
    Error::new(ErrorKind::Io, format!("cannot read {path}: {error}"))
}
