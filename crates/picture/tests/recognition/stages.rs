//! What each stage finds in one picture.

use mazekit_grid::Pos;
use mazekit_picture::Options;

use crate::painter::{BLACK, Style, caption, picture};

#[test]
fn each_stage_narrows_the_picture_down() {
    let style = Style { margin: 30.0, has_dots: true, ..Style::TILES };
    let maze = style.maze(0);
    let (plain, mut image) = (style.paint(&maze), style.paint(&maze));
    caption(&mut image, 8);
    let stages = picture(&image).stages(&Options::default()).unwrap();
    assert_eq!(Vec::from_iter(stages.iter().map(|stage| stage.0)), ["ink", "region", "grid", "ends"]);
    let ends =
        [maze.starts()[0], maze.goals()[0]].map(|cell| (2 * cell.col as u32 + 1, 2 * cell.row as u32 + 1));
    for (x, y, pixel) in image.enumerate_pixels() {
        let is_outside = x.min(y) < 30 || x >= image.width() - 30 || y >= image.height() - 30;
        let is_wall = is_outside || plain[(x, y)].0 == BLACK;
        let is_end = !is_outside && ends.contains(&((x - 30) / 7, (y - 30) / 7));
        let found =
            Vec::from_iter(stages.iter().map(|stage| !stage.1.is_floor(Pos::new(y as usize, x as usize))));
        assert_eq!(found, [pixel.0 == BLACK, is_wall, is_wall, is_end], "at {x}, {y}");
    }
}
