//! Fits a maze into its room on a page, with the arrows at its way in and its way out.

use kurbo::{Point, Rect, Size, Vec2};
use mazekit_grid::{Grid, Maze, Move, Pos};

use crate::Drawing;
use crate::scene::scale::{self, Margin};
use crate::scene::{Geometry, Path};

/// The scale of a scene before it is fitted to the page. A scene rounds to whole pixels, and at this
/// scale the rounding is too fine to see.
pub(super) const SCENE_SCALE: f64 = 90.0;
/// Printers of books ask for no thinner line than this, in points.
pub(super) const THINNEST_LINE: f64 = 0.75;
/// To reach that, a wall may take up to this share of the scale. A weave has two walls for each.
const THICKEST_WALL: f64 = 1.0 / 3.0;
/// A tiny maze is not enlarged past two inches for each cell.
const WIDEST_CORRIDOR: f64 = 144.0;
/// An arrow's length as a share of the room's shorter side: at least, and at most.
const ARROW_SHARES: [f64; 2] = [0.04, 0.075];
/// Between those it is this share of the scale.
const ARROW_LENGTH: f64 = 0.8;
/// Beside a layer it is at most this share of the scale.
const LAYER_ARROW: f64 = 0.45;
/// Half the width of an arrow's head and of its shaft, and the length of its head, as shares of its length.
const ARROW_SHAPE: [f64; 3] = [0.3, 0.1, 0.48];

/// A maze's scene, and how it is brought to the page.
pub(super) struct Placement {
    pub(super) geometry: Geometry,
    /// The points in a pixel of the scene.
    pub(super) zoom: f64,
    /// The part of the scene that is printed, whose middle is the maze's.
    pub(super) bounds: Rect,
    pub(super) arrows: Path,
}

impl Placement {
    pub(super) fn new(drawing: &Drawing, room: Size) -> Self {
        let size = drawing.size().arranged_in(room);
        let has_route = drawing.route.is_some() || drawing.trail.is_some();
        let geometry = scale::geometry(size, SCENE_SCALE, Margin::Always);
        let outline = outline_bounds(drawing.maze, &geometry);
        let zoom_for = |bounds: Rect| {
            (room.width / bounds.width())
                .min(room.height / bounds.height())
                .min(WIDEST_CORRIDOR / SCENE_SCALE)
        };
        // The arrows and the walls take room, and their size depends on what room is left. A few rounds settle it.
        let mut placement =
            Self { geometry, zoom: zoom_for(outline), bounds: outline, arrows: Path::default() };
        for _ in 0..3 {
            let thickest = THICKEST_WALL * SCENE_SCALE / if size.is_woven { 2.0 } else { 1.0 };
            let line = (1.02 * THINNEST_LINE / placement.zoom).ceil().min(thickest);
            let geometry = scale::geometry_with_lines(size, SCENE_SCALE, Margin::Always, line);
            let [least, most] = ARROW_SHARES.map(|share| share * room.min_side() / placement.zoom);
            // A route has a tail that reaches out through each gap.
            let clearance = if has_route { 0.55 * SCENE_SCALE } else { geometry.wall + 0.1 * SCENE_SCALE };
            let arrows =
                arrows(drawing, &geometry, clearance, (ARROW_LENGTH * SCENE_SCALE).clamp(least, most));
            let outline = outline_bounds(drawing.maze, &geometry).inset(geometry.wall.max(line));
            let all = arrows.bounds().map_or(outline, |arrows| arrows.union(outline));
            let reach = |from: f64, middle: f64, to: f64| 2.0 * (middle - from).max(to - middle);
            let Point { x, y } = outline.center();
            let bounds = Rect::from_center_size((x, y), (reach(all.x0, x, all.x1), reach(all.y0, y, all.y1)));
            placement = Self { geometry, zoom: zoom_for(bounds), bounds, arrows };
        }
        placement
    }
}

/// The box round all that is drawn of a maze. A mask may leave much of its layout empty.
fn outline_bounds(maze: &Maze, geometry: &Geometry) -> Rect {
    let (layout, grid, mut outline) = (maze.layout(), maze.grid(), Path::default());
    let is_drawn = |pos| grid.as_cells().is_none_or(|cells| cells.is_floor(pos));
    for pos in layout.positions().filter(|&pos| !geometry.has_layers() && is_drawn(pos)) {
        for &side in
            layout.sides(pos).iter().filter(|&&side| !layout.neighbour(pos, side).is_some_and(is_drawn))
        {
            // Segments are kept apart, so that a whole circle is not measured by three points.
            let mut alone = Path::default();
            alone.push(geometry.side(pos, side));
            outline.append(&mut alone);
        }
    }
    outline.bounds().unwrap_or(geometry.size.to_rect())
}

/// The sides by which the start is entered and the goal is left.
fn openings(maze: &Maze) -> [Option<(Pos, Move)>; 2] {
    use Move::*;
    let (Grid::Tiles(tiles), &[start], &[goal]) = (maze.grid(), maze.starts(), maze.goals()) else {
        return maze.gaps();
    };
    [(start, [Up, Left, Right, Down]), (goal, [Down, Right, Left, Up])].map(|(end, sides)| {
        let side = sides.into_iter().find(|&side| tiles.layout().neighbour(end, side).is_none())?;
        tiles.is_floor(end).then_some((end, side))
    })
}

/// The parts of the frame round a maze of tiles that are in the way of its arrows.
pub(super) fn doors(maze: &Maze, geometry: &Geometry) -> Path {
    let mut path = Path::default();
    for (pos, side) in openings(maze).into_iter().flatten().filter(|_| maze.grid().as_tiles().is_some()) {
        let layer = geometry.layer_at(pos);
        let door = layer.side(pos, side);
        let outwards = (door.at(0.5) - layer.centre(pos)).normalize();
        path.rectangle(door.start() - outwards, door.end() + outwards * (layer.frame_width() + 1.0));
    }
    path
}

/// The arrows, which stand `clearance` from the outer wall. One is shortened if the maze would be in its way.
fn arrows(drawing: &Drawing, geometry: &Geometry, clearance: f64, longest: f64) -> Path {
    let (maze, [head, shaft, head_length], mut path) = (drawing.maze, ARROW_SHAPE, Path::default());
    // A layer has little more room round it than its margin.
    let longest = if geometry.has_layers() { longest.min(LAYER_ARROW * SCENE_SCALE) } else { longest };
    for (opening, is_way_in) in openings(maze).into_iter().zip([true, false]) {
        let Some((pos, side)) = opening else { continue };
        let geometry = geometry.layer_at(pos);
        let door = geometry.side(pos, side).at(0.5);
        let outwards = (door - geometry.centre(pos)).normalize();
        let at = |along: f64, aside: f64| {
            door + outwards * (clearance + along) + Vec2::new(-outwards.y, outwards.x) * aside
        };
        let is_free = |length: &f64| {
            let points = [0.0, 0.25, 0.5, 0.75, 1.1]
                .into_iter()
                .flat_map(|along| [-head, head].map(|aside| at(along * length, aside * length)));
            points
                .map(|point| geometry.locate(point))
                .all(|(pos, is_inside)| !is_inside || !maze.grid().is_floor(pos))
        };
        let lengths = std::iter::successors(Some(longest), |length| Some(0.9 * length));
        let Some(length) = lengths
            .take_while(|&length| length >= longest.min(0.3 * SCENE_SCALE))
            .find(|length| geometry.has_layers() || is_free(length))
        else {
            continue;
        };
        let half = [(0.0, 0.0), (head_length, head), (head_length, shaft), (1.0, shaft)];
        let corners = half.into_iter().chain(half[1..].iter().rev().map(|&(along, aside)| (along, -aside)));
        path.polygon(
            corners.map(|(along, aside)| {
                at(if is_way_in { along } else { 1.0 - along } * length, aside * length)
            }),
        );
    }
    path
}
