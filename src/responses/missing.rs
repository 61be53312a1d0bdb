//! Answers that a reply lacks since its form changed.
