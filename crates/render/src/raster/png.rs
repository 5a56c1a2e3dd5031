//! Writes a PNG. It is painted and encoded one band of rows at a time, so that memory does not grow
//! with the picture.

use std::io::Write;
use std::num::NonZeroU16;

use kurbo::Point;
use png::text_metadata::TEXtChunk;
use png::{ColorType, Compression, Encoder, EncodingError, Filter};

use super::first_failure::FirstFailure;
use super::label;
use super::pixels::Pixels;
use super::title::PictureTitle;
use crate::scene::scale::{self, Margin};
use crate::scene::{Canvas, Geometry, PathStyle, Scene, ScenePart};
use crate::{Color, Drawing, Error, MazeSize, Palette};

/// The largest picture that is written, which is also the largest that `mazekit-picture` reads.
pub(super) const MOST_PIXELS: u32 = 1 << 28;
/// The pixels in one band, which take 8 MiB.
const BAND_PIXELS: u32 = 1 << 21;

impl MazeSize {
    /// Whether such a maze fits in a PNG, at this scale or else at the one that suits it.
    ///
    /// # Errors
    /// Those of [`Drawing::write_png`] that are not the writer's.
    pub fn check_png(self, scale: Option<NonZeroU16>) -> Result<(), Error> {
        self.png_geometry(scale, Margin::NotForTiles).map(drop)
    }

    fn png_geometry(self, scale: Option<NonZeroU16>, margin: Margin) -> Result<Geometry, Error> {
        super::bounded(self, scale::chosen_or_suitable(self, scale)?, margin, MOST_PIXELS)
    }
}

impl Drawing<'_> {
    /// Writes a PNG. A tile maze with no layers or title fills it exactly, with a square of pixels for each tile.
    ///
    /// # Errors
    /// If the scale is too small for the maze's shape, the picture would have over 2^28 pixels or
    /// 65,000 on a side, the title cannot be set, or the writer fails.
    pub fn write_png(&self, out: impl Write) -> Result<(), Error> {
        let margin = if self.title().is_some() { Margin::Always } else { Margin::NotForTiles };
        let geometry = self.size().png_geometry(self.scale, margin)?;
        let title = PictureTitle::new(self, geometry.size.width)?;
        let padding = title.heading.height.max((title.heading.width - geometry.size.width) / 2.0).ceil();
        let geometry = geometry.padded(padding);
        super::check_with_title(geometry.size, MOST_PIXELS)?;
        let scene = Scene::new(self, geometry, Palette::SCREEN);
        let (size, letters) = (geometry.size, title.path(Point::new(geometry.size.width / 2.0, padding)));
        // A label would have a level read back as a plain maze, and a trail may paint over walls.
        let label = match self.level {
            None if self.trail.is_none() => {
                label::text(self.maze, &geometry, scene.palette).map(|text| (label::KEYWORD, text))
            }
            _ => self.size().is_woven.then(|| (label::WEAVE_KEYWORD, String::new())),
        };
        encode(
            out,
            [size.width as u32, size.height as u32],
            scene.palette.floor.alpha() == 255,
            label,
            |band, rows, colors| {
                band.fill(scene.palette.floor);
                scene.paint(&(rows.start.into()..rows.end.into()), band);
                if f64::from(rows.start) < padding {
                    band.draw(&letters, PathStyle::fill(ScenePart::Heading, scene.palette.wall));
                }
                colors.extend(band.colors());
            },
        )
    }
}

/// Encodes a picture band by band. `paint` is given a transparent canvas and the rows that it covers,
/// and must add the colours of those rows to the list.
pub(super) fn encode(
    out: impl Write,
    size: [u32; 2],
    is_opaque: bool,
    label: Option<(&str, String)>,
    paint: impl FnMut(&mut Pixels, std::ops::Range<u32>, &mut Vec<Color>),
) -> Result<(), Error> {
    let mut out = FirstFailure { out, failure: None };
    let encoded = encode_bands(&mut out, size, is_opaque, label, paint);
    out.failure.map_or(encoded, |failure| Err(failure.into()))
}

fn encode_bands(
    mut out: impl Write,
    [width, height]: [u32; 2],
    is_opaque: bool,
    label: Option<(&str, String)>,
    mut paint: impl FnMut(&mut Pixels, std::ops::Range<u32>, &mut Vec<Color>),
) -> Result<(), Error> {
    let mut encoder = Encoder::new(&mut out, width, height);
    encoder.set_color(if is_opaque { ColorType::Rgb } else { ColorType::Rgba });
    encoder.set_compression(Compression::Balanced);
    // Most rows of a maze repeat the one above, and this filter turns those into zeros.
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header().map_err(failure)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(failure)?;
    let (mut colors, band_height) = (Vec::new(), (BAND_PIXELS / width).max(1));
    let mut checksum = crc32fast::Hasher::new();
    for top in (0..height).step_by(band_height as usize) {
        let rows = top..height.min(top + band_height);
        colors.clear();
        paint(&mut Pixels::new(width, rows.end - top, top), rows, &mut colors);
        let bytes: Vec<u8> = if is_opaque {
            colors.iter().flat_map(|&Color([red, green, blue, _])| [red, green, blue]).collect()
        } else {
            colors.iter().flat_map(|color| color.0).collect()
        };
        checksum.update(&bytes);
        stream.write_all(&bytes)?;
    }
    stream.finish().map_err(failure)?;
    if let Some((keyword, label)) = label {
        // A reader trusts the label only while nobody has edited the pixels.
        let text = format!("{label}crc {}\n", checksum.finalize());
        writer.write_text_chunk(&TEXtChunk::new(keyword, text)).map_err(failure)?;
    }
    writer.finish().map_err(failure)
}

fn failure(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(error) => error.into(),
        error => Error::Encoding(error.to_string()),
    }
}
