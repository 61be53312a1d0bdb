//! The door: tickets, and who has arrived.
