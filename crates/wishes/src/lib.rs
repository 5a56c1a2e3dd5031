//! Mazes made to order: by route length, uniqueness and difficulty.
