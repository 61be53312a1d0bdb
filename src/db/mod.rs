//! Storage: the persistence actor for writes, a pool for reads, and caches that follow both.

mod actor;
mod cache;
mod connection;
pub mod migrations;
mod pool;
mod rider;
pub mod schema;
mod store;
mod tx;

pub use cache::{Fresh, Topic};
pub use connection::{Db, Role, SQLITE_FILE};
pub use migrations::migrate;
pub use rider::{Rider, with_riders};
pub use store::Store;
pub use tx::Tx;

/// JSON for a text column.
pub fn json(value: &impl serde::Serialize) -> crate::Result<String> {
    Ok(serde_json::to_string(value)?)
}

pub fn parse<T: serde::de::DeserializeOwned>(column: &str) -> crate::Result<T> {
    Ok(serde_json::from_str(column)?)
}

/// The value of a column that holds a `named!` enum.
pub fn known<T>(value: Option<T>) -> crate::Result<T> {
    value.ok_or_else(|| crate::Error::internal("the database holds a name that this release does not know"))
}
