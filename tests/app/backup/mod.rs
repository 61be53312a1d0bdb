//! Backups, restores and upgrades.

mod automatic;
mod moving;
mod refusals;
mod upgrading;

use std::fs;
use std::io::{Read, Write};
use std::path::Path;

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use headcount::db::{Db, Role, migrations};

use crate::support::*;

/// The demo's data, as the first release stored it.
const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/first");

fn succeeds(install: &Install, arguments: &[&str]) -> String {
    let output = install.run(arguments, "");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn fails(install: &Install, arguments: &[&str], words: &str) {
    let output = install.run(arguments, "");
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(words), "{words}: {output:?}");
}

fn back_up(install: &Install) -> Vec<u8> {
    succeeds(install, &["backup", "taken"]);
    fs::read(install.path("taken")).unwrap()
}

fn restore(install: &Install, backup: &[u8]) -> String {
    fs::write(install.path("given"), backup).unwrap();
    succeeds(install, &["restore", "given"])
}

fn stored(extension: &str) -> Vec<u8> {
    fs::read(format!("{STORED}.{extension}")).unwrap()
}

fn unpacked(packed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(packed).read_to_end(&mut bytes).unwrap();
    bytes
}

/// A backup whose checksum fits its changed text.
fn rewritten(backup: &[u8], old: &str, new: &str) -> Vec<u8> {
    let text = String::from_utf8(unpacked(backup)).unwrap();
    assert!(text.contains(old), "{old}");
    let mut out = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    out.write_all(text.replacen(old, new, 1).as_bytes()).unwrap();
    out.finish().unwrap()
}

/// Each table's entry in the header, with its rows.
fn contents(backup: &[u8]) -> Vec<(Value, Vec<Value>)> {
    let text = String::from_utf8(unpacked(backup)).unwrap();
    let mut lines = text.lines().skip(1).map(|line| serde_json::from_str::<Value>(line).unwrap());
    let header = lines.next().unwrap();
    let with_rows =
        |table: &Value| (table.clone(), lines.by_ref().take(table["rows"].as_u64().unwrap() as usize).collect());
    header["tables"].as_array().unwrap().iter().map(with_rows).collect()
}

fn connect(install: &Install) -> Db {
    Db::connect(&install.database, Role::Writer).unwrap()
}

/// Each `table.column`, from the database's own catalog.
fn columns(install: &Install) -> Vec<String> {
    let mut db = connect(install);
    let query = match db {
        Db::Sqlite(_) => {
            "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'"
        }
        Db::Postgres(_) => {
            "SELECT table_name || '.' || column_name FROM information_schema.columns WHERE table_schema = 'public'"
        }
    };
    let mut columns = db.texts(query).unwrap();
    columns.retain(|name| !["sqlite_", "rate_limit_", migrations::LEDGER].iter().any(|start| name.starts_with(start)));
    columns.sort();
    columns
}

fn assert_private(path: &Path) {
    let permissions = fs::metadata(path).unwrap().permissions();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o077, 0, "{path:?}");
}
