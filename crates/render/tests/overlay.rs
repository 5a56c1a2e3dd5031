//! A route over an existing picture, and the input that is refused.
#![cfg(feature = "png")]

use std::io::Cursor;

use mazekit_render::{Error, Overlay, Palette};

const GREY: [u8; 3] = [200; 3];

/// The pixels that are written, in reading order. A refusal must have written nothing.
fn written(overlay: Overlay) -> Result<Vec<[u8; 3]>, Error> {
    let mut file = Vec::new();
    overlay.write_png(Palette::SCREEN, &mut file).inspect_err(|_| assert!(file.is_empty()))?;
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    Ok(bytes.as_chunks().0.to_vec())
}

#[test]
fn the_route_and_its_ends_lie_over_the_picture() {
    let grey = [GREY; 60 * 20];
    let bare = Overlay::new(60, 20, &grey);
    assert_eq!(written(bare).unwrap(), grey);
    let pixels = written(bare.with_line(&[(10.0, 10.0), (50.0, 10.0)], 12.0)).unwrap();
    let along = [0, 10, 30, 50].map(|x| pixels[10 * 60 + x]);
    assert_eq!(along, [GREY, [0x00, 0x9e, 0x73], [0x1e, 0x88, 0xe5], [0xdc, 0x32, 0x20]]);
}

#[test]
fn a_size_that_does_not_suit_the_pixels_is_refused() {
    for (width, height, count) in [(0, 0, 0), (0, 3, 0), (3, 0, 0), (3, 3, 8), (3, 3, 10)] {
        let outcome = written(Overlay::new(width, height, &vec![GREY; count]));
        assert!(matches!(outcome, Err(Error::BadOverlay { .. })), "{width}x{height} with {count}");
    }
    assert!(matches!(written(Overlay::new(u32::MAX, u32::MAX, &[])), Err(Error::TooLarge { .. })));
}

#[test]
fn numbers_that_cannot_be_drawn_are_refused() {
    let bare = Overlay::new(3, 3, &[GREY; 9]);
    for bad in [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, -7.0] {
        for (point, corridor) in [((bad, 1.0), 1.0), ((1.0, bad), 1.0), ((1.0, 1.0), bad)] {
            let outcome = written(bare.with_line(&[(0.0, 0.0), point], corridor));
            assert!(matches!(outcome, Err(Error::BadOverlay { .. })), "{point:?} {corridor}");
        }
    }
}

#[test]
fn lines_at_the_limits_are_drawn() {
    for (width, height) in [(1, 1), (9, 7), (9000, 1), (1, 9000)] {
        let grey = vec![GREY; (width * height) as usize];
        let (right, bottom, reach) = (width as f32, height as f32, 2.0 * width.max(height) as f32);
        let points =
            [(0.0, 0.0), (0.5, 0.4), (right, bottom), (-reach, bottom + reach), (right + reach, -reach)];
        for corridor in [0.0, f32::MIN_POSITIVE, 0.5, 1.0, 2.0, reach] {
            for (from, to) in points.into_iter().zip(points.into_iter().skip(1)) {
                let line = [from, to, (to.0, from.1)];
                let pixels = written(Overlay::new(width, height, &grey).with_line(&line, corridor));
                assert_eq!(pixels.unwrap().len(), grey.len());
            }
        }
    }
}
