//! Maze problems as data: check answers, make tests and break programs.
