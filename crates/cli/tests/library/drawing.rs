use std::num::NonZeroU16;

use mazekit::picture::Picture;
use mazekit::{
    Drawn, ErrorKind, Level, Look, Maze, Medium, Moves, NoRoute, Painter, Provenance, ReadOptions, Spec,
    TileGrid, draw, read,
};

use crate::spec;

fn solved() -> Look {
    let mut look = Look::default();
    look.solution = true;
    look
}

#[test]
fn every_medium_is_drawn_and_the_route_changes_it() {
    let maze = spec(r#"{"cells": 3}"#).generate(0).unwrap();
    let media = [(Medium::Text, "╷"), (Medium::Svg, "<svg"), (Medium::Png, "PNG"), (Medium::Pdf, "%PDF")];
    for (medium, signature) in media {
        let file = draw(&maze, medium, &solved()).unwrap();
        assert!(String::from_utf8_lossy(&file[..4]).contains(signature), "{medium}");
        assert!(file != draw(&maze, medium, &Look::default()).unwrap(), "{medium}");
    }
    assert!(draw(&maze, Medium::Gif, &Look::default()).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_route_goes_over_the_picture_that_its_maze_came_from() {
    let mut small = Look::default();
    small.scale = NonZeroU16::new(9);
    let file = draw(&Spec::default().generate(0).unwrap(), Medium::Png, &small).unwrap();
    let loaded = read(&file, "maze.png", ReadOptions::default()).unwrap().remove(0);
    let mut provenance = Provenance::default();
    provenance.original = loaded.original.as_ref();
    let painted = |look| {
        let mut out = Vec::new();
        Painter::new(Medium::Png, look).unwrap().add(&loaded.maze, provenance, &mut out).unwrap();
        Picture::decode(&out).unwrap()
    };
    let (before, after) = (Picture::decode(&file).unwrap(), painted(solved()));
    assert!(after.width() == before.width() && after.pixels() != before.pixels());
    // More than the route needs a drawing of our own, which has its own size.
    let mut more = solved();
    more.distances = true;
    assert_ne!(painted(more).width(), before.width());
}

#[test]
fn a_painter_says_what_it_could_not_show() {
    let maze = spec(r#"{"cells": 40, "require": "unsolvable"}"#).generate(0).unwrap();
    let mut narrow = solved();
    narrow.terminal.columns = Some(20);
    let drawn =
        Painter::new(Medium::Text, narrow).unwrap().add(&maze, Provenance::default(), Vec::new()).unwrap();
    assert_eq!((drawn.no_route, drawn.is_shrunk), (Some(NoRoute::Unreachable), true));

    let mut painter = Painter::new(Medium::Svg, Look::default()).unwrap();
    let mut add = || painter.add(&maze, Provenance::default(), Vec::new()).map_err(|error| error.kind());
    assert_eq!((add(), add()), (Ok(Default::default()), Err(ErrorKind::Unsupported)));
}

fn draw_level(level: &Level, medium: Medium, look: &Look) -> mazekit::Result<(Vec<u8>, Drawn)> {
    let (mut painter, mut file) = (Painter::new(medium, look.clone())?, Vec::new());
    let drawn = painter.add_level(level, Provenance::default(), &mut file)?;
    painter.finish(&mut file).map(|()| (file, drawn))
}

#[test]
fn a_level_is_drawn_in_every_still_medium() {
    let layered = spec(r#"{"cells": "2x3x3"}"#);
    let (level, plain) = (layered.generate_level(0).unwrap(), Spec::default().generate(0).unwrap());
    for medium in [Medium::Text, Medium::Svg, Medium::Png, Medium::Pdf] {
        let file = |level: &Level, look: &Look| draw_level(level, medium, look).unwrap().0;
        assert!(file(&level, &solved()) != file(&level, &Look::default()), "{medium}");
        assert!(
            file(&plain.clone().into(), &solved()) == draw(&plain, medium, &solved()).unwrap(),
            "{medium}"
        );
    }
    assert_eq!(draw_level(&level, Medium::Gif, &solved()).unwrap_err().kind(), ErrorKind::Unsupported);
    assert!(Painter::new(Medium::Gif, solved()).unwrap().check(&layered).is_err());
}

#[test]
fn the_rules_of_a_look_choose_the_route_or_are_refused() {
    let (mut look, tiles) = (solved(), Maze::new(TileGrid::from_matrix(&[[0, 1], [1, 0]]).unwrap()));
    let no_route = |look: &Look| draw_level(&tiles.clone().into(), Medium::Text, look).unwrap().1.no_route;
    assert_eq!(no_route(&look), Some(NoRoute::Unreachable));
    look.rules.moves = Moves::King;
    assert_eq!(no_route(&look), None);
    assert!(draw(&tiles, Medium::Gif, &look).unwrap_err().to_string().contains("classic rules"));
    look.solution = false;
    let error = draw(&Spec::default().generate(0).unwrap(), Medium::Svg, &look).unwrap_err();
    assert!(error.to_string().contains("needs walls that fill tiles"), "{error}");
}

#[test]
fn all_the_layers_count_towards_the_size_of_a_picture() {
    let mut look = Look::default();
    look.scale = NonZeroU16::new(50);
    let painter = Painter::new(Medium::Png, look).unwrap();
    assert!(painter.check(&spec(r#"{"size": "2x100x100"}"#)).is_ok());
    assert_eq!(painter.check(&spec(r#"{"size": "20x100x100"}"#)).unwrap_err().kind(), ErrorKind::TooLarge);
}
