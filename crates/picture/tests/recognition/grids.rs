//! Cells and tiles.

use image::{ImageFormat, RgbaImage};
use mazekit_generator::{Algorithm, Generator};
use mazekit_grid::{Maze, Pos};
use mazekit_picture::{End, Error, Options, Picture, Reading, Shade, Unit};

use crate::painter::{BLACK, GREEN, Ink, RED, Style, WHITE, caption, file, picture, shaded};

const BLUE: Ink = [21, 101, 192, 255];

fn assert_reads(style: Style, format: ImageFormat, retouch: impl Fn(&mut RgbaImage)) {
    for seed in 0..3 {
        let maze = style.maze(seed);
        let mut image = style.paint(&maze);
        retouch(&mut image);
        let reading = Picture::decode(&file(&image, format)).unwrap().read(&Options::default()).unwrap();
        let expected = if style.pitch == 2.0 * style.wall_width { style.tiles(&maze) } else { maze };
        assert!(reading.maze() == &expected, "{format:?}, seed {seed}, {style:?}: {reading}");
    }
}

fn assert_png_reads(style: Style) {
    assert_reads(style, ImageFormat::Png, |_| {});
}

fn read(image: &RgbaImage, set: impl FnOnce(&mut Options)) -> Result<Reading, Error> {
    let mut options = Options::default();
    set(&mut options);
    picture(image).read(&options)
}

#[test]
fn every_file_type() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp, ImageFormat::Gif, ImageFormat::WebP]
    {
        for style in [Style::LINES, Style::TILES] {
            assert_reads(style, format, |_| {});
            assert_reads(Style { has_dots: true, ..style }, format, |_| {});
        }
    }
}

#[test]
fn any_pitch_and_wall_width() {
    for (pitch, wall_width) in [(7.0, 1.0), (9.37, 1.0), (12.6, 2.5), (17.2, 6.0), (7.0, 3.5), (11.4, 5.7)] {
        for (is_smooth, margin) in [(false, 0.0), (true, 0.0), (true, 13.4)] {
            assert_png_reads(Style { pitch, wall_width, margin, is_smooth, ..Style::LINES });
        }
    }
    assert_png_reads(Style { pitch: 2.0, wall_width: 1.0, margin: 0.0, ..Style::LINES });
}

#[test]
fn any_two_colours() {
    let (brown, cream, clear) = ([93, 64, 55, 255], [255, 243, 214, 255], [0; 4]);
    for (wall, floor) in
        [(brown, cream), (BLUE, WHITE), (WHITE, BLACK), (WHITE, BLUE), (BLACK, clear), (WHITE, clear)]
    {
        for style in [Style::LINES, Style::TILES] {
            assert_png_reads(Style { wall, floor, ..style });
            assert_png_reads(Style { wall, floor, has_dots: true, margin: 14.0, ..style });
        }
    }
}

#[test]
fn a_plot_on_a_page_of_a_third_colour() {
    let (purple, yellow) = ([68, 1, 84, 255], [253, 231, 37, 255]);
    for (wall, floor) in [(purple, yellow), (yellow, purple), ([33, 33, 255, 255], BLACK)] {
        assert_png_reads(Style { wall, floor, page: Some(WHITE), margin: 20.0, ..Style::TILES });
    }
}

#[test]
fn captions_are_no_part_of_the_maze() {
    for style in [Style::LINES, Style::TILES] {
        assert_reads(Style { margin: 30.0, ..style }, ImageFormat::Png, |image| {
            caption(image, 8);
            caption(image, i64::from(image.height()) - 22);
        });
    }
}

#[test]
fn loose_tiles_have_a_margin_only_if_it_is_no_whole_number_of_tiles() {
    for (seed, wall, floor, margin) in [(1, BLACK, WHITE, 13), (2, BLACK, WHITE, 27), (3, WHITE, BLACK, 0)] {
        let maze = Generator::tiles(15, 19).algorithm(Algorithm::Scatter).seed(seed).generate(0).unwrap();
        let image = shaded([19, 15].map(|tiles| 8 * tiles + 2 * margin), false, |x, y| {
            let [x, y] = [x, y].map(|at| (at - margin as f32) / 8.0);
            let (pos, is_on_dot) =
                (Pos::new(y as usize, x as usize), (x.fract() - 0.5).hypot(y.fract() - 0.5) < 0.4);
            match () {
                () if x < 0.0 || y < 0.0 || !maze.layout().contains(pos) => floor,
                () if is_on_dot && maze.starts() == [pos] => GREEN,
                () if is_on_dot && maze.goals() == [pos] => RED,
                () if maze.grid().is_floor(pos) => floor,
                () => wall,
            }
        });
        let reading = read(&image, |_| {}).unwrap();
        assert!(reading.maze() == &maze, "seed {seed}: {reading}");
    }
}

#[test]
fn options_settle_unit_shade_and_ends() {
    let maze = Style::LINES.maze(0);
    let (lines, tiles) = (Style::LINES.paint(&maze), Style::TILES.paint(&maze));
    let said = |image, set: fn(&mut Options)| read(image, set).unwrap().to_string();
    assert_eq!(said(&lines, |_| {}), "6×11 cells, in at the top, out at the bottom");
    assert_eq!(read(&tiles, |options| options.unit = Some(Unit::Cells)).unwrap().maze(), &maze);
    assert_eq!(
        read(&lines, |options| options.unit = Some(Unit::Tiles)).unwrap().maze(),
        &Style::LINES.tiles(&maze)
    );
    assert_eq!(
        said(&lines, |options| options.unit = Some(Unit::Pixels)),
        "98×168 pixels, in at the top, out at the bottom"
    );

    let bare = Style { margin: 0.0, ..Style::TILES }.paint(&maze);
    let swapped =
        read(&bare, |options| (options.wall, options.unit) = (Some(Shade::Light), Some(Unit::Tiles)))
            .unwrap();
    assert!(
        swapped.maze().grid().is_floor(Pos::new(0, 0)) && !swapped.maze().grid().is_floor(Pos::new(1, 1))
    );

    let from = |start: Pos| {
        read(&lines, |options| (options.starts, options.goals) = (vec![End::At(start)], vec![End::Opening]))
    };
    let way_out: Maze = from(Pos::new(2, 3)).unwrap().into_maze();
    assert_eq!(
        (way_out.starts(), way_out.goals()),
        (&[Pos::new(2, 3)][..], &[Pos::new(0, 0), Pos::new(5, 10)][..])
    );
    assert!(matches!(from(Pos::new(6, 0)), Err(Error::Outside { .. })));
}

#[test]
fn the_centre_line_joins_the_middles_of_cells() {
    let style =
        Style { wall: [68, 1, 84, 255], floor: [253, 231, 37, 255], page: Some(WHITE), ..Style::LINES };
    let reading = read(&style.paint(&style.maze(0)), |_| {}).unwrap();
    let line = reading.centre_line(&mazekit_solver::solve(reading.maze()).unwrap());
    assert_eq!((line[0], line[line.len() - 1]), ((14.0, 14.0), (154.0, 84.0)));
}
