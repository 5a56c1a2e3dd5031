//! Seeded maze generators whose output never changes.
