//! Readers and writers for the maze files people have.
