//! Outlines, words, weaves and ages, as a spec asks for them.

use mazekit::{Algorithm, Animation, ErrorKind, Format, Level, LevelReport, Look, Maze, Medium, Outline};
use mazekit::{Puzzle, ReadOptions, Reader, Rules, Unit, WriteOptions, draw, solve, write_level};

use crate::spec;

pub(crate) fn json(level: &Level) -> String {
    let mut file = Vec::new();
    write_level(level, Format::Json, WriteOptions::default(), &mut file).unwrap();
    String::from_utf8(file).unwrap()
}

/// FNV-1a of the levels as JSON, which is a released format.
pub(crate) fn fingerprint(levels: impl IntoIterator<Item = Level>) -> u32 {
    let bytes = levels.into_iter().flat_map(|level| json(&level).into_bytes());
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// A seed's mazes are promised for good. If this fails, mend the code and never the table.
#[test]
fn outlines_words_weaves_and_ages_keep_their_mazes() {
    let line = |options: String, variants: &[&str]| {
        let made =
            variants.iter().map(|more| spec(&format!("{{{options}{more}}}")).generate_level(1).unwrap());
        format!("{:08x} {options}\n", fingerprint(made))
    };
    let shapes = ["", r#","shape":"hex""#, r#","shape":"triangle""#, r#","age":4"#, r#","cells":"40x90""#];
    let mut table = String::new();
    for outline in Outline::ALL {
        table += &line(
            format!(r#""mask":"{outline}""#),
            &[&shapes[..], &[r#","rings":9"#, r#","size":30"#]].concat(),
        );
    }
    for word in ["Emma", "Zoë & Ян", "迷宫", "生日快乐"] {
        table +=
            &line(format!(r#""mask_text":"{word}""#), &[&shapes[..4], &[r#","cells":"70x90""#]].concat());
    }
    for age in (3..=14).chain([99]) {
        table += &line(format!(r#""age":{age}"#), &[&shapes[..3], &[r#","shape":"polar""#]].concat());
    }
    for algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.is_perfect()) {
        let options = [r#","weave":1,"braid":0.5,"require":"unique""#, r#","weave":0.3,"ends":"random""#];
        table += &line(format!(r#""algorithm":"{algorithm}""#), &options);
    }
    for levels in [r#""weave":0.5,"cells":"9x9""#, r#""cells":"2x6x6""#] {
        table += &line(levels.into(), &[r#","age":7"#, r#","difficulty":"hard""#, r#","min_steps":40"#]);
    }
    let lost =
        Vec::from_iter(include_str!("golden/print.txt").lines().skip(1).filter(|kept| !table.contains(kept)));
    assert!(lost.is_empty(), "these mazes have changed: {lost:#?}");
    assert!(
        table.lines().all(|line| include_str!("golden/print.txt").contains(line)),
        "add to the table:\n{table}"
    );
}

fn share_on_edge(maze: &Maze) -> f64 {
    let (route, layout) = (solve(maze).unwrap(), maze.layout());
    let is_inner = |pos| {
        layout
            .sides(pos)
            .iter()
            .all(|&side| layout.neighbour(pos, side).is_some_and(|next| maze.grid().is_floor(next)))
    };
    route.positions().filter(|&pos| !is_inner(pos)).count() as f64 / route.positions().count() as f64
}

#[test]
fn a_childs_route_keeps_off_the_edge() {
    let worst = |options: &str| {
        let series = spec(options).series().unwrap();
        (0..40).map(|index| share_on_edge(&series.generate(index).unwrap())).fold(0.0, f64::max)
    };
    assert!(worst(r#"{"cells": "6x5"}"#) > 0.9);
    for options in
        [r#"{"age": 4}"#, r#"{"age": 7}"#, r#"{"age": 4, "mask": "heart"}"#, r#"{"age": 5, "shape": "hex"}"#]
    {
        assert!(worst(options) < 0.67, "{options}: {}", worst(options));
    }
}

#[test]
fn mazes_grow_with_age_and_other_settings_win() {
    let places = Vec::from_iter(
        (3..=13).map(|age| spec(&format!(r#"{{"age": {age}}}"#)).generate(0).unwrap().layout().place_count()),
    );
    assert!(places.is_sorted_by(|younger, older| younger < older), "{places:?}");
    for (options, cols) in
        [(r#""cells": "2x2""#, 2), (r#""size": 9, "require": "unsolvable""#, 9), (r#""min_steps": 20"#, 5)]
    {
        assert_eq!(spec(&format!(r#"{{"age": 4, {options}}}"#)).generate(0).unwrap().layout().cols(), cols);
    }
    assert_eq!(spec(r#"{"age": 2}"#).generate(0).unwrap_err().kind(), ErrorKind::BadSetting);
}

#[test]
fn a_weave_is_saved_whole_and_measured_as_a_tree() {
    let level = spec(r#"{"mask": "ring", "weave": 0.7}"#).generate_level(0).unwrap();
    let (file, mut read) = (json(&level), Level::default());
    Reader::new(file.as_bytes(), "weave.json", ReadOptions::default()).read_level_into(&mut read).unwrap();
    assert!(read == level && read.has_crossings());
    let stats = LevelReport::new(&mut Puzzle::new(read, Rules::default()).unwrap(), Unit::Cells).stats;
    assert_eq!((stats.components, stats.loops), (1, 0));
    for format in [Format::Box, Format::Matrix, Format::Chars, Format::Npy] {
        assert!(write_level(&level, format, WriteOptions::default(), Vec::new()).is_err(), "{format}");
    }
    assert_eq!(spec(r#"{"weave": 0}"#).generate(0).unwrap(), spec("{}").generate(0).unwrap());
}

#[test]
fn a_titled_png_reads_back_as_its_maze() {
    let mut look = Look::default();
    for (options, title) in
        [(r#"{"size": "9x14"}"#, "Week 3"), (r#"{"cells": 3}"#, &*"迷宫 and more ".repeat(9))]
    {
        let maze = spec(options).generate(0).unwrap();
        look.title = title.into();
        let png = draw(&maze, Medium::Png, &look).unwrap();
        assert_ne!(png, draw(&maze, Medium::Png, &Look::default()).unwrap());
        assert_eq!(mazekit::read(&png, "maze.png", ReadOptions::default()).unwrap()[0].maze, maze);
    }
}

#[test]
fn every_animation_ends_on_the_finished_maze_and_obeys_its_speed() {
    let (maze, carving) =
        spec(r#"{"cells": "12x14", "difficulty": "hard"}"#).series().unwrap().carving(3).unwrap();
    assert_eq!(maze, spec(r#"{"cells": "12x14", "difficulty": "hard"}"#).generate(3).unwrap());
    let walls = |text: String| text.replace(|letter| letter != '\n' && !('─'..='╿').contains(&letter), "");
    for &animation in Animation::ALL {
        let seconds = ["0.5", "1", "4"].map(|speed| {
            let mut look = Look::default();
            (look.animation, look.speed) = (animation, speed.parse().unwrap());
            let drawing = look.to_play(look.drawing(&maze), Some(&carving)).unwrap();
            let frames = Vec::from_iter(drawing.search_frames(Default::default()));
            let [first, last] = [0, frames.len() - 1].map(|nth| walls(frames[nth].text.to_string()));
            assert_eq!(last.trim_end(), walls(drawing.to_text(Default::default()).to_string()).trim_end());
            assert_eq!(first == last, animation != Animation::Carve);
            frames.iter().rev().skip(1).map(|frame| frame.delay.as_secs_f64()).sum::<f64>()
        });
        assert!(
            (seconds[0] / seconds[1] - 2.0).abs() < 0.1 && (seconds[1] / seconds[2] - 4.0).abs() < 0.2,
            "{seconds:?}"
        );
    }
}
