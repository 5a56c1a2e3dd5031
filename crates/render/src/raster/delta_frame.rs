//! Builds a GIF frame that holds only the pixels that changed, which keeps the file small.

use std::time::Duration;

use gif::{DisposalMethod, Frame};

use super::color_table::UNCHANGED;

/// The smallest frame that makes some changes. Each is a pixel's number in reading order and the index
/// of its new colour. The frame's other pixels are transparent, so the frame before shows through.
pub(super) fn delta_frame(changes: &[(u32, u8)], picture_width: u32, delay: Duration) -> Frame<'static> {
    let extent = |along: &dyn Fn(u32) -> u32| {
        let places = changes.iter().map(|&(pixel, _)| along(pixel));
        let first = places.clone().min().unwrap_or(0);
        (first, places.max().unwrap_or(0) + 1 - first)
    };
    let (left, width) = extent(&|pixel| pixel % picture_width);
    let (top, height) = extent(&|pixel| pixel / picture_width);
    let mut buffer = vec![UNCHANGED; (width * height) as usize];
    for &(pixel, color) in changes {
        buffer[((pixel / picture_width - top) * width + pixel % picture_width - left) as usize] = color;
    }
    Frame {
        // A GIF counts in hundredths of a second.
        delay: (delay.as_millis() / 10) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        buffer: buffer.into(),
        ..Frame::default()
    }
}
