//! Themes, weight and sharing.
