//! Marked moments, and what has changed since.
