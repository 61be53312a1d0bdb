//! A table's rows as JSON arrays, which each database writes and reads itself. Booleans are 0 or 1, and bytes are hex.

use diesel::connection::DefaultLoadingMode;
use diesel::dsl::sql;
use diesel::pg::PgRowByRowLoadingMode;
use diesel::prelude::*;
use diesel::sql_types::Text;

use super::layout::{Kind, Table};
use crate::Result;
use crate::db::Db;

impl Table {
    pub fn count(&self, db: &mut Db) -> Result<u64> {
        Ok(db.number(&format!("SELECT COUNT(*) FROM \"{}\"", self.name))? as u64)
    }

    /// Holds one row at a time.
    pub fn each_row(&self, db: &mut Db, mut take: impl FnMut(&str) -> Result<()>) -> Result<()> {
        let is_postgres = matches!(db, Db::Postgres(_));
        let values = listed(self.columns.iter().map(|column| match (column.kind, is_postgres) {
            (Kind::Bytes, false) => format!("iif(\"{0}\" IS NULL, NULL, hex(\"{0}\"))", column.name),
            (Kind::Bytes, true) => format!("upper(encode(\"{}\", 'hex'))", column.name),
            (Kind::Boolean, true) => format!("\"{}\"::int", column.name),
            _ => format!("\"{}\"", column.name),
        }));
        let row =
            if is_postgres { format!("json_build_array({values})::text") } else { format!("json_array({values})") };
        // In the order of the key, a restore appends to each index.
        let order = if self.key.is_empty() { "1".into() } else { quoted(&self.key) };
        let query = sql::<Text>(&format!("SELECT {row} FROM \"{}\" ORDER BY {order}", self.name));
        match db {
            Db::Sqlite(c) => query.load_iter::<String, DefaultLoadingMode>(c)?.try_for_each(|row| take(&row?)),
            Db::Postgres(c) => query.load_iter::<String, PgRowByRowLoadingMode>(c)?.try_for_each(|row| take(&row?)),
        }
    }

    /// `rows` is a JSON array of rows, which one statement stores.
    pub fn insert(&self, db: &mut Db, rows: &str) -> Result<()> {
        let is_postgres = matches!(db, Db::Postgres(_));
        let values = listed(self.columns.iter().enumerate().map(|(place, column)| match (column.kind, is_postgres) {
            (Kind::Bytes, false) => format!("unhex(value ->> {place})"),
            (Kind::Bytes, true) => format!("decode(value ->> {place}, 'hex')"),
            (Kind::Boolean, true) => format!("(value ->> {place})::boolean"),
            (Kind::Integer, true) => format!("(value ->> {place})::bigint"),
            _ => format!("value ->> {place}"),
        }));
        let source = if is_postgres { "jsonb_array_elements($1::jsonb)" } else { "jsonb_each($1)" };
        let (name, columns) = (&self.name, quoted(&self.column_names()));
        let insert = format!("INSERT INTO \"{name}\" ({columns}) SELECT {values} FROM {source}");
        sql!(db, |c| diesel::sql_query(insert).bind::<Text, _>(rows).execute(c))?;
        Ok(())
    }

    /// The highest id ever given out, even if its row is gone. Zero for a table that gives none.
    pub fn last_id(&self, db: &mut Db) -> Result<i64> {
        let query = match db {
            Db::Sqlite(_) => format!("SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = '{}'", self.name),
            Db::Postgres(_) => format!("SELECT COALESCE(MAX(pg_sequence_last_value(counter)), 0) {}", self.counter()),
        };
        Ok(db.number(&query)?)
    }

    pub fn set_last_id(&self, db: &mut Db, id: i64) -> Result<()> {
        let statements = match db {
            Db::Sqlite(_) => format!(
                "DELETE FROM sqlite_sequence WHERE name = '{0}';
                 INSERT INTO sqlite_sequence
                 SELECT name, {id} FROM sqlite_schema WHERE name = '{0}' AND sql LIKE '%AUTOINCREMENT%'",
                self.name
            ),
            Db::Postgres(_) => format!("SELECT setval(counter, {id}) {}", self.counter()),
        };
        Ok(db.execute(&statements)?)
    }

    /// PostgreSQL's sequence for this table, in one row or none.
    fn counter(&self) -> String {
        format!(
            "FROM (SELECT pg_get_serial_sequence('\"{0}\"', attname::text)::regclass AS counter FROM pg_attribute
                   WHERE attrelid = '\"{0}\"'::regclass AND attidentity <> '') AS counters",
            self.name
        )
    }
}

fn quoted(names: &[String]) -> String {
    listed(names.iter().map(|name| format!("\"{name}\"")))
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
