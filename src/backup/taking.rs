//! Taking a backup. It reads one snapshot on a connection of its own, so no write waits for it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use indicatif::ProgressBar;

use super::file::{self, Contents, Header, Reader, Writer};
use super::layout::{self, Table};
use crate::config::{Config, Database};
use crate::db::{Db, Role, SQLITE_FILE, migrations};
use crate::moment::Moment;
use crate::{Error, Result, private_files, text};

/// The free space is measured again after this many bytes.
const STRETCH: usize = 4 << 20;

/// Writes a backup and reads it back. It replaces an earlier backup of that name, but no other file.
pub fn save(config: &Config, path: &Path, progress: &ProgressBar) -> Result<Header> {
    let is_replaceable = |found: fs::Metadata| found.is_file() && (found.len() == 0 || Reader::open(path).is_ok());
    let saved = if fs::metadata(path).map_or(true, is_replaceable) {
        private_files::write_whole(path, |partial| {
            let (folder, reserve) = (private_files::folder_of(path), config.backups.reserve);
            write(&config.database, Sparing { file: partial.as_file(), folder, reserve, allowed: 0 }, progress)?;
            file::check(partial.path(), progress)
        })
    } else {
        Err(Error::internal("it exists and is not a backup. Name another file."))
    };
    saved.map_err(|cause| Error::internal(format!("cannot back up to {}: {cause}", path.display())))
}

/// The database is not migrated first, so a backup can be taken before an upgrade.
pub fn write(database: &Database, out: impl Write, progress: &ProgressBar) -> Result<()> {
    let missing = || Error::internal("there is no Headcount database here. Check data_dir or database_url.");
    if matches!(database, Database::Sqlite { data_dir } if matches!(data_dir.join(SQLITE_FILE).try_exists(), Ok(false)))
    {
        return Err(missing());
    }
    let mut db = Db::connect(database, Role::Reader)?;
    db.execute(if matches!(db, Db::Sqlite(_)) { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ" })?;
    let versions = Some(migrations::applied(&mut db)?).filter(|versions| !versions.is_empty()).ok_or_else(missing)?;
    migrations::refuse_newer(&versions, "the database")?;
    let tables = layout::after(&versions)?;
    let header = Header {
        release: env!("CARGO_PKG_VERSION").into(),
        made_at: Moment::now(),
        migrations: versions,
        tables: tables.iter().map(|table| contents(&mut db, table)).collect::<Result<_>>()?,
    };
    header.begin("Writing", progress);
    let mut writer = Writer::start(out, &header)?;
    for table in &tables {
        table.each_row(&mut db, |row| writer.line(row).map(|()| progress.inc(1)))?;
    }
    writer.finish()
}

fn contents(db: &mut Db, table: &Table) -> Result<Contents> {
    let (name, columns) = (table.name.clone(), table.column_names());
    Ok(Contents { name, columns, rows: table.count(db)?, last_id: table.last_id(db)? })
}

/// Gives up before the disk is full, since guests' replies may need the same disk.
struct Sparing<'a> {
    file: &'a File,
    folder: &'a Path,
    reserve: u64,
    allowed: usize,
}

impl Write for Sparing<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.allowed == 0 {
            // In small steps, so that no commit waits behind one large flush.
            self.file.sync_data()?;
            if fs4::available_space(self.folder)? < self.reserve + STRETCH as u64 {
                let reserve = text::size(self.reserve);
                return Err(io::Error::other(format!("it would leave less than {reserve} free (backup_reserve).")));
            }
            self.allowed = STRETCH;
        }
        let written = self.file.write(bytes)?;
        self.allowed = self.allowed.saturating_sub(written);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
