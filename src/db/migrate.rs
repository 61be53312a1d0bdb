//! Brings the schema up to date at start, under the writers' lock, so instances that start together migrate once.

use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Db, Role};
use crate::config::Database;
use crate::{Error, Result};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

pub fn migrate(database: &Database) -> Result<()> {
    let mut db = Db::resume(&mut None, database, Role::Writer)?;
    let applied = match &mut db {
        Db::Sqlite(connection) => connection.run_pending_migrations(SQLITE).map(drop),
        Db::Postgres(connection) => connection.run_pending_migrations(POSTGRES).map(drop),
    };
    applied.map_err(|cause| Error::internal(format!("cannot migrate the database: {cause}")))?;
    Ok(db.commit()?)
}
