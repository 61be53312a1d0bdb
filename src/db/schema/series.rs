//! Series of events, and those who follow the organization.
