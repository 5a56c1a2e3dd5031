//! Pictures of each kind, painted from known mazes, give those mazes back.

mod ends;
mod errors;
mod files;
mod freehand;
mod grids;
mod painter;
mod photographs;
mod stages;
mod tiles;
