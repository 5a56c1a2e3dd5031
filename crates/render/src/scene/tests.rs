//! Compares the paths of a scene with the maze that they depict.

use mazekit_oracle::{Case, seeded};

use super::scale::{self, Margin};
use super::*;

impl Canvas for Vec<(ScenePart, Segment)> {
    fn draw(&mut self, path: &Path, style: PathStyle) {
        self.extend(path.segments().iter().map(|&segment| (style.part, segment)));
    }
}

/// Small mazes of every kind, with about as many of each shape.
fn mazes() -> impl Iterator<Item = Maze> {
    Shape::ALL.iter().flat_map(|&shape| {
        let mazes = seeded::<Case>(6).map(|case| case.maze);
        mazes.filter(move |maze| maze.layout().shape() == shape && maze.layout().place_count() < 400).take(30)
    })
}

fn segments(drawing: &Drawing, part: ScenePart) -> (Geometry, Vec<Segment>) {
    let geometry = scale::geometry(drawing.maze.into(), 20.0, Margin::Always);
    let mut all = Vec::new();
    Scene::new(drawing, geometry, Palette::SCREEN).paint(&WHOLE, &mut all);
    (geometry, all.into_iter().filter(|&(of, _)| of == part).map(|(_, segment)| segment).collect())
}

fn points(segment: Segment) -> impl Iterator<Item = Point> {
    let pieces = (2.0 * segment.length()).ceil() as u32;
    (0..=pieces).map(move |piece| segment.at(f64::from(piece) / f64::from(pieces)))
}

#[test]
fn a_side_is_drawn_exactly_where_a_wall_stands() {
    for maze in mazes().filter(|maze| maze.grid().as_cells().is_some()) {
        let (geometry, walls) = segments(&Drawing::new(&maze), ScenePart::Wall);
        let pixel = |point: Point| (point.x as i32 / 2, point.y as i32 / 2);
        let inked: std::collections::HashSet<_> = walls.into_iter().flat_map(points).map(pixel).collect();
        for pos in maze.layout().positions().filter(|&pos| maze.grid().is_floor(pos)) {
            for &side in maze.layout().sides(pos) {
                let is_wall =
                    maze.grid().step(pos, side).is_none() && !maze.gaps().contains(&Some((pos, side)));
                let (x, y) = pixel(geometry.side(pos, side).at(0.5));
                let is_drawn = (x - 1..=x + 1).any(|x| (y - 1..=y + 1).any(|y| inked.contains(&(x, y))));
                assert_eq!(is_drawn, is_wall, "{pos} {side} of {maze:?}");
            }
        }
    }
}

#[test]
fn the_route_is_one_stroke_through_its_own_places() {
    for maze in mazes() {
        let Ok(route) = mazekit_solver::solve(&maze) else { continue };
        let (geometry, line) = segments(&Drawing::new(&maze).with_route(&route), ScenePart::Route);
        assert!(line.windows(2).all(|pair| coincide(pair[0].end(), pair[1].start())), "{maze:?}");
        let located = line.into_iter().flat_map(points).map(|point| geometry.locate(point));
        let mut visited: Vec<_> = located
            .filter(|&(pos, inside)| inside && maze.grid().is_floor(pos))
            .map(|(pos, _)| pos)
            .collect();
        visited.dedup();
        assert!(route.steps() == 0 || visited.into_iter().eq(route.positions()), "{maze:?}");
    }
}

#[test]
fn walls_in_line_become_one_segment() {
    let count = |shape, rows, cols| {
        let cells = mazekit_grid::CellGrid::walled(mazekit_grid::Layout::new(shape, rows, cols).unwrap());
        let mut maze = Maze::new(cells);
        maze.set_ends(&[Pos::default()], &[]).unwrap();
        segments(&Drawing::new(&maze), ScenePart::Wall).1.len()
    };
    assert_eq!(count(Shape::Square, 30, 20), 31 + 21);
    // Five level lines, and six slanting each way.
    assert_eq!(count(Shape::Triangle, 4, 8), 5 + 6 + 6);
    // Five circles, and spokes that begin at rings 1, 2 and 3.
    assert_eq!(count(Shape::Polar, 5, 0), 5 + 24);
}
