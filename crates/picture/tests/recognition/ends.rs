//! Ends in pixels that lie on ink, and ink that is hard to see.

use image::RgbaImage;
use mazekit_grid::Pos;
use mazekit_picture::{End, Error, Options, Reading, Unit};

use crate::painter::{BLACK, Ink, WHITE, picture, shaded};

/// The middle of the upper corridor's closed end.
const START: Pos = Pos::new(40, 40);

/// Two corridors 40 pixels wide, one above the other, that meet on the right. `other` may paint any point.
fn hairpin(other: impl Fn(f32, f32) -> Option<Ink>) -> RgbaImage {
    shaded([240, 120], true, |x, y| {
        let is_in_frame = |rim: f32| (x - 120.0).abs() < 100.0 + rim && (y - 60.0).abs() < 40.0 + rim;
        let is_wall = is_in_frame(1.5) && (!is_in_frame(-1.5) || (y - 60.0).abs() < 1.5 && x < 180.0);
        other(x, y).unwrap_or(if is_wall { BLACK } else { WHITE })
    })
}

fn read(image: &RgbaImage) -> Reading {
    let mut options = Options::default();
    options.unit = Some(Unit::Pixels);
    (options.starts, options.goals) = (vec![End::At(START)], vec![End::At(Pos::new(80, 40))]);
    picture(image).read(&options).unwrap()
}

fn steps(reading: &Reading) -> Option<usize> {
    mazekit_solver::solve(reading.maze()).ok().map(|route| route.steps())
}

#[test]
fn an_end_on_a_dot_or_in_a_ring_means_the_floor_beside_it() {
    for (inner, outer) in [(0.0, 8.0), (0.0, 19.0), (7.0, 10.0), (13.0, 16.0), (9.0, 19.0)] {
        let is_on_symbol = |x: f32, y: f32| (inner..outer).contains(&(x - 40.5).hypot(y - 40.5));
        let reading = read(&hairpin(|x, y| is_on_symbol(x, y).then_some(BLACK)));
        let start = reading.maze().starts()[0];
        let moved = (start.row.abs_diff(START.row) as f32).hypot(start.col.abs_diff(START.col) as f32);
        assert!((outer - 1.0..outer + 3.0).contains(&moved) && start.row < 60, "{reading}");
        let said =
            format!("120×240 pixels, the start moved {} pixels to the floor at {start}", moved.round());
        assert_eq!(reading.to_string(), said);
        assert!(steps(&reading).is_some_and(|steps| steps > 280), "{reading}");
    }
}

#[test]
fn a_faint_stretch_of_wall_is_still_wall() {
    let is_faint = |x: f32, y: f32| (30.0..60.0).contains(&x) && (y - 60.0).abs() < 1.5;
    let reading = read(&hairpin(|x, y| is_faint(x, y).then_some([180, 180, 180, 255])));
    assert_eq!((steps(&reading), reading.to_string().as_str()), (Some(320), "120×240 pixels"));
}

#[test]
fn a_smudge_is_crossed_only_if_it_must_be_and_that_is_said() {
    let barred = |ink: Ink| {
        read(&hairpin(|x, y| ((100.0..104.0).contains(&x) && (22.0..58.0).contains(&y)).then_some(ink)))
    };
    let smudged = barred([180, 180, 180, 255]);
    assert_eq!(steps(&smudged), Some(320));
    assert_eq!(smudged.to_string(), "120×240 pixels, joined only across faint ink or a narrow gap");
    assert_eq!(steps(&barred([100, 100, 100, 255])), None);
}

#[test]
fn a_faint_stretch_of_the_outer_wall_is_no_opening() {
    let is_faint = |x: f32, y: f32| (30.0..60.0).contains(&x) && (y - 20.0).abs() < 1.5;
    let mut options = Options::default();
    options.unit = Some(Unit::Pixels);
    let image = hairpin(|x, y| is_faint(x, y).then_some([180, 180, 180, 255]));
    let said = picture(&image).read(&options).map(|reading| reading.to_string());
    assert!(matches!(said, Err(Error::NoEnds)), "{said:?}");
}
