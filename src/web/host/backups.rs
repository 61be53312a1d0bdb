//! The admin's page of backups: the version, the last good one, and downloads.

use std::fs::File;

use actix_web::HttpResponse;
use actix_web::http::Method;
use askama::Template;
use indicatif::ProgressBar;

use super::Host;
use crate::backup::automatic::{self, Kept};
use crate::config::{Database, Policy};
use crate::moment::{DAY, HOUR, Moment};
use crate::web::views::Site;
use crate::web::{Route, downloads};
use crate::{Error, Result, audit, backup, text};

const MEDIA_TYPE: &str = "application/octet-stream";

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/host/backups", show),
        Route::new(Method::GET, "/host/backups/now", download_new),
        Route::new(Method::GET, "/host/backups/kept/{name}", download_kept),
    ]
}

#[derive(Template)]
#[template(path = "host/backups.html")]
struct BackupsPage<'a> {
    site: &'a Site,
    host: &'a Host,
    /// `None` while automatic backups are off.
    folder: Option<String>,
    kept: Vec<Kept>,
    by_command: Option<Moment>,
    stored_bytes: u64,
}

impl BackupsPage<'_> {
    fn last_good(&self) -> Option<Moment> {
        self.kept.first().map(|kept| kept.made_at).max(self.by_command)
    }

    fn is_overdue(&self) -> bool {
        let patience = self.host.app.config.backups.every.max(DAY) + HOUR;
        self.last_good().is_some_and(|moment| moment + patience < Moment::now())
    }

    fn rhythm(&self) -> String {
        let backups = &self.host.app.config.backups;
        let every = jiff::SignedDuration::try_from(backups.every).unwrap_or_default();
        let every = if backups.every == DAY { "day".into() } else { format!("{every:#}") };
        format!("Every {every}, keeping the latest {}", backups.keep)
    }

    fn database(&self) -> String {
        let is_sqlite = matches!(self.host.app.config.database, Database::Sqlite { .. });
        format!("{}, {}", if is_sqlite { "SQLite" } else { "PostgreSQL" }, text::size(self.stored_bytes))
    }

    fn version(&self) -> &'static str {
        env!("CARGO_PKG_VERSION")
    }

    fn when(&self, moment: &Moment) -> String {
        moment.timestamp().strftime("%-d %B %Y, %H:%M UTC").to_string()
    }
}

async fn show(host: Host) -> Result<HttpResponse> {
    let read = host.app.store.read(|db| Ok((audit::last_command(db, backup::MADE_BY_COMMAND)?, db.stored_bytes()?)));
    let (by_command, stored_bytes) = read.await?;
    let folder = host.app.config.backup_folder().map(|folder| std::path::absolute(&folder).unwrap_or(folder));
    let (folder, kept) = (folder.map(|folder| folder.display().to_string()), kept(&host).await?);
    host.page(&BackupsPage { site: &host.site, host: &host, folder, kept, by_command, stored_bytes })
}

async fn download_new(host: Host) -> Result<HttpResponse> {
    host.app.limiter.hit(Policy::Export, &[&host.user.id.0.to_le_bytes(), b"backup"]).await?;
    let name = format!("backup-{}.headcount", Moment::now().timestamp().strftime("%Y-%m-%d"));
    let database = host.app.config.database.clone();
    Ok(downloads::stream(&name, MEDIA_TYPE, move |out| backup::write(&database, out, &ProgressBar::hidden())))
}

async fn download_kept(host: Host) -> Result<HttpResponse> {
    let found = kept(&host).await?.into_iter().find(|kept| kept.name == host.parameter("name"));
    let Kept { name, path, .. } = found.ok_or(Error::NotFound)?;
    Ok(downloads::stream(&name, MEDIA_TYPE, move |out| Ok(std::io::copy(&mut File::open(path)?, out).map(drop)?)))
}

/// A folder that cannot be read has none to offer, and the alert says why.
async fn kept(host: &Host) -> Result<Vec<Kept>> {
    let folder = host.app.config.backup_folder();
    let list = move || folder.and_then(|folder| automatic::list(&folder).ok()).unwrap_or_default();
    Ok(tokio::task::spawn_blocking(list).await?)
}
