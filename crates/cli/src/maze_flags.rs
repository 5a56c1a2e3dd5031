//! The flags that say which mazes to make.
