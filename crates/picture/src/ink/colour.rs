//! Treats colours as points in space, to measure the distances and blends between them.

/// Red, green and blue, from 0 to 255, or a difference of those.
pub(crate) type Colour = [f32; 3];

/// How bright a colour looks.
pub(crate) fn luma(colour: Colour) -> f32 {
    dot(colour, [0.3, 0.59, 0.11])
}

/// What is left of a colour without its grey.
pub(crate) fn chroma(colour: Colour) -> Colour {
    minus(colour, [colour.iter().sum::<f32>() / 3.0; 3])
}

pub(crate) fn minus(a: Colour, b: Colour) -> Colour {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

pub(crate) fn dot(a: Colour, b: Colour) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(crate) fn length(colour: Colour) -> f32 {
    dot(colour, colour).sqrt()
}

/// How far a colour is from the nearest blend of two others.
pub(crate) fn from_segment(colour: Colour, from: Colour, to: Colour) -> f32 {
    let (span, offset) = (minus(to, from), minus(colour, from));
    let along = (dot(offset, span) / dot(span, span).max(1.0)).clamp(0.0, 1.0);
    length(minus(offset, span.map(|part| part * along)))
}
