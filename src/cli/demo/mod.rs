//! `demo`: a sample organization in a temporary folder, which goes when the server stops.

mod cover;
mod story;
mod telling;

use crate::accounts::{organization, passwords};
use crate::app::App;
use crate::config::{Config, Database, Settings};
use crate::email::EmailAddress;
use crate::{Result, pictures, server, tokens};
use story::Story;

const ORGANIZATION: &str = "Alder Hall";
const ADMIN: &str = "host@example.org";
const STORIES: [&str; 3] = [include_str!("wedding.toml"), include_str!("rota.toml"), include_str!("meetup.toml")];

/// Keeps where to serve, and forgets the rest, so that no setting, present or future, leads to real data or mail.
pub fn harmless(Settings { listen, base_url, trusted_proxies, .. }: Settings) -> Settings {
    Settings { listen, base_url, trusted_proxies, ..Settings::default() }
}

pub async fn run(mut config: Config) -> Result<()> {
    let folder = tempfile::Builder::new().prefix("headcount-demo-").tempdir()?;
    config.database = Database::Sqlite { data_dir: folder.path().join("data") };
    config.backups.keep = 0;
    tokio::select! {
        served = server::serve_prepared(config, furnish) => served,
        closed = terminal_closed() => closed,
    }
}

/// Returns how to get in, and what to look at.
async fn furnish(app: &App) -> Result<String> {
    // The demo may listen where others can reach it.
    let password = tokens::readable(12);
    let (hash, email) = (passwords::hash(&password).await?, EmailAddress::stored(ADMIN.into()));
    let admin = app.store.write(move |tx| organization::set_up(tx, ORGANIZATION, &email, &hash)).await?;
    let cover = pictures::add(&app.store, "cover", cover::draw()?).await?;
    let mut sights = vec![("The home page".to_string(), "/".to_string())];
    for source in STORIES {
        let (admin, signer, cover) = (admin.clone(), app.signer.clone(), cover.clone());
        sights.extend(app.store.write(move |tx| Story::read(source, tx.now, &cover)?.tell(tx, &admin, &signer)).await?);
    }
    let base_url = &app.config.base_url;
    let tour: String = sights.iter().map(|(what, path)| format!("  {what:<28}{}\n", base_url.join(path))).collect();
    Ok(format!(
        "\nThis is {ORGANIZATION}, a sample organization. Everyone in it is made up, and it sends no mail.\n\n\
         Sign in at {} as {ADMIN}, with the password {password}\n\n{tour}\n\
         Change whatever you like. Ctrl+C stops the demo and deletes it.\n",
        base_url.join("/host")
    ))
}

/// Left to itself, the signal would end the process with the folder still there.
async fn terminal_closed() -> Result<()> {
    #[cfg(unix)]
    tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?.recv().await;
    #[cfg(not(unix))]
    std::future::pending::<()>().await;
    Ok(())
}
