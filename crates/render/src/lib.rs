//! Draws mazes to the terminal, SVG, PNG, PDF and GIF.
