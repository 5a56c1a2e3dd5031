//! The flags and files of every command that reads mazes.
