//! Files and folders that only their owner can read.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

use crate::Result;
use crate::moment::MINUTE;

/// Starts the name of a file that is still being written.
const PARTIAL: &str = ".headcount-partial-";

pub fn make_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file gets its name only once it is whole and on the disk. Until then, one of that name stays as it was.
pub fn write_whole<T>(path: &Path, fill: impl FnOnce(&NamedTempFile) -> Result<T>) -> Result<T> {
    let folder = folder_of(path);
    let partial = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(folder)?;
    let outcome = fill(&partial)?;
    partial.as_file().sync_all()?;
    partial.persist(path).map_err(io::Error::from)?;
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(outcome)
}

/// Removes what killed processes left. A recent one may be another process's work.
pub fn remove_partials(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let age = entry.metadata().and_then(|found| found.modified()).ok().and_then(|time| time.elapsed().ok());
        if entry.file_name().to_string_lossy().starts_with(PARTIAL) && age > Some(MINUTE * 5) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
