//! The parts of a search's picture that come and go separately, each painted on a clear ground.

use kurbo::Point;
use mazekit_grid::{Pos, Route};

use super::lettering::Lettering;
use super::pixels::Pixels;
use crate::Palette;
use crate::scene::{Canvas, Ink, Part, Path, Pen, Scene, WHOLE, scale};
use crate::search::Search;

/// From this scale on, each place shows its steps from the start.
const NUMBERED_SCALE: f64 = 24.0;

pub(super) struct Layers {
    pub(super) walls: Pixels,
    pub(super) numbers: Pixels,
    pub(super) route: Pixels,
    pub(super) ends: Pixels,
    /// For each pixel near the route, the steps to the nearest place on it. The pixel's own place
    /// will not do: it may lie outside a gap, or beside the route in a shrunk maze.
    pub(super) route_steps: Vec<u32>,
}

pub(super) fn shows_walls(scene: &Scene) -> bool {
    scene.geometry.scale >= scale::least(scene.maze).into()
}

impl Layers {
    pub(super) fn new(scene: &Scene, search: &Search, lettering: &Lettering) -> Self {
        let (geometry, palette) = (&scene.geometry, scene.palette);
        let [mut walls, mut numbers, mut route, mut ends] =
            [(); 4].map(|()| Pixels::new(geometry.size.width as u32, geometry.size.height as u32, 0));
        if shows_walls(scene) {
            scene.paint_walls(&WHOLE, &mut walls);
        }
        let at_least =
            |width: f64| Pen { corridor: scene.pen.corridor.max(width), is_tinted: true, ..scene.pen };
        scene.paint_route(&WHOLE, at_least(1.0), &mut route);
        scene.paint_ends(&WHOLE, at_least(14.0), &mut ends);

        let on_route = search.route.iter().flat_map(Route::positions);
        if geometry.scale >= NUMBERED_SCALE {
            let size = geometry.scale * if search.last < 100 { 0.4 } else { 0.34 };
            let is_end = |pos: &Pos| {
                [scene.maze.starts(), scene.maze.goals()].iter().any(|ends| ends.binary_search(pos).is_ok())
            };
            let number = |pos: Pos, path: &mut Path| {
                if let Some(steps) = search.distances.get(pos) {
                    lettering.add(&steps.to_string(), size, geometry.centre(pos), path);
                }
            };
            let [mut all, mut beads, mut on_beads] = <[Path; 3]>::default();
            scene.maze.layout().positions().filter(|pos| !is_end(pos)).for_each(|pos| number(pos, &mut all));
            // The route is a string of beads, so that its numbers can be seen to count down.
            for pos in on_route.clone().filter(|pos| !is_end(pos)) {
                beads.circle(geometry.centre(pos), 0.39 * scene.pen.corridor);
                number(pos, &mut on_beads);
            }
            numbers.draw(&all, Ink::fill(Part::Wall, Palette::SCREEN.wall));
            route.draw(&beads, Ink::fill(Part::Route, palette.route));
            route.draw(&on_beads, Ink::fill(Part::Halo, palette.solid_floor()));
        }
        Self { walls, numbers, route, ends, route_steps: nearest_steps(scene, on_route) }
    }
}

fn nearest_steps(scene: &Scene, route: impl Iterator<Item = Pos>) -> Vec<u32> {
    let geometry = &scene.geometry;
    let (width, height) = (geometry.size.width as u32, geometry.size.height as u32);
    let mut nearest = vec![(f32::INFINITY, 0); (width * height) as usize];
    let reach = 1.5 * geometry.scale + 2.0;
    let near = |middle: f64, end: u32| (middle - reach) as u32..end.min((middle + reach) as u32 + 1);
    for (steps, centre) in (0..).zip(route.map(|pos| geometry.centre(pos))) {
        for (x, y) in near(centre.y, height).flat_map(|y| near(centre.x, width).map(move |x| (x, y))) {
            let apart = centre.distance_squared(Point::new(x.into(), y.into())) as f32;
            let best = &mut nearest[(y * width + x) as usize];
            if apart < best.0 {
                *best = (apart, steps);
            }
        }
    }
    nearest.into_iter().map(|(_, steps)| steps).collect()
}
