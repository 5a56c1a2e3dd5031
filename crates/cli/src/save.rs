//! Saving mazes in the format that the flags or the file name ask for.
