//! Where automatic backups go, how often, and how many stay.

use std::path::PathBuf;
use std::time::Duration;

use super::values::{self, read};
use super::{Config, Database, Settings};
use crate::moment::DAY;

#[derive(Debug, Clone)]
pub struct Backups {
    folder: Option<PathBuf>,
    pub every: Duration,
    pub keep: usize,
    /// The free space that no backup may use.
    pub reserve: u64,
}

impl Backups {
    pub fn read(settings: &Settings) -> Result<Self, String> {
        let count = |text: &str| text.parse().map_err(|_| format!("\"{text}\" is not a whole number, such as 7 or 0"));
        Ok(Self {
            folder: read("backup_dir", &settings.backup_dir, |path| Ok(path.into()))?,
            every: read("backup_every", &settings.backup_every, values::nonzero_duration)?.unwrap_or(DAY),
            keep: read("backup_keep", &settings.backup_keep, count)?.unwrap_or(7),
            reserve: read("backup_reserve", &settings.backup_reserve, values::bytes)?.unwrap_or(100 << 20),
        })
    }
}

impl Config {
    /// `None` while automatic backups are off.
    pub fn backup_folder(&self) -> Option<PathBuf> {
        let beside = match &self.database {
            Database::Sqlite { data_dir } => Some(data_dir.join("backups")),
            Database::Postgres { .. } => None,
        };
        self.backups.folder.clone().or(beside).filter(|_| self.backups.keep > 0)
    }
}
