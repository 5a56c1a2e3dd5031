//! Pictures with no square grid.

use image::RgbaImage;
use mazekit_grid::Pos;
use mazekit_picture::{End, Error, Options, Unit};

use crate::painter::{BLACK, Ink, WHITE, picture, shaded};

/// Five rings 16 pixels apart round (100, 100), with gaps at the top and bottom in turn.
fn rings(half_width: f32, wall: Ink, floor: Ink, has_gaps: bool) -> RgbaImage {
    shaded([200, 200], true, |x, y| {
        let radius = (x - 100.0).hypot(y - 100.0);
        let ring = (radius / 16.0).round();
        let is_gap = has_gaps && (x - 100.0).abs() < 7.0 && (y < 100.0) == (ring % 2.0 == 1.0);
        let is_wall = (1.0..=5.0).contains(&ring) && (radius - 16.0 * ring).abs() < half_width && !is_gap;
        if is_wall { wall } else { floor }
    })
}

#[test]
fn a_round_maze_is_solved_along_the_middle_of_its_corridors() {
    for (half_width, wall, floor) in [(1.2, BLACK, WHITE), (0.45, BLACK, WHITE), (1.2, WHITE, BLACK)] {
        let reading = picture(&rings(half_width, wall, floor, true)).read(&Options::default()).unwrap();
        assert_eq!(reading.unit(), Unit::Pixels, "{reading}");
        let route = mazekit_solver::solve(reading.maze()).unwrap();
        // Half way round each of four rings is four radii in steps, less a little at the gaps.
        assert!((640..760).contains(&route.steps()), "{} steps", route.steps());
        for (x, y) in reading.centre_line(&route).into_iter().filter(|point| (point.0 - 100.0).abs() > 20.0) {
            let from_middle = (x - 100.0).hypot(y - 100.0) % 16.0 - 8.0;
            assert!(from_middle.abs() < 2.5, "{from_middle} off at {x}, {y}");
        }
    }
}

#[test]
fn a_route_does_not_go_round_the_outside() {
    let mut options = Options::default();
    (options.starts, options.goals) = (vec![End::At(Pos::new(2, 2))], vec![End::At(Pos::new(100, 100))]);
    let reading = picture(&rings(1.2, BLACK, WHITE, true)).read(&options).unwrap();
    assert!(mazekit_solver::solve(reading.maze()).is_ok());
    assert!(!reading.maze().grid().is_floor(Pos::new(100, 5)));
}

#[test]
fn no_grid_and_no_ends_are_refused() {
    let closed = picture(&rings(1.2, BLACK, WHITE, false));
    let mut options = Options::default();
    assert!(matches!(closed.read(&options), Err(Error::NoEnds)));
    options.unit = Some(Unit::Cells);
    assert!(matches!(closed.read(&options), Err(Error::NoCells)));
    options.unit = Some(Unit::Tiles);
    assert!(matches!(closed.read(&options), Err(Error::NoTiles)));
}

#[test]
fn obstacles_on_open_ground_are_no_outer_wall() {
    let steps = |rows: &[&str], zoom: usize, goal: (usize, usize)| {
        let size = [rows[0].len(), rows.len()].map(|length| (length * zoom) as u32);
        let is_wall = |x: f32, y: f32| rows[y as usize / zoom].as_bytes()[x as usize / zoom] == b'#';
        let image = shaded(size, false, |x, y| if is_wall(x, y) { BLACK } else { WHITE });
        let mut options = Options::default();
        options.unit = Some(Unit::Pixels);
        (options.starts, options.goals) = (vec![End::At(Pos::new(0, 0))], vec![End::At(goal.into())]);
        mazekit_solver::solve(picture(&image).read(&options).unwrap().maze()).unwrap().steps()
    };
    assert_eq!(steps(&["..#.", "..#.", "...."], 1, (0, 3)), 7);
    assert_eq!(steps(&["..#.", "..#.", "...."], 10, (0, 39)), 79);
    let hollow = [".......", ".#####.", ".#...#.", ".#...#.", ".#####.", "......."];
    assert_eq!(steps(&hollow, 5, (29, 34)), 63);
}
