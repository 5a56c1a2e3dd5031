//! Paints the parts of a search's picture that appear at different times, each on a transparent layer.

use kurbo::Point;
use mazekit_grid::{Pos, Route};

use super::lettering::Lettering;
use super::pixels::Pixels;
use crate::Palette;
use crate::scene::{Canvas, Path, PathStyle, Pen, Scene, ScenePart, WHOLE, scale};
use crate::search::Search;

/// From this scale on, each place shows its steps from the start.
const NUMBERED_SCALE: f64 = 24.0;
/// However far the maze is shrunk, the route is drawn as if corridors were this many pixels wide.
const LEAST_ROUTE_CORRIDOR: f64 = 1.0;
/// The same for the marks on the ends, which have to be found at a glance.
const LEAST_MARK_CORRIDOR: f64 = 14.0;

pub(super) struct Layers {
    pub(super) walls: Pixels,
    pub(super) numbers: Pixels,
    pub(super) route: Pixels,
    pub(super) ends: Pixels,
    /// For each pixel near the route, the steps from the start to the nearest place on the route. This
    /// says when the pixel is traced. The pixel's own place would not do, because the route's line also
    /// covers pixels outside the maze, and pixels of other places when the maze is shrunk.
    pub(super) route_steps: Vec<u32>,
}

/// Whether the scale is large enough for walls to be drawn as lines.
pub(super) fn shows_walls(scene: &Scene) -> bool {
    scene.geometry.scale >= scale::least(scene.maze.into()).into()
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
        scene.paint_route(&WHOLE, at_least(LEAST_ROUTE_CORRIDOR), &mut route);
        scene.paint_ends(&WHOLE, at_least(LEAST_MARK_CORRIDOR), &mut ends);

        let on_route = search.route.iter().flat_map(Route::positions);
        if geometry.scale >= NUMBERED_SCALE {
            // Numbers of three digits need a smaller font to fit in a place.
            let size = geometry.scale * if search.last < 100 { 0.4 } else { 0.34 };
            let is_end = |pos: &Pos| {
                [scene.maze.starts(), scene.maze.goals()].iter().any(|ends| ends.binary_search(pos).is_ok())
            };
            let number = |pos: Pos, path: &mut Path| {
                if let Some(steps) = search.distances.get(pos) {
                    lettering.add(&steps.to_string(), size, geometry.centre(pos), path);
                }
            };
            let [mut all, mut discs, mut on_discs] = <[Path; 3]>::default();
            scene.maze.layout().positions().filter(|pos| !is_end(pos)).for_each(|pos| number(pos, &mut all));
            // The route's line would hide its numbers, so each is drawn again on a disc of the route's
            // colour. They can then be seen to count down as the route is traced.
            for pos in on_route.clone().filter(|pos| !is_end(pos)) {
                discs.circle(geometry.centre(pos), 0.39 * scene.pen.corridor);
                number(pos, &mut on_discs);
            }
            numbers.draw(&all, PathStyle::fill(ScenePart::Wall, Palette::SCREEN.wall));
            route.draw(&discs, PathStyle::fill(ScenePart::Route, palette.route));
            route.draw(&on_discs, PathStyle::fill(ScenePart::Halo, palette.solid_floor()));
        }
        Self { walls, numbers, route, ends, route_steps: nearest_steps(scene, on_route) }
    }
}

/// Works out [`Layers::route_steps`]. Each place of the route claims the pixels around it that are
/// nearer to it than to any other so far.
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
