//! Tables and seeded properties of the form engine.
