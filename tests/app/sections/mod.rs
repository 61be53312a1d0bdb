//! Pictures, sections and previews.
