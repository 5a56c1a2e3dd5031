//! Recovers a maze from a picture of it.
