//! The flags that say how a picture looks.
