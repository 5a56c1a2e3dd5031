//! Groups of flags that several commands share. Each group turns into one of the library's values.

pub(crate) mod choice;
pub(crate) mod drawing;
pub(crate) mod maze;
pub(crate) mod reading;
pub(crate) mod rules;
pub(crate) mod saving;
pub(crate) mod seed;
