//! Decoding, labels and outlines.

use image::{ImageFormat, Rgba, RgbaImage};
use mazekit_grid::Pos;
use mazekit_picture::{Error, Options, Picture};

use crate::painter::{BLACK, RED, Style, WHITE, file, picture, shaded};

#[test]
fn bad_files_are_refused() {
    assert!(matches!(Picture::decode(b"0 1\n1 0\n"), Err(Error::UnknownFormat)));
    let image = Style::LINES.paint(&Style::LINES.maze(0));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp, ImageFormat::Gif, ImageFormat::WebP]
    {
        let whole = file(&image, format);
        assert!(matches!(Picture::decode(&whole[..whole.len() / 2]), Err(Error::Damaged(_))), "{format:?}");
    }
    let blank = picture(&RgbaImage::from_pixel(30, 20, Rgba(WHITE)));
    assert!(matches!(blank.read(&Options::default()), Err(Error::Blank)));
    assert!(matches!(blank.outline(), Err(Error::Blank)));
}

#[test]
fn the_header_alone_shows_that_a_picture_is_too_large() {
    let mut header = file(&RgbaImage::new(1, 1), ImageFormat::Bmp);
    header[18..26].copy_from_slice([16_385_u32, 16_384].map(u32::to_le_bytes).as_flattened());
    assert!(matches!(Picture::decode(&header), Err(Error::TooLarge { width: 16_385, height: 16_384, .. })));
}

#[test]
fn a_label_counts_only_if_it_fits_the_pixels() {
    let image =
        Style { pitch: 2.0, wall_width: 1.0, margin: 0.0, ..Style::LINES }.paint(&Style::LINES.maze(0));
    let said = |size: &str, crc: u32| {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, image.width(), image.height());
        encoder.set_color(png::ColorType::Rgba);
        let text = format!("cells {size}\ngrid 0 2\nwall 0 0 0\nstart 1 2\ngoal 3 4\ncrc {crc}\n");
        encoder.add_text_chunk("mazekit grid 1".into(), text).unwrap();
        encoder.write_header().unwrap().write_image_data(&image).unwrap();
        Picture::decode(&file).unwrap().read(&Options::default()).unwrap().to_string()
    };
    let crc = crc32fast::hash(&image);
    assert_eq!(said("6 11", crc), "6×11 cells, from the green mark at (1,2) to the red mark at (3,4)");
    for ignored in [said("6 11", crc ^ 1), said("7 11", crc), said("2 2", crc), said("six", crc)] {
        assert_eq!(ignored, "13×23 tiles, in at the top, out at the bottom");
    }
}

#[test]
fn an_outline_is_whatever_stands_out_from_the_corners() {
    // Filled, drawn as a line, and with a hole.
    for (inner, has_middle) in [(0.0, true), (23.5, true), (12.0, false)] {
        for (shape, ground) in [(BLACK, WHITE), (WHITE, BLACK), (RED, [0; 4]), (WHITE, [0; 4])] {
            let ink = |x: f32, y: f32| {
                if (inner..25.0).contains(&(x - 30.0).hypot(y - 30.0)) { shape } else { ground }
            };
            let outline = picture(&shaded([60, 60], false, ink)).outline().unwrap();
            let inside = [(3, 3), (30, 10), (30, 30)].map(|(row, col)| outline.is_floor(Pos::new(row, col)));
            assert_eq!(inside, [false, true, has_middle], "{inner} {shape:?} on {ground:?}");
        }
    }
}
