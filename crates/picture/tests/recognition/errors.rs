//! The kinds of errors, and the settings that errors and summaries name.

use mazekit_error::{ErrorKind, Setting};
use mazekit_grid::Pos;
use mazekit_picture::{End, Error, Options};

use crate::painter::{BLACK, WHITE, picture, shaded};

#[test]
fn each_error_has_its_kind_and_its_settings() {
    for (error, kind, settings) in [
        (Error::UnknownFormat, ErrorKind::Unsupported, ""),
        (Error::Damaged("`unit`".into()), ErrorKind::Malformed, ""),
        (Error::NoCells, ErrorKind::BadSetting, "`unit = tiles` `unit = pixels`"),
        (Error::NoTiles, ErrorKind::BadSetting, "`unit = cells` `unit = pixels`"),
        (Error::NoEnds, ErrorKind::Ambiguous, "`start` `goal`"),
    ] {
        let named = Vec::from_iter(error.message().settings().map(Setting::to_string)).join(" ");
        assert_eq!((error.kind(), &*named), (kind, settings), "{error}");
    }
}

#[test]
fn an_end_outside_keeps_the_setting_that_the_summary_names() {
    // A checkerboard has no outer wall and its floor is in pieces, so either shade could be the wall.
    let ink =
        |x: f32, y: f32| if (x as usize / 8 + y as usize / 8).is_multiple_of(2) { BLACK } else { WHITE };
    let mut options = Options::default();
    options.starts.push(End::At(Pos::new(99, 99)));
    let error = picture(&shaded([56, 40], false, ink)).read(&options).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BadSetting);
    assert_eq!(Vec::from_iter(error.message().settings()), [&Setting::new("wall").set_to("light")]);
}

#[test]
fn a_summary_names_the_settings_that_replace_guessed_ends() {
    let rows = ["#######", "#...#.#", "#.#.#.#", "#.#...#", "#######"].map(str::as_bytes);
    let ink = |x: f32, y: f32| if rows[y as usize / 8][x as usize / 8] == b'#' { BLACK } else { WHITE };
    let reading = picture(&shaded([56, 40], false, ink)).read(&Options::default()).unwrap();
    assert_eq!(Vec::from_iter(reading.summary().settings().map(Setting::name)), ["start", "goal"]);
    assert!(reading.to_string().ends_with("; `start` and `goal` choose"), "{reading}");
}
