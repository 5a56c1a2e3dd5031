//! Reading text and binary formats.
