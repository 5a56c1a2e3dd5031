use std::num::NonZeroU16;

use mazekit::picture::Picture;
use mazekit::{ErrorKind, Look, Medium, NoRoute, Painter, Provenance, ReadOptions, Spec, draw, read};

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
