//! Books: their mazes, their warnings, and the mistakes in their files.

use std::collections::HashSet;
use std::io;

use mazekit::{Book, Result, Stats};

use crate::print::{fingerprint, json};

fn read(file: impl AsRef<[u8]>) -> Result<Book> {
    let open = |name: &str| match name {
        "star" => Ok(b"###\n###\n".into()),
        _ => Err(io::Error::other("no such file")),
    };
    Book::read(file.as_ref(), "book.toml", open)
}

fn warnings(file: &str) -> Vec<String> {
    read(file).unwrap().write(io::sink(), &|_| {}).unwrap()
}

#[test]
fn the_example_needs_no_warning() {
    assert_eq!(warnings(Book::EXAMPLE), [""; 0]);
}

#[test]
fn a_file_keeps_its_mazes_however_it_is_saved() {
    let file = "seed = 5\n[[section]]\ncount = 3\nmin_steps = 30\n[[section]]\ncount = 2\nweave = 1\n[[section]]\nseed = 9\n";
    let utf_16 = Vec::from_iter(format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes));
    let texts = [
        file.into(),
        format!("\u{feff}{}", file.replace('\n', "\r\n")),
        file.replace('_', "-").to_uppercase(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf_16]) {
        // This is promised for good. If it fails, mend the code.
        assert_eq!(fingerprint(read(bytes).unwrap().mazes(&|_| {}).unwrap().concat()), 445_222_582);
    }
}

#[test]
fn no_maze_comes_twice_and_each_section_gets_harder() {
    // There are 192 perfect mazes of this size, so chance alone would give repeats.
    let section = "[[section]]\ncells = 3\nalgorithm = 'wilson'\nseed = 1\ncount = 60\n";
    let sections = read(section.repeat(2)).unwrap().mazes(&|_| {}).unwrap();
    assert_eq!(HashSet::<String>::from_iter(sections.concat().iter().map(json)).len(), 120);
    for levels in sections {
        let scores = Vec::from_iter(levels.iter().map(|level| Stats::of(level.stacked()).difficulty));
        assert!(scores.is_sorted() && scores[0] < scores[59], "{scores:?}");
    }
    let error = read(section.repeat(4)).unwrap().mazes(&|_| {}).unwrap_err();
    assert!(error.to_string().starts_with("book.toml:16:1: only 12 more"), "{error}");
}

#[test]
fn a_file_wins_over_an_outline_of_its_name() {
    let sections =
        read("[[section]]\nmask = 'star'\n[[section]]\nmask = 'Heart'").unwrap().mazes(&|_| {}).unwrap();
    assert_eq!(Vec::from_iter(sections.iter().map(|levels| levels[0].cols() > 3)), [false, true]);
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let mistakes = [
        ("paper = '6x9'", "", "with their unit"),
        ("paper = 6", "", "text in quotes"),
        ("lang = 'fr'", "", "\"en\" or \"zh\""),
        ("titel = 'x'", "", "its keys are title"),
        ("title = Mazes", "", "a line is like"),
        ("title = '\u{10ffee}'", "", "`font = \"FILE\"`"),
        ("font = 'gone.ttf'", "", "cannot read gone.ttf"),
        ("font = 'star'", "", "not a TrueType"),
        ("margin = '5in'", "", "no room"),
        ("answers_per_page = 0", "", "from 1 to 255"),
        ("seed = -1", "", "a whole number"),
        ("", "cels = 9", "unknown field `cels`"),
        ("", "paper = 'a4'", "above the first [[section]]"),
        ("", "cells = '9 by 9'", "ROWSxCOLS"),
        ("", "cells = 9000", "too large to print"),
        ("", "count = 0", "from 1 to 2000"),
        ("", "count = 2001", "up to 2000 mazes"),
        ("", "shape = 'round'", "square, hex"),
        ("", "mask = 'hart'", "the outlines are heart"),
        ("", "mask-text = ''", "from 1 to 60"),
        ("", "braid = 2", "from 0 to 1"),
        ("", "weave = 2", "from 0 to 1"),
        ("", "age = 1", "`age` is"),
        ("", "density = 0.5", "takes no density"),
        ("", "min_steps = 999", "more than 99 steps"),
        ("", "Title = 'again'", "two spellings"),
    ];
    for (in_book, in_section, expected) in mistakes {
        let file = format!(
            "author = 'A'\n{in_book}\nsubtitle = 'B'\n[[section]]\ntitle = 'C'\n{in_section}\nends = 'random'\n"
        );
        let error = read(file).unwrap_err();
        let line = error.location().and_then(|location| location.line);
        assert_eq!(line, Some(if in_book.is_empty() { 6 } else { 2 }), "{error}");
        assert!(error.to_string().contains(expected), "{error}");
    }
    assert!(read("title = 'x'").unwrap_err().to_string().contains("at least one [[section]]"));
    assert!(
        read(b"title = '\xc3\xd4\xb9\xac'").unwrap_err().to_string().contains(":1:10: this is not UTF-8")
    );
}

#[test]
fn what_a_printer_would_refuse_earns_a_warning() {
    let one = |file: &str| match &warnings(&format!("paper = '6x9in'\n{file}"))[..] {
        [warning] => warning.clone(),
        several => panic!("{several:?}"),
    };
    assert!(
        one("[[section]]\ncells = 90").starts_with("book.toml:2:1: this section's answers have lines of 0.")
    );
    assert!(one("answers_per_page = 9\n[[section]]\ncells = '3x5x5'").contains("answers have type of"));
    assert!(one("margin = '5mm'\n[[section]]").contains("`margin` of at least 0.25in"));
    assert!(
        one("gutter = '0.4in'\n[[section]]\ncells = 5\ncount = 130").contains("`gutter` of at least 0.5in")
    );
    assert!(
        one("[[section]]\ncells = 20\n[[section]]\ncells = 5")
            .starts_with("book.toml:4:1: this section is easier")
    );
    assert_eq!(warnings("gutter = '0.375in'\nmargin = '6.35mm'\n[[section]]\ncells = 70"), [""; 0]);
}
