//! Paints the parts of an animation's picture that appear at different times, each on a transparent layer.

use kurbo::Point;
use mazekit_grid::{Pos, Replay, ReplayStep, Route};

use super::lettering::Lettering;
use super::pixels::Pixels;
use crate::playback::Playback;
use crate::scene::{Canvas, Path, PathStyle, Pen, Scene, ScenePart, WHOLE, scale};
use crate::{Drawing, Palette};

/// From this scale on, each place shows its steps from the start.
const NUMBERED_SCALE: f64 = 24.0;
/// However far the maze is shrunk, the route is drawn as if corridors were this many pixels wide.
const LEAST_ROUTE_CORRIDOR: f64 = 1.0;
/// The same for the marks on the ends, which have to be found at a glance.
const LEAST_MARK_CORRIDOR: f64 = 14.0;

pub(super) struct Layers {
    pub(super) walls: Pixels,
    /// The walls before any is carved, and for each pixel the time at which the nearest passage is opened.
    pub(super) uncarved: Option<(Pixels, Vec<u32>)>,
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
    pub(super) fn new(scene: &Scene, playback: &Playback, lettering: &Lettering) -> Self {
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

        let on_route = playback.route.iter().flat_map(Route::positions);
        if geometry.scale >= NUMBERED_SCALE && playback.carving.is_none() {
            // Numbers of three digits need a smaller font to fit in a place.
            let size = geometry.scale * if playback.heat.last < 100 { 0.4 } else { 0.34 };
            let is_end = |pos: &Pos| {
                [scene.maze.starts(), scene.maze.goals()].iter().any(|ends| ends.binary_search(pos).is_ok())
            };
            let number = |pos: Pos, path: &mut Path| {
                if let Some(steps) = playback.heat.get(pos) {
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
        let route_steps = nearest(scene, (0..).zip(on_route.map(|pos| geometry.centre(pos))));
        let uncarved =
            playback.carving.filter(|_| shows_walls(scene)).map(|carving| uncarved(scene, carving));
        Self { walls, uncarved, numbers, route, ends, route_steps }
    }
}

/// Works out [`Layers::uncarved`].
fn uncarved(scene: &Scene, carving: &Replay) -> (Pixels, Vec<u32>) {
    let (geometry, walled) = (
        scene.geometry,
        carving.carved(scene.maze, 0).expect("a drawing takes no carving of another layout"),
    );
    let mut walls = Pixels::new(geometry.size.width as u32, geometry.size.height as u32, 0);
    Scene::new(&Drawing::new(&walled), geometry, scene.palette).paint_walls(&WHOLE, &mut walls);
    let is_tiles = scene.maze.grid().as_tiles().is_some();
    let openings = (1..).zip(carving.steps()).flat_map(|(time, ReplayStep { place, from, .. })| {
        let side = from.and_then(|from| carving.layout().move_between(place, from));
        // What opens is the wall between two cells, or both of two tiles.
        let points = match is_tiles {
            true => [Some(place), from].map(|tile| Some(geometry.centre(tile?))),
            false => [side.map(|side| geometry.side(place, side).at(0.5)), None],
        };
        points.into_iter().flatten().map(move |point| (time, point))
    });
    (walls, nearest(scene, openings))
}

/// For each pixel near one of the points, the number that comes with the nearest. Of equals it is the first.
fn nearest(scene: &Scene, points: impl Iterator<Item = (u32, Point)>) -> Vec<u32> {
    let geometry = &scene.geometry;
    let (width, height) = (geometry.size.width as u32, geometry.size.height as u32);
    let mut nearest = vec![(f32::INFINITY, 0); (width * height) as usize];
    let reach = 1.5 * geometry.scale + 2.0;
    let near = |middle: f64, end: u32| (middle - reach) as u32..end.min((middle + reach) as u32 + 1);
    for (steps, centre) in points {
        for (x, y) in near(centre.y, height).flat_map(|y| near(centre.x, width).map(move |x| (x, y))) {
            let apart = centre.distance_squared(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5)) as f32;
            let best = &mut nearest[(y * width + x) as usize];
            if apart < best.0 {
                *best = (apart, steps);
            }
        }
    }
    nearest.into_iter().map(|(_, steps)| steps).collect()
}
