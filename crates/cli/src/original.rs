//! The picture that a maze was read from, kept so that its route can be drawn over it.

/// The picture that a maze was read from, and where the maze lies in it.
///
/// There is one only with the `pictures` feature.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Original {
    /// The decoded picture.
    #[cfg(feature = "pictures")]
    pub picture: mazekit_picture::Picture,
    /// What was recognised in it.
    #[cfg(feature = "pictures")]
    pub reading: mazekit_picture::Reading,
}

#[cfg(feature = "formats")]
impl Original {
    /// Takes the picture that `reader` read its last maze from, if there was one.
    #[cfg_attr(not(feature = "pictures"), expect(unused_variables))]
    pub fn take(reader: &mut mazekit_formats::Reader) -> Option<Self> {
        #[cfg(feature = "pictures")]
        return reader.take_picture().map(|(picture, reading)| Self { picture, reading });
        #[cfg(not(feature = "pictures"))]
        None
    }
}
