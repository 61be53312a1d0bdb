//! Helpers’ links and marked moments.
