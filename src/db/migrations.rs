//! Brings the schema up to date at start, under the writers' lock, so instances that start together migrate once.

use std::path::Path;
use std::time::{Duration, Instant};

use diesel::backend::Backend;
use diesel::migration::{self, Migration, MigrationSource};
use diesel::prelude::*;
use diesel::sql_types::Text;
use diesel::sqlite::Sqlite;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Db, Role};
use crate::config::Database;
use crate::{Error, Result, private_files};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

/// Diesel's record of the migrations that have run.
pub const LEDGER: &str = "__diesel_schema_migrations";
/// The SQLite database as it was before the latest upgrade.
pub const COPY: &str = "before-upgrade.db";
/// For another instance's migration, or a restore.
const PATIENCE: Duration = Duration::from_secs(600);

pub fn migrate(database: &Database) -> Result<()> {
    let mut db = lock(database)?;
    let (applied, known) = (applied(&mut db)?, known()?);
    refuse_newer(&applied, "the database")?;
    if let Database::Sqlite { data_dir } = database
        && !applied.is_empty()
        && applied != known
    {
        let path = data_dir.join(COPY);
        tracing::info!("copying the database to {} before upgrading it", path.display());
        copy(database, &path).map_err(|cause| {
            Error::internal(format!("cannot copy the database to {}, so it was not upgraded: {cause}", path.display()))
        })?;
    }
    apply(&mut db, &known)?;
    Ok(db.commit()?)
}

/// The versions of this release's migrations, in order.
pub fn known() -> Result<Vec<String>> {
    let all = MigrationSource::<Sqlite>::migrations(&SQLITE).map_err(Error::internal)?;
    let mut versions: Vec<_> = all.iter().map(|migration| migration.name().version().to_string()).collect();
    versions.sort();
    Ok(versions)
}

/// In order. Unlike Diesel's own query, it writes nothing.
pub fn applied(db: &mut Db) -> Result<Vec<String>> {
    let ledgers = match db {
        Db::Sqlite(_) => format!("SELECT COUNT(*) FROM sqlite_schema WHERE name = '{LEDGER}'"),
        Db::Postgres(_) => format!("SELECT COUNT(to_regclass('{LEDGER}'))"),
    };
    if db.number(&ledgers)? == 0 {
        return Ok(Vec::new());
    }
    Ok(db.texts(&format!("SELECT CAST(version AS TEXT) FROM {LEDGER} ORDER BY 1"))?)
}

pub fn refuse_newer(versions: &[String], what: &str) -> Result<()> {
    let known = known()?;
    if versions.iter().all(|version| known.contains(version)) {
        return Ok(());
    }
    Err(Error::internal(format!(
        "{what} is from a newer release than this one ({}). Nothing was changed. Use that release or a later one.",
        env!("CARGO_PKG_VERSION")
    )))
}

/// Runs those of `versions` that have not run yet.
pub fn apply(db: &mut Db, versions: &[String]) -> Result<()> {
    fn run<B: Backend>(
        connection: &mut impl MigrationHarness<B>,
        source: EmbeddedMigrations,
        versions: &[String],
    ) -> migration::Result<()> {
        let mut pending = connection.pending_migrations(source)?;
        pending.retain(|migration| versions.contains(&migration.name().version().to_string()));
        connection.run_migrations(&pending).map(drop)
    }
    let applied = match db {
        Db::Sqlite(connection) => run(connection, SQLITE, versions),
        Db::Postgres(connection) => run(connection, POSTGRES, versions),
    };
    applied.map_err(|cause| Error::internal(format!("cannot migrate the database: {cause}")))
}

fn lock(database: &Database) -> Result<Db> {
    let deadline = Instant::now() + PATIENCE;
    let is_busy = |cause: &Error| ["is locked", "lock timeout"].iter().any(|words| cause.to_string().contains(words));
    loop {
        match Db::resume(&mut None, database, Role::Writer) {
            Err(cause) if is_busy(&cause) && Instant::now() < deadline => {
                tracing::info!("waiting for another process that holds the database");
                std::thread::sleep(Duration::from_secs(1));
            }
            outcome => return outcome,
        }
    }
}

/// On a second connection, since `VACUUM` cannot run in the transaction that keeps other writers out.
fn copy(database: &Database, path: &Path) -> Result<()> {
    private_files::remove_partials(private_files::folder_of(path))?;
    private_files::write_whole(path, |file| {
        let vacuum = diesel::sql_query("VACUUM INTO $1").bind::<Text, _>(file.path().to_string_lossy().into_owned());
        if let Db::Sqlite(mut connection) = Db::connect(database, Role::Writer)? {
            vacuum.execute(&mut connection)?;
        }
        Ok(())
    })
}
