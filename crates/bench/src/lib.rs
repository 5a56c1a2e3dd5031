//! Measures mazekit against tuned baselines and its peers.
