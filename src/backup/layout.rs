//! Headcount's tables as of any release, found by running its migrations on a database in memory. So a new table
//! needs no code here, and a table of another program in the same database is left alone.

use diesel::prelude::*;

use crate::db::{Db, migrations};
use crate::{Error, Result};

pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
    /// The columns of its primary key.
    pub key: Vec<String>,
    parents: Vec<String>,
}

pub struct Column {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Integer,
    Boolean,
    Text,
    Bytes,
}

/// A table comes after those that it refers to.
pub fn after(versions: &[String]) -> Result<Vec<Table>> {
    let mut db = Db::Sqlite(SqliteConnection::establish(":memory:").map_err(Error::internal)?);
    migrations::apply(&mut db, versions)?;
    let names =
        db.texts("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY 1")?;
    let names = names.into_iter().filter(|name| name != migrations::LEDGER);
    let mut left = names.map(|name| Table::describe(&mut db, name)).collect::<Result<Vec<_>>>()?;
    let mut tables = Vec::new();
    while !left.is_empty() {
        let is_free =
            |table: &Table| !left.iter().any(|other| other.name != table.name && table.parents.contains(&other.name));
        // A cycle may be entered anywhere, since a restore checks references at its end.
        let next = left.iter().position(is_free).unwrap_or(0);
        tables.push(left.remove(next));
    }
    Ok(tables)
}

impl Table {
    fn describe(db: &mut Db, name: String) -> Result<Self> {
        let columns = format!("FROM pragma_table_info('{name}')");
        let names = db.texts(&format!("SELECT name {columns} ORDER BY cid"))?;
        let types = db.texts(&format!("SELECT type {columns} ORDER BY cid"))?;
        Ok(Self {
            key: db.texts(&format!("SELECT name {columns} WHERE pk > 0 ORDER BY pk"))?,
            columns: names.into_iter().zip(types).map(Column::declared).collect::<Result<_>>()?,
            parents: db.texts(&format!("SELECT \"table\" FROM pragma_foreign_key_list('{name}')"))?,
            name,
        })
    }

    pub fn column_names(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.name.clone()).collect()
    }
}

impl Column {
    fn declared((name, declared): (String, String)) -> Result<Self> {
        let kind = match declared.as_str() {
            "INTEGER" | "BIGINT" => Kind::Integer,
            "BOOLEAN" => Kind::Boolean,
            "TEXT" => Kind::Text,
            "BLOB" => Kind::Bytes,
            other => return Err(Error::internal(format!("backups do not know the type {other} of the column {name}"))),
        };
        Ok(Self { name, kind })
    }
}
