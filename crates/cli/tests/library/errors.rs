use std::error::Error as _;
use std::io;
use std::num::NonZeroU16;

use mazekit::ErrorKind::*;
use mazekit::{
    Batch, Dataset, Error, FileFormat, Look, Medium, Problem, ReadOptions, Reader, Setting, draw, read,
};

use crate::spec;

fn failure<T>(outcome: Result<T, impl Into<Error>>) -> Error {
    outcome.err().expect("this should fail").into()
}

#[test]
fn each_error_has_its_kind_its_location_and_the_settings_that_would_mend_it() {
    let generate = |json| failure(spec(json).generate(0));
    let open = |bytes: &[u8]| failure(read(bytes, "a.txt", ReadOptions::default()));
    let mut huge = Look::default();
    huge.scale = NonZeroU16::new(60_000);
    let table = [
        (generate(r#"{"size": 3, "cells": 3}"#), BadSetting, None, "size cells"),
        (generate(r#"{"size": 3, "shape": "hex"}"#), BadSetting, None, "size cells"),
        (generate(r#"{"rings": 3, "shape": "hex"}"#), BadSetting, None, "rings cells"),
        (generate(r#"{"rings": 3, "cells": 3}"#), BadSetting, None, "rings"),
        (generate(r#"{"braid": 2}"#), BadSetting, None, ""),
        (generate(r#"{"size": 100000}"#), TooLarge, None, ""),
        (generate(r#"{"cells": 1, "difficulty": "hard"}"#), Unmet, None, ""),
        (open(b"2 2\n0 0\n0\n"), Malformed, Some("a.txt:3"), ""),
        (open(b"abc\nbca\n"), Ambiguous, Some("a.txt:1:1"), "wall"),
        (open(b"%PDF-1.7"), Unsupported, Some("a.txt"), ""),
        (failure(Problem::read(&b"="[..], "p.toml")), Malformed, Some("p.toml:1"), ""),
        (failure(FileFormat::from_path("a.jpg")), Unsupported, None, "format"),
        (failure(draw(&spec("{}").generate(0).unwrap(), Medium::Png, &huge)), TooLarge, None, "scale"),
        (failure(mazekit::solve(&mazekit::Maze::default())), NoRoute, None, ""),
        (
            failure(Dataset::new(spec(r#"{"cells": 2}"#).series().unwrap(), 5).write("unused")),
            Unmet,
            None,
            "",
        ),
    ];
    for (error, kind, location, settings) in table {
        let named = Vec::from_iter(error.message().settings().map(Setting::name)).join(" ");
        assert_eq!((error.kind(), &*named), (kind, settings), "{error}");
        match (error.location(), location) {
            (Some(found), Some(expected)) => assert!(found.to_string().starts_with(expected), "{error}"),
            (found, expected) => assert!(found.is_none() && expected.is_none(), "{error}"),
        }
    }
}

#[test]
fn a_folder_in_the_way_is_the_location() {
    let folder = tempfile::tempdir().unwrap();
    let dataset = Dataset::new(spec("{}").series().unwrap(), 2);
    let manifest = dataset.write(&folder).unwrap().manifest;
    let error = failure(dataset.write(&folder));
    assert_eq!((error.kind(), &error.location().unwrap().name), (Exists, &manifest.display().to_string()));
}

#[test]
fn a_failed_source_is_the_cause_and_is_told_once() {
    struct Broken;
    impl io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let error = failure(Reader::new(Broken, "a.txt", ReadOptions::default()).next().unwrap());
    assert_eq!(format!("{error:?}"), "Io: a.txt: cannot be read: the disk is gone");
    assert!(
        error.source().unwrap().is::<io::Error>()
            && error.downcast_ref::<mazekit::formats::ReadError>().is_some()
    );
}

#[test]
fn a_later_maze_that_cannot_be_made_is_named() {
    let series = spec(r#"{"cells": 40, "algorithm": "binary-tree", "min_steps": 1500}"#).series().unwrap();
    let error = failure(Batch::new(&series, 4..5).collect());
    assert!(error.kind() == Unmet && error.to_string().starts_with("maze 5: none of "), "{error}");
}
