//! A sheet seen askew, in a shadow and on a desk.

use image::{ImageFormat, RgbaImage};
use mazekit_grid::{Maze, Pos};
use mazekit_picture::{End, Options, Picture, Unit};

use crate::painter::{Style, file, shaded};

const STYLE: Style = Style { pitch: 24.0, margin: 40.0, ..Style::LINES };

/// Where a point of the photograph lies on the sheet.
fn on_sheet(x: f32, y: f32) -> (f32, f32) {
    let depth = 1.2 + y / 2000.0;
    ((x + 0.12 * y - 70.0) / depth, (y - 0.1 * x - 10.0) / depth)
}

fn photograph(maze: &Maze, shadow: f32) -> Picture {
    let sheet: RgbaImage = STYLE.paint(maze);
    let image = shaded([560, 440], true, |x, y| {
        let (across, down) = on_sheet(x, y);
        let ink = sheet.get_pixel_checked(across as u32, down as u32).filter(|_| across.min(down) >= 0.0);
        let paper_or_pen =
            |ink: &image::Rgba<u8>| if ink[0] > 0 { [235.0, 228.0, 210.0] } else { [70.0, 75.0, 160.0] };
        let light = 1.0 - shadow * ((x + y - 450.0) / 60.0).clamp(0.0, 1.0) - y / 9000.0;
        let noise = ((x * 12.99 + y * 78.23).sin() * 437.5).fract() * 8.0;
        let [red, green, blue] =
            ink.map_or([40.0, 30.0, 25.0], paper_or_pen).map(|level| (level * light + noise) as u8);
        [red, green, blue, 255]
    });
    Picture::decode(&file(&image, ImageFormat::Jpeg)).unwrap()
}

#[test]
fn a_photographed_square_maze_is_straightened_into_its_cells() {
    for (seed, shadow) in [(0, 0.0), (1, 0.45)] {
        let maze = STYLE.maze(seed);
        let reading = photograph(&maze, shadow).read(&Options::default()).unwrap();
        assert!(reading.maze() == &maze && reading.to_string().contains(", straightened"), "{reading}");
        let (x, y) = reading.point(Pos::new(2, 3)).unwrap();
        let (across, down) = on_sheet(x, y);
        assert!((across - 125.0).hypot(down - 101.0) < 3.0, "{across}, {down}");
    }
}

#[test]
fn ends_beyond_the_cells_are_pixels_and_the_route_keeps_to_the_true_cells() {
    let maze = STYLE.maze(0);
    let picture = photograph(&maze, 0.45);
    let cells = picture.read(&Options::default()).unwrap();
    let pixel =
        |cell| cells.point(cell).map(|(x, y)| vec![End::At(Pos::new(y as usize, x as usize))]).unwrap();
    let mut options = Options::default();
    (options.starts, options.goals) = (pixel(maze.starts()[0]), pixel(maze.goals()[0]));
    let pixels = picture.read(&options).unwrap();
    assert_eq!(pixels.unit(), Unit::Pixels);
    let line = pixels.centre_line(&mazekit_solver::solve(pixels.maze()).unwrap());
    let truth = Vec::from_iter(mazekit_solver::solve(&maze).unwrap().positions());
    assert!(line.len() > truth.len());
    assert!(line.into_iter().all(|point| cells.place_at(point).is_some_and(|cell| truth.contains(&cell))));
}
