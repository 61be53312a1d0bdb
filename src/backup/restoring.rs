//! Restoring, in one transaction: the backup's own schema, its rows, and then the migrations that came later.

use std::path::Path;

use indicatif::ProgressBar;

use super::file::{self, Header, Reader};
use super::layout::{self, Table};
use crate::config::Database;
use crate::db::{Db, Role, migrations};
use crate::{Error, Result};

const BATCH_BYTES: usize = 256 << 10;
/// Ids given out after the backup was taken live on in mail and in other programs, so new ones start this far ahead.
const ID_GAP: i64 = 100_000;
/// What a server writes before anybody has set it up.
const UNASKED: [&str; 2] = ["organization", "alerts"];

pub fn restore(database: &Database, path: &Path, progress: &ProgressBar) -> Result<Header> {
    let header = file::check(path, progress)?;
    let tables = tables_of(&header)
        .map_err(|cause| Error::internal(format!("{} cannot be restored: {cause}", path.display())))?;
    let mut db = claim(database)?;
    fill(&mut db, path, &header, &tables, progress)
        .map_err(|cause| Error::internal(format!("nothing was restored, and the database is still empty: {cause}")))?;
    Ok(header)
}

/// In the backup's order. Only these names get into statements, never the file's own.
fn tables_of(header: &Header) -> Result<Vec<Table>> {
    let mut known = layout::after(&header.migrations)?;
    let found = header.tables.iter().map(|contents| {
        let fits = |table: &Table| table.name == contents.name && table.column_names() == contents.columns;
        known.iter().position(fits).map(|place| known.remove(place))
    });
    let tables = found.collect::<Option<Vec<_>>>().filter(|tables| !tables.is_empty() && known.is_empty());
    tables.ok_or_else(|| Error::internal("its tables are not those of its release."))
}

/// Starts a transaction on a database that is left with none of our tables.
fn claim(database: &Database) -> Result<Db> {
    let mut db = Db::connect(database, Role::Writer)?;
    let was_started = !empty_tables(&mut db)?.is_empty();
    // A running server would go on signing links with the secret that it made for itself.
    let is_alone = match db {
        Db::Sqlite(_) => {
            db.execute("PRAGMA busy_timeout = 1000; PRAGMA locking_mode = EXCLUSIVE")?;
            db.begin_exclusive(Role::Writer).is_ok()
        }
        Db::Postgres(_) => {
            db.begin_exclusive(Role::Writer)?;
            let sessions = "SELECT COUNT(*) FROM pg_stat_activity
                WHERE datname = current_database() AND usename = current_user AND backend_type = 'client backend'";
            !was_started || db.number(sessions)? == 1
        }
    };
    if !is_alone {
        return Err(Error::internal("the database is in use. Stop Headcount, restore, and start it again."));
    }
    for table in empty_tables(&mut db)?.iter().rev() {
        db.execute(&format!("DROP TABLE \"{}\"", table.name))?;
    }
    db.execute(&format!("DROP TABLE IF EXISTS {}", migrations::LEDGER))?;
    Ok(db)
}

/// Those that a server made by starting. Any data in them is a refusal.
fn empty_tables(db: &mut Db) -> Result<Vec<Table>> {
    let versions = migrations::applied(db)?;
    migrations::refuse_newer(&versions, "the database")?;
    let tables = layout::after(&versions)?;
    for table in tables.iter().filter(|table| !UNASKED.contains(&table.name.as_str())) {
        if table.count(db)? > 0 {
            return Err(Error::internal(
                "the database is not empty, and was left as it is. Restore into a new data_dir or a new database.",
            ));
        }
    }
    Ok(tables)
}

fn fill(db: &mut Db, path: &Path, header: &Header, tables: &[Table], progress: &ProgressBar) -> Result<()> {
    migrations::apply(db, &header.migrations)?;
    let reinstate = suspend_references(db, tables)?;
    let mut reader = Reader::open(path)?;
    reader.header()?.begin("Restoring", progress);
    for (table, contents) in tables.iter().zip(&header.tables) {
        // A migration may have put rows there, which the backup has too.
        db.execute(&format!("DELETE FROM \"{}\"", table.name))?;
        let mut batch = String::new();
        for left in (0..contents.rows).rev() {
            batch.push(if batch.is_empty() { '[' } else { ',' });
            batch.push_str(reader.line()?);
            if batch.len() >= BATCH_BYTES || left == 0 {
                batch.push(']');
                table.insert(db, &batch)?;
                batch.clear();
            }
            progress.inc(1);
        }
        table.set_last_id(db, contents.last_id.saturating_add(ID_GAP))?;
    }
    reader.finish()?;
    progress.set_message("Finishing");
    reinstate.iter().try_for_each(|statement| db.execute(statement))?;
    migrations::apply(db, &migrations::known()?)?;
    Ok(db.commit()?)
}

/// A row may refer to a later one of its own table, so references are checked at the end, by the statements returned
/// or by the commit.
fn suspend_references(db: &mut Db, tables: &[Table]) -> Result<Vec<String>> {
    let mut reinstate = Vec::new();
    if matches!(db, Db::Sqlite(_)) {
        db.execute("PRAGMA defer_foreign_keys = ON")?;
        return Ok(reinstate);
    }
    for table in tables {
        let name = format!("\"{}\"", table.name);
        let each = |change: &str| {
            format!(
                "SELECT format('ALTER TABLE {name} {change}', conname, pg_get_constraintdef(oid))
                 FROM pg_constraint WHERE contype = 'f' AND conrelid = '{name}'::regclass"
            )
        };
        // Without statistics, the check and the first pages would be planned for empty tables.
        reinstate.insert(0, format!("ANALYZE {name}"));
        reinstate.extend(db.texts(&each("ADD CONSTRAINT %I %s"))?);
        for statement in db.texts(&each("DROP CONSTRAINT %I"))? {
            db.execute(&statement)?;
        }
    }
    Ok(reinstate)
}
