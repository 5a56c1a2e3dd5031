//! The kind, the place and the settings of errors and notes.

use std::io::{self, Read};

use mazekit_error::ErrorKind::{self, *};
use mazekit_error::{Message, Setting};
use mazekit_formats::{Format, WriteOptions, write};

use crate::binary::npy;
use crate::*;

/// A setting in the form that [`options`] parses.
fn spelling(setting: &Setting) -> String {
    setting.value().map_or_else(|| setting.name().into(), |value| format!("{}={value}", setting.name()))
}

fn settings_in(message: &Message) -> String {
    Vec::from_iter(message.settings().map(spelling)).join(" ")
}

#[track_caller]
fn assert_error(file: impl AsRef<[u8]>, given: &str, kind: ErrorKind, location: &str, named: &str) {
    let shown = String::from_utf8_lossy(file.as_ref());
    let error = read_all(&file, given).expect_err(&shown);
    let found = (error.kind(), error.location().to_string(), settings_in(&error.message()));
    assert_eq!(found, (kind, location.into(), named.into()), "{error}\nin\n{shown}");
}

#[test]
fn each_error_has_its_kind_its_place_and_its_settings() {
    let saved = |version: u8, side: u32| {
        format!(
            r#"{{"mazekit":{version},"shape":"square","rows":{side},"cols":{side},"starts":[],"goals":[]}}"#
        )
    };
    for (file, given, kind, location, named) in [
        ("", "", Malformed, "file", ""),
        ("0 1 0\n0 1\n", "", Malformed, "file:2:4", ""),
        ("3 3\n0 1 0\n", "", Malformed, "file:3:1", ""),
        ("[[0, 1, 0],\n [0, 1, 0]", "", Malformed, "file:1:1", ""),
        (&saved(1, 0), "", Malformed, "file:1:1", ""),
        ("#.#\n#.X\n", "", Ambiguous, "file:2:3", "wall start goal"),
        ("#.#\n#.7\n", "", Ambiguous, "file:2:3", "start goal=7 wall"),
        ("#.#\n#.$\n", "", Ambiguous, "file:2:3", "start goal=$ wall"),
        ("no maze here\n", "", Ambiguous, "file:1:1", "wall"),
        (".>.>.", "", Ambiguous, "file", "start"),
        ("1 5\n.....\n1 5\n.>.>.\n", "", Ambiguous, "file", "start"),
        ("%%%%%\n%. .%\n%P%%%\n%%%%%", "", Ambiguous, "file", "goal=."),
        ("%PDF-1.7", "", Unsupported, "file", ""),
        ("PK\x03\x04", "", Unsupported, "file", ""),
        ("ELF\0", "", Unsupported, "file:1:4", ""),
        (&saved(99, 1), "", Unsupported, "file:1:1", ""),
        ("40000 40000\n0 0\n", "", TooLarge, "file:1:1", ""),
        (&saved(1, 40_000), "", TooLarge, "file:1:1", ""),
        (&"[".repeat(65), "", TooLarge, "file:1:65", ""),
        ("...", "start=1,0", BadSetting, "file", "start=(1,0)"),
        ("...", "goal=2", BadSetting, "file", "goal"),
        ("###\n#.#\n###", "start=edge", BadSetting, "file", "start=edge"),
        ("...", "from=box", BadSetting, "file:1:1", "from"),
        ("...", "from=npy", BadSetting, "file", ""),
    ] {
        assert_error(file, given, kind, location, named);
    }
}

#[test]
fn errors_in_binary_files_have_no_line() {
    assert_error(npy("|u1", false, "(2, 2)", [0]), "", Malformed, "file", "");
    assert_error(npy("|u1", false, "(1, 2)", [0, 7]), "", Ambiguous, "file", "start goal=7 wall");
    assert_error(npy("|O", false, "(1, 1)", [0]), "", Unsupported, "file", "");
    assert_error(npy("|u1", false, "(40000, 40000)", [0]), "", TooLarge, "file", "");
    assert_error(npy("|u1", false, "(1, 1)", [0]), "from=csv", BadSetting, "file", "from");
    if cfg!(feature = "pictures") {
        assert_error("GIF89a", "", Malformed, "file", "");
        assert_error("GIF89a", "wall=#", BadSetting, "file", "wall=dark wall=light");
    } else {
        assert_error("GIF89a", "", Unsupported, "file", "");
    }
}

#[test]
fn a_source_that_fails_is_an_io_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let error = Reader::new(Broken, "file", options("")).next().unwrap().unwrap_err();
    assert_eq!((error.kind(), error.to_string()), (Io, "file: cannot be read".into()));
    assert_eq!(std::error::Error::source(&error).unwrap().to_string(), "unplugged");
}

#[test]
fn text_from_a_file_never_becomes_a_setting() {
    let lookalike = Setting::new("wall").set_to(0).to_string();
    let masked = |message: Message| message.spell(|_| "SETTING".into());

    let error =
        Reader::new(lookalike.as_bytes(), &lookalike, options("from=box")).next().unwrap().unwrap_err();
    assert_eq!(
        masked(error.message()),
        "`wall = 0`:1:1: found no box maze, as SETTING asks\n  | `wall = 0`\n  | ^"
    );

    let file = format!("drawn with {lookalike}\nS.E\n");
    let mut reader = Reader::new(file.as_bytes(), "file", options(""));
    reader.next().unwrap().unwrap();
    assert_eq!(
        masked(reader.take_message().unwrap()),
        "line 1 is not part of a maze, and was skipped: `drawn with `wall = 0``"
    );
}

#[test]
fn a_note_is_taken_once_as_a_message_or_as_text() {
    let after_reading = || {
        let mut reader = Reader::new(&b"1 0\n0 1"[..], "file", options(""));
        reader.next().unwrap().unwrap();
        reader
    };
    let mut reader = after_reading();
    assert_eq!(settings_in(&reader.take_message().unwrap()), "start goal wall");
    assert_eq!(reader.take_note(), None);
    assert!(
        after_reading().take_note().unwrap().starts_with("both corners are walls: give `start` and `goal`")
    );
}

#[test]
fn write_errors_have_kinds() {
    // The destination has no room, so any write to it fails.
    let kind = |format, options| write(&classic(), format, options, &mut [][..]).unwrap_err().kind();
    assert_eq!(kind(Format::Csv, WriteOptions::default()), Io);
    assert_eq!(kind(Format::Picture, WriteOptions::default()), Unsupported);
    assert_eq!(kind(Format::Csv, WriteOptions::one_of_several(1)), Unsupported);
}
