//! What protects an installation beside its rate limits: budgets, alerts, address ranges and spent challenges.

pub mod alerts;
pub mod budgets;
pub mod ranges;
pub mod spent;
pub mod watch;
