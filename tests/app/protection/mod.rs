//! The layers of protection.
