//! Counts what a server stored, from its SQLite file and not from its own tallies.

use std::path::Path;

use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::BigInt;

use crate::Result;

/// `rows` is what follows `FROM`.
pub fn count(file: &Path, rows: &str) -> Result<u64> {
    let mut connection = SqliteConnection::establish(&file.to_string_lossy())?;
    connection.batch_execute("PRAGMA busy_timeout = 10000")?;
    let count: i64 = diesel::select(sql::<BigInt>(&format!("count(*) FROM {rows}"))).get_result(&mut connection)?;
    Ok(count as u64)
}

pub fn expect_rows(file: &Path, rows: &str, acknowledged: u64) -> Result<()> {
    match count(file, rows)? {
        stored if stored == acknowledged => Ok(()),
        stored => Err(format!("{acknowledged} replies were acknowledged, but there are {stored} of {rows}").into()),
    }
}
