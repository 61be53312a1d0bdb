//! A connection to either database, and the few statements that differ between them.

use std::path::Path;
use std::time::{Duration, Instant};

use diesel::connection::{AnsiTransactionManager, SimpleConnection, TransactionManager};
use diesel::prelude::*;

use crate::config::Database;
use crate::{Error, Result};

pub const SQLITE_FILE: &str = "headcount.db";

pub enum Db {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Reader,
    Writer,
    /// The limiter's sliding window, which must never wait for the writer's lock.
    Window,
}

impl Db {
    pub fn connect(database: &Database, role: Role) -> Result<Self> {
        let mut db = match database {
            Database::Sqlite { data_dir } => Self::Sqlite(open_sqlite(data_dir, role)?),
            Database::Postgres { url } => {
                Self::Postgres(PgConnection::establish(&with_timeouts(url)).map_err(Error::internal)?)
            }
        };
        db.execute(db.tuning(role))?;
        Ok(db)
    }

    fn tuning(&self, role: Role) -> &'static str {
        match (self, role) {
            (Self::Sqlite(_), Role::Reader) => "PRAGMA query_only = ON; PRAGMA cache_size = -1000",
            (Self::Sqlite(_), Role::Writer) => {
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;
                 PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 8000; PRAGMA journal_size_limit = 67108864"
            }
            // A power cut may cost the window its last hits, but cannot damage the file.
            (Self::Sqlite(_), Role::Window) => {
                "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -8000; PRAGMA wal_autocheckpoint = 8000"
            }
            (Self::Postgres(_), Role::Reader) => "SET default_transaction_read_only = on",
            // An instance that freezes while it holds a lock must not stop the others for good.
            (Self::Postgres(_), Role::Writer) => {
                "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '60s'; SET client_min_messages = error"
            }
            (Self::Postgres(_), Role::Window) => {
                "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '10s'; SET client_min_messages = error"
            }
        }
    }

    /// For `sql!`, which takes a `Db` or anything that derefs to one.
    pub fn backend(&mut self) -> &mut Self {
        self
    }

    pub fn execute(&mut self, statements: &str) -> QueryResult<()> {
        sql!(self, |c| c.batch_execute(statements))
    }

    /// For statements about the schema, which Diesel's tables do not describe.
    pub fn texts(&mut self, query: &str) -> QueryResult<Vec<String>> {
        sql!(self, |c| diesel::dsl::sql::<diesel::sql_types::Text>(query).load(c))
    }

    pub fn number(&mut self, query: &str) -> QueryResult<i64> {
        sql!(self, |c| diesel::dsl::sql::<diesel::sql_types::BigInt>(query).get_result(c))
    }

    /// The size of the database. SQLite's free pages do not count, since they are used again.
    pub fn stored_bytes(&mut self) -> QueryResult<u64> {
        let size = diesel::dsl::sql::<diesel::sql_types::BigInt>(match self {
            Self::Sqlite(_) => {
                "SELECT (page_count - freelist_count) * page_size
                 FROM pragma_page_count(), pragma_freelist_count(), pragma_page_size()"
            }
            Self::Postgres(_) => "SELECT pg_database_size(current_database())",
        });
        Ok(sql!(self, |c| size.get_result::<i64>(c))? as u64)
    }

    /// Starts a transaction that no other of its role overlaps, in any process.
    pub fn begin_exclusive(&mut self, role: Role) -> QueryResult<()> {
        match self {
            Self::Sqlite(c) => AnsiTransactionManager::begin_transaction_sql(c, "BEGIN IMMEDIATE"),
            Self::Postgres(c) => {
                let lock = 0x4865_6164_0000 + role as i64;
                let begin = format!("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock({lock})");
                AnsiTransactionManager::begin_transaction_sql(c, &begin)
            }
        }
    }

    pub fn commit(&mut self) -> QueryResult<()> {
        sql!(self, |c| AnsiTransactionManager::commit_transaction(c))
    }

    /// Starts a transaction on the kept connection, or on a new one if that has died.
    /// The caller puts it back after a commit. Dropping it rolls back.
    pub fn resume(kept: &mut Option<Self>, database: &Database, role: Role) -> Result<Self> {
        if let Some(mut db) = kept.take() {
            match db.begin_exclusive(role) {
                Ok(()) => return Ok(db),
                // It is alive, so the lock was not to be had, and a new connection would only wait again.
                Err(cause) if db.execute("ROLLBACK").is_ok() || matches!(db, Self::Sqlite(_)) => {
                    return Err(cause.into());
                }
                Err(_) => {}
            }
        }
        let mut db = Self::connect(database, role)?;
        db.begin_exclusive(role)?;
        if role == Role::Window {
            db.execute(match db {
                Self::Sqlite(_) => include_str!("../../migrations/window/sqlite.sql"),
                Self::Postgres(_) => include_str!("../../migrations/window/postgres.sql"),
            })?;
        }
        Ok(db)
    }
}

fn open_sqlite(data_dir: &Path, role: Role) -> Result<SqliteConnection> {
    let path = data_dir.join(if role == Role::Window { "limits.db" } else { SQLITE_FILE });
    let cannot_open =
        |cause: &dyn std::fmt::Display| Error::internal(format!("cannot open {}: {cause}", path.display()));
    create_private(data_dir, &path).map_err(|cause| cannot_open(&cause))?;
    let mut connection = SqliteConnection::establish(&path.to_string_lossy()).map_err(|cause| cannot_open(&cause))?;
    connection.batch_execute("PRAGMA busy_timeout = 10000")?;
    // Switching to WAL ignores the busy timeout, so two processes that start together take turns here.
    let deadline = Instant::now() + Duration::from_secs(10);
    while let Err(cause) = connection.batch_execute("PRAGMA journal_mode = WAL") {
        if Instant::now() > deadline || !cause.to_string().contains("locked") {
            return Err(cannot_open(&cause));
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(connection)
}

/// SQLite gives its side files the permissions of the main one.
fn create_private(folder: &Path, file: &Path) -> std::io::Result<()> {
    let mut files = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut files, 0o600);
    crate::private_files::make_folder(folder)?;
    // Never open an existing file: closing it would release the locks that SQLite holds in this process.
    match files.write(true).create_new(true).open(file) {
        Err(cause) if cause.kind() != std::io::ErrorKind::AlreadyExists => Err(cause),
        _ => Ok(()),
    }
}

/// By default libpq waits without end for a server that has vanished. The URL's own values come later, and win.
fn with_timeouts(url: &str) -> String {
    let (server, options) = url.split_once('?').unwrap_or((url, ""));
    let defaults = "connect_timeout=5&tcp_user_timeout=15000&keepalives_idle=10";
    format!("{server}?{defaults}&{options}").trim_end_matches('&').to_string()
}
