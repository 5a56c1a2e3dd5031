//! Figures that describe a maze.
