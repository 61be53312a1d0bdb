//! The command line.

mod backup;
mod demo;
mod drill;
mod keys;
mod users;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::config::{Config, Settings};
use crate::{Error, Result, server};

/// Self-hosted event RSVPs and custom forms.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site. This is the default.
    Serve,
    /// Manage the members of the team
    #[command(subcommand)]
    User(users::UserCommand),
    /// Manage API keys
    #[command(subcommand)]
    Key(keys::KeyCommand),
    /// Write everything to one file. The server may be running.
    Backup {
        /// Where to write it. An earlier backup of that name is replaced.
        file: PathBuf,
    },
    /// Load a backup into an empty SQLite or PostgreSQL database
    Restore {
        /// A backup from this release or an earlier one, of either database
        file: PathBuf,
    },
    /// Serve a throwaway sample organization. It uses only listen, base_url and trusted_proxies, and no settings file.
    Demo,
    /// Prove the rate limits of the running instance at base_url, with bounded traffic
    Drill(drill::Drill),
}

pub fn run() -> Result<()> {
    let arguments = Arguments::parse();
    let levels = Targets::new().with_default(Level::WARN).with_target("headcount", Level::INFO);
    // It logs each malformed request, with which a stranger could fill the disk.
    let levels = levels.with_target("actix_http", LevelFilter::OFF);
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).finish().with(levels).init();
    let is_demo = matches!(arguments.command, Some(Command::Demo));
    let settings = if is_demo { Ok(demo::harmless(arguments.settings)) } else { arguments.settings.with_file() };
    let config = settings.and_then(|settings| Config::read(&settings)).map_err(Error::Internal)?;
    actix::System::new().block_on(async {
        match arguments.command.unwrap_or(Command::Serve) {
            Command::Serve => server::serve(config).await,
            Command::User(command) => command.run(config).await,
            Command::Key(command) => command.run(config).await,
            Command::Backup { file } => backup::save(config, &file).await,
            Command::Restore { file } => backup::restore(config, &file).await,
            Command::Demo => demo::run(config).await,
            Command::Drill(command) => command.run(config).await,
        }
    })
}
