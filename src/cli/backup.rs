//! `backup` and `restore`.

use std::path::Path;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::audit::{self, Entry, Kind};
use crate::backup::{self, Header};
use crate::config::Config;
use crate::db::Store;
use crate::{Error, Result, text};

pub async fn save(config: Config, file: &Path) -> Result<()> {
    let header = backup::save(&config, file, &progress()?)?;
    println!("Backed up {} to {} ({}).", contents(&header), file.display(), text::size(file.metadata()?.len()));
    record(config, Entry::command(Kind::Exported, backup::MADE_BY_COMMAND)).await
}

pub async fn restore(config: Config, file: &Path) -> Result<()> {
    let header = backup::restore(&config.database, file, &progress()?)?;
    let taken = header.made_at.timestamp().strftime("%-d %B %Y, %H:%M UTC");
    println!("Restored {}, as of {taken}. Start Headcount with the same base_url as before.", contents(&header));
    record(config, Entry::command(Kind::Changed, format!("Restored the backup of {taken}"))).await
}

/// Drawn only on a terminal.
fn progress() -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg:9} {wide_bar} {human_pos} of {human_len} rows, {eta} left");
    Ok(ProgressBar::new(0).with_style(style.map_err(Error::internal)?).with_finish(ProgressFinish::AndClear))
}

fn contents(header: &Header) -> String {
    let forms = text::count(header.rows_of("forms") as i64, "event or form", "events and forms");
    format!("{forms} with {}", text::count(header.rows_of("responses") as i64, "reply", "replies"))
}

/// The work is done, and stays good even if the database takes no write.
async fn record(config: Config, entry: Entry) -> Result<()> {
    let store = Store::start(Arc::new(config));
    if let Err(cause) = store.write(move |tx| audit::record(tx, &entry)).await {
        tracing::warn!(%cause, "this is missing from the audit log");
    }
    store.drain().await
}
