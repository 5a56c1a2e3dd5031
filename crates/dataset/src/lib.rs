//! Reproducible datasets of solved mazes whose splits cannot leak.
