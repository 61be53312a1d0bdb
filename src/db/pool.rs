//! The r2d2 pool of read-only connections.

use std::time::Duration;

use super::{Db, Role};
use crate::config::Database;
use crate::{Error, Result};

const READERS: u32 = 8;

pub type Pool = r2d2::Pool<Readers>;

pub struct Readers(Database);

pub fn open(database: &Database) -> Pool {
    r2d2::Pool::builder()
        .max_size(READERS)
        .min_idle(Some(1))
        .connection_timeout(Duration::from_secs(5))
        .test_on_check_out(matches!(database, Database::Postgres { .. }))
        .build_unchecked(Readers(database.clone()))
}

impl r2d2::ManageConnection for Readers {
    type Connection = Db;
    type Error = Error;

    fn connect(&self) -> Result<Db> {
        Db::connect(&self.0, Role::Reader)
    }

    fn is_valid(&self, db: &mut Db) -> Result<()> {
        Ok(db.execute("SELECT 1")?)
    }

    fn has_broken(&self, _: &mut Db) -> bool {
        std::thread::panicking()
    }
}
