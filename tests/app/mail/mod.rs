//! What is mailed to whom, and how it gets there.

mod by_hand;
mod codes;
mod confirmations;
mod help;
mod hosts;
mod links;
mod mailings;
mod outages;
pub mod support;
mod transport;
mod unsubscribing;
