//! The backups that the server takes by itself. The folder is the only record of them, so none is claimed that is gone.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;
use jiff::Timestamp;
use tokio::sync::oneshot;

use crate::app::App;
use crate::config::Config;
use crate::moment::{MINUTE, Moment};
use crate::protection::alerts::{self, Trouble};
use crate::{Error, Result, accounts, private_files};

/// The wait after a start, between two looks at the folder, and after a failure.
const PAUSE: Duration = Duration::from_secs(MINUTE.as_secs() * 10);

pub struct Kept {
    pub name: String,
    pub path: PathBuf,
    pub made_at: Moment,
    pub size: u64,
}

pub async fn run(app: &App) {
    let Some(folder) = app.config.backup_folder() else { return };
    loop {
        tokio::time::sleep(PAUSE.min(app.config.backups.every)).await;
        let Err(cause) = attempt(app, folder.clone()).await else { continue };
        let trouble = Trouble {
            subject: "backup".into(),
            severe: true,
            title: "The automatic backup failed.".into(),
            advice: format!("Earlier backups are kept, and it is tried again shortly. The cause: {cause}"),
        };
        if let Err(unraised) = app.store.write(move |tx| alerts::raise(tx, &trouble)).await {
            tracing::error!(%cause, %unraised, "the automatic backup failed");
        }
    }
}

async fn attempt(app: &App, folder: PathBuf) -> Result<()> {
    // Backups of a database that awaits its restore must not push out the real ones.
    if !app.store.read(accounts::any_exist).await? {
        return Ok(());
    }
    let (config, (sender, outcome)) = (app.config.clone(), oneshot::channel());
    // Not the runtime's thread, for which a shutdown would wait.
    std::thread::spawn(move || drop(sender.send(take_if_due(&config, &folder))));
    outcome.await.map_err(Error::internal)?
}

fn take_if_due(config: &Config, folder: &Path) -> Result<()> {
    let unusable = |cause: std::io::Error| Error::internal(format!("cannot use {}: {cause}", folder.display()));
    private_files::make_folder(folder).map_err(unusable)?;
    // Instances may share the folder.
    let lock = File::create(folder.join(".lock")).map_err(unusable)?;
    if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
        return Ok(());
    }
    let now = Moment::now();
    let mut earlier = list(folder)?;
    // One from when the clock ran ahead must not put off the others.
    earlier.retain(|kept| kept.made_at <= now);
    if earlier.first().is_some_and(|latest| now < latest.made_at + config.backups.every) {
        return Ok(());
    }
    private_files::remove_partials(folder)?;
    let path = folder.join(file_name(now));
    super::save(config, &path, &ProgressBar::hidden())?;
    tracing::info!("backed up to {}", path.display());
    for old in earlier.iter().filter(|old| old.path != path).skip(config.backups.keep - 1) {
        fs::remove_file(&old.path)?;
    }
    Ok(())
}

/// Newest first. Files of other names are somebody else's.
pub fn list(folder: &Path) -> Result<Vec<Kept>> {
    let entries = match fs::read_dir(folder) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let describe = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let made_at = name.strip_prefix("automatic-")?.strip_suffix(".headcount")?.parse::<Timestamp>().ok()?.into();
        Some(Kept { name, made_at, path: entry.path(), size: entry.metadata().ok()?.len() })
    };
    let mut kept: Vec<_> = entries.flatten().filter_map(describe).collect();
    kept.sort_by_key(|kept| Reverse(kept.made_at));
    Ok(kept)
}

fn file_name(moment: Moment) -> String {
    format!("automatic-{}.headcount", moment.timestamp().strftime("%Y%m%dT%H%M%SZ"))
}
