//! Each setting, declared once for its flag, its variable and its key in the file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer};

use super::limits::LimitSettings;

const DEFAULT_FILE: &str = "headcount.toml";

macro_rules! settings {
    ($($(#[$help:meta])* $name:ident = $variable:literal,)*) => {
        /// Settings as they were typed. [`super::Config`] checks them.
        #[derive(Debug, Default, clap::Args, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[command(next_help_heading = "Settings", about = None, long_about = None)]
        pub struct Settings {
            /// A TOML file of settings [default: headcount.toml, if present]
            #[arg(long, global = true, env = "HEADCOUNT_CONFIG", value_name = "FILE")]
            #[serde(skip)]
            pub config: Option<PathBuf>,
            $(
                $(#[$help])*
                #[arg(long, global = true, env = $variable, hide_env_values = true, value_name = "VALUE")]
                #[serde(deserialize_with = "as_text")]
                pub $name: Option<String>,
            )*
            #[arg(skip)]
            pub limits: LimitSettings,
        }

        impl Settings {
            fn over(self, file: Self) -> Self {
                Self { config: self.config, $($name: self.$name.or(file.$name),)* limits: file.limits }
            }
        }
    };
}

settings! {
    /// The address and port to serve on [default: 127.0.0.1:8080]
    listen = "HEADCOUNT_LISTEN",
    /// The folder of the SQLite files [default: ./data]
    data_dir = "HEADCOUNT_DATA_DIR",
    /// A postgres:// URL, to use PostgreSQL in place of SQLite
    database_url = "HEADCOUNT_DATABASE_URL",
    /// The folder of automatic backups [default: backups in data_dir for SQLite, none for PostgreSQL]
    backup_dir = "HEADCOUNT_BACKUP_DIR",
    /// The time between two automatic backups [default: 24h]
    backup_every = "HEADCOUNT_BACKUP_EVERY",
    /// How many automatic backups to keep; 0 switches them off [default: 7]
    backup_keep = "HEADCOUNT_BACKUP_KEEP",
    /// The free space that a backup must leave on its disk [default: 100MiB]
    backup_reserve = "HEADCOUNT_BACKUP_RESERVE",
    /// The URL at which guests reach Headcount; it may have a path [default: from listen]
    base_url = "HEADCOUNT_BASE_URL",
    /// Addresses or CIDR ranges whose X-Forwarded-For counts, with commas, or "none"
    trusted_proxies = "HEADCOUNT_TRUSTED_PROXIES",
    /// The mail server: smtps://user:password@host, smtp://user:password@host?tls=required, or smtp://127.0.0.1:2525
    smtp_url = "HEADCOUNT_SMTP_URL",
    /// The sender of all mail: an address, or "Name <address>" to use another name than the organization's
    mail_from = "HEADCOUNT_MAIL_FROM",
    /// A PEM file of further certificate authorities to trust for the mail server
    smtp_ca = "HEADCOUNT_SMTP_CA",
    /// How long to wait for each answer of the mail server [default: 30s]
    smtp_timeout = "HEADCOUNT_SMTP_TIMEOUT",
    /// The most mails to send in a minute [default: 300]
    mail_per_minute = "HEADCOUNT_MAIL_PER_MINUTE",
    /// The most mails to send in 24 hours; the rest wait [default: 5000]
    mail_per_day = "HEADCOUNT_MAIL_PER_DAY",
    /// Private addresses or CIDR ranges that webhooks may be sent to, with commas [default: none]
    webhook_allow = "HEADCOUNT_WEBHOOK_ALLOW",
    /// The size of the database at which guests' new replies and files are refused [default: 10GiB]
    storage = "HEADCOUNT_STORAGE",
    /// The most responses that guests can give to one form [default: 1000000]
    responses_per_form = "HEADCOUNT_RESPONSES_PER_FORM",
    /// The most hashes that a browser tries to solve a challenge [default: 1000000]
    challenge_work = "HEADCOUNT_CHALLENGE_WORK",
    /// How long a browser without scripts waits in place of that [default: 5s]
    challenge_wait = "HEADCOUNT_CHALLENGE_WAIT",
    /// How long a request's body may take to arrive; uploads get longer by their size [default: 30s]
    body_timeout = "HEADCOUNT_BODY_TIMEOUT",
    /// Writes that may wait for the database before guests get a 503 [default: 2048]
    write_queue = "HEADCOUNT_WRITE_QUEUE",
    /// The most that all uploaded files may take [default: 2GiB]
    upload_storage = "HEADCOUNT_UPLOAD_STORAGE",
    /// The most that files not yet submitted may take [default: 1GiB]
    pending_upload_storage = "HEADCOUNT_PENDING_UPLOAD_STORAGE",
}

impl Settings {
    /// Fills what flags and variables left unset from the file.
    pub fn with_file(self) -> Result<Self, String> {
        let path = match &self.config {
            Some(path) => path.as_path(),
            None if Path::new(DEFAULT_FILE).exists() => Path::new(DEFAULT_FILE),
            None => return Ok(self),
        };
        let name = path.display();
        let bytes = std::fs::read(path).map_err(|cause| format!("config: cannot read {name}: {cause}"))?;
        let file = toml::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|cause| format!("{name}: {cause}"))?;
        Ok(self.over(file))
    }
}

/// The file may say `5` or `["a", "b"]` where a flag says `5` or `a,b`.
pub(super) fn as_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    fn text(value: &toml::Value) -> String {
        match value {
            toml::Value::String(text) => text.clone(),
            toml::Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(","),
            other => other.to_string(),
        }
    }
    Ok(Some(text(&toml::Value::deserialize(deserializer)?)))
}
