//! Spam, spent challenges, alerts and address ranges.
