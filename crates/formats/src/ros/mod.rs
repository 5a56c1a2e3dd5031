//! A map of ROS's map server: a YAML file that names a picture and says which of its greys are free.

mod detect;
#[cfg(feature = "maps")]
mod occupancy;
#[cfg(feature = "maps")]
mod yaml;

pub(crate) use self::detect::begins;
#[cfg(feature = "maps")]
pub(crate) use self::occupancy::read;

#[cfg(not(feature = "maps"))]
pub(crate) fn read(
    input: &mut crate::input::ReaderInput,
    _: &mut mazekit_grid::Maze,
) -> Result<bool, crate::ReadError> {
    Err(input.source.fail(crate::format::needs_feature("a ROS map", "maps")))
}
