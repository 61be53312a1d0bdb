//! Guests read their own language.
