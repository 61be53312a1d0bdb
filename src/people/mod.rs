//! One person across events.
