use std::sync::Mutex;

use mazekit::dataset::Format;
use mazekit::{Algorithm, Batch, Dataset, Error, ErrorKind, Generator, Layout, Setting, Size, Spec};
use serde_json::{Value, json};

use crate::spec;

const EVERY_KEY: &str = r###"{"size":null,"cells":"6x9","rings":null,"shape":"hex","mask":["#..","..."],
    "mask_text":null,"algorithm":"hunt-and-kill","braid":0.5,"density":null,"weave":null,"ends":"longest","require":"unique",
    "min_steps":3,"max_steps":90,"difficulty":"easy","age":7,"seed":18446744073709551615}"###;

#[test]
fn a_spec_is_written_as_it_is_read() {
    assert_eq!(serde_json::to_string(&spec(EVERY_KEY)).unwrap(), EVERY_KEY.replace([' ', '\n'], ""));
    assert_eq!(spec("{}"), Spec::default());
    assert_eq!(spec(&serde_json::to_string(&Spec::default()).unwrap()), Spec::default());
    assert_eq!(spec(r#"{"algorithm": "WILSON"}"#).algorithm, Algorithm::Wilson);
    for size in [json!("7x7"), json!("7 × 7"), json!("7"), json!(7), json!([7, 7])] {
        assert_eq!(spec(&json!({"size": size}).to_string()).size, Some(Size::new(7, 7)), "{size}");
    }
    assert_eq!(spec(r#"{"size": [2, 3]}"#).size, Some(Size::new(2, 3)));
}

#[test]
fn a_mistake_in_a_spec_is_named_and_never_skipped() {
    let mistakes = [
        (r#"{"sead": 1}"#, "unknown field `sead`"),
        (r#"{"shape": "round"}"#, "\"round\" is not one of square, hex, triangle, polar"),
        (r#"{"size": "big"}"#, "a size is ROWSxCOLS"),
        (r#"{"size": [1, 2, 3, 4]}"#, "a size is ROWSxCOLS"),
        (r#"{"size": -4}"#, "a size is ROWSxCOLS"),
        (r#"{"mask": ["..", "."]}"#, "row 1 is not as long as row 0"),
        (r#"{"mask": ["01"]}"#, "not '0'"),
        (r#"{"mask": []}"#, "at least one row"),
    ];
    for (json, words) in mistakes {
        let error = serde_json::from_str::<Spec>(json).unwrap_err().to_string();
        assert!(error.contains(words), "{json}: {error}");
    }
}

#[test]
fn a_spec_gives_the_generators_own_mazes() {
    let pairs = [
        (r#"{"size": "11x41", "seed": 7}"#, Generator::tiles(11, 41).seed(7)),
        ("{}", Generator::cells(Layout::square(10, 10).unwrap())),
        (
            r#"{"algorithm": "cave", "density": 0.3}"#,
            Generator::tiles(21, 41).algorithm(Algorithm::Cave).density(0.3),
        ),
        (
            r#"{"rings": 4, "require": "unsolvable"}"#,
            Generator::cells(Layout::polar(4).unwrap()).solvable(false),
        ),
    ];
    for (json, generator) in pairs {
        assert_eq!(spec(json).generate(3).unwrap(), generator.generate(3).unwrap(), "{json}");
    }
}

#[test]
fn the_settings_say_what_is_not_a_default() {
    let words =
        |json| Vec::from_iter(spec(json).settings().unwrap().iter().map(Setting::to_string)).join(" ");
    assert_eq!(words(r#"{"braid": 0, "shape": "square"}"#), "`cells = 10x10` `seed = 0`");
    assert_eq!(
        words(EVERY_KEY).replace('`', ""),
        "shape = hex cells = 6x9 mask algorithm = hunt-and-kill braid = 0.5 ends = longest require = unique \
         min_steps = 3 max_steps = 90 difficulty = easy age = 7 seed = 18446744073709551615"
    );
}

#[test]
fn the_options_of_a_manifest_are_a_spec() {
    let asked = spec(
        r#"{"cells": "4x5", "braid": 0.25, "ends": "random", "require": "unique", "min_steps": 4, "seed": 9}"#,
    );
    let folder = tempfile::tempdir().unwrap();
    let written = Dataset::new(asked.series().unwrap(), 3).format(Format::Jsonl).write(&folder).unwrap();
    let mut manifest: Value = serde_json::from_slice(&std::fs::read(written.manifest).unwrap()).unwrap();
    let options = manifest["options"].as_object_mut().unwrap();
    options.retain(|key, _| !["count", "skip", "split", "format"].contains(&&**key));
    assert_eq!(spec(&manifest["options"].to_string()), asked);
}

#[test]
fn a_batch_is_the_series_on_any_number_of_threads() {
    for json in [r#"{"size": 9}"#, r#"{"cells": 5, "min_steps": 12}"#] {
        let series = spec(json).series().unwrap();
        let expected = Vec::from_iter((5..700).map(|index| series.generate(index).unwrap()));
        for threads in [0, 1, 2, 7] {
            let most = Mutex::new(0.0_f64);
            let watch = |share: f64| {
                let mut most = most.lock().unwrap();
                *most = most.max(share);
            };
            assert!(
                Batch::new(&series, 5..700).threads(threads).watch(&watch).collect().unwrap() == expected
            );
            assert_eq!(most.into_inner().unwrap(), 1.0);
        }
        assert_eq!(Batch::new(&series, 4..4).collect().unwrap(), []);
        assert_eq!(Batch::new(&series, u64::MAX - 2..u64::MAX).collect().unwrap().len(), 2);
    }
}

#[test]
fn a_batch_keeps_every_maze_before_a_failure_and_none_after_it() {
    let series = spec(r#"{"size": 5}"#).series().unwrap();
    for (threads, one_by_one) in [(1, false), (3, false), (3, true)] {
        let add = |index: u64, _, part: &mut Vec<u64>| {
            if index >= 777 && index % 2 == 1 {
                return Err(Error::from(std::io::Error::other(index.to_string())));
            }
            part.push(index);
            Ok(())
        };
        let mut kept = Vec::new();
        let outcome = Batch::new(&series, 0..5000).threads(threads).one_by_one(one_by_one).run(add, |part| {
            kept.append(part);
            Ok(())
        });
        let error = outcome.unwrap_err();
        assert_eq!(
            (error.kind(), error.to_string(), kept),
            (ErrorKind::Io, "777".into(), Vec::from_iter(0..777))
        );
    }
}

#[test]
fn a_size_may_have_layers() {
    let layered = Size::new(4, 5).with_layers(3);
    for size in [json!("3x4x5"), json!("3 × 4 × 5"), json!([3, 4, 5])] {
        assert_eq!(spec(&json!({"cells": size}).to_string()).cells, Some(layered), "{size}");
    }
    assert_eq!(layered.to_string(), "3x4x5");
    assert!("1x2x3x4".parse::<Size>().is_err() && "3x4x".parse::<Size>().is_err());

    let asked = spec(r#"{"size": "3x4x5", "seed": 2}"#);
    assert_eq!(asked.settings().unwrap()[0].to_string(), "`size = 3x4x5`");
    let generator = mazekit::generator::LevelGenerator::new(&Generator::tiles(4, 5).seed(2), 3).unwrap();
    assert!(asked.makes_levels() && asked.generate_level(6).unwrap() == generator.generate(6).unwrap());
    assert!(asked.generate(0).unwrap_err().to_string().starts_with("`size = 3x4x5` has layers"));

    let flat = spec(r#"{"size": "4x5", "min_steps": 3}"#);
    assert!(
        !flat.makes_levels() && flat.generate_level(1).unwrap().as_maze() == flat.generate(1).ok().as_ref()
    );
}

#[test]
fn what_does_not_go_with_layers_is_named() {
    let refusals = [
        (
            r#"{"cells": "2x3x3", "shape": "hex"}"#,
            "`shape = hex` does not go with the layers of `cells = 2x3x3`",
        ),
        (r#"{"size": "2x3x3", "mask": [".."]}"#, "`mask` does not go"),
        (r#"{"size": "0x3x3"}"#, "at least one layer"),
        (r#"{"size": "2x0x3"}"#, "at least one row"),
    ];
    for (json, words) in refusals {
        let error = spec(json).generate_level(0).unwrap_err().to_string();
        assert!(error.contains(words), "{json}: {error}");
    }
    for json in [r#"{"size": "1025x1024x1024"}"#, r#"{"cells": "99999999999999999999999x2x2"}"#] {
        assert_eq!(spec(json).generate_level(0).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}
