//! The checked settings. A bad one stops the start with a message that names it.

mod backups;
mod base_url;
mod guards;
mod limits;
mod mail;
mod settings;
pub mod values;

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use ipnet::IpNet;

pub use backups::Backups;
pub use base_url::BaseUrl;
pub use guards::Guards;
pub use limits::{Limits, Policy, Rule};
pub use mail::{Encryption, Mail};
pub use settings::Settings;
use values::read;

#[derive(Debug, Clone)]
pub struct Config {
    pub listen: SocketAddr,
    pub database: Database,
    pub base_url: BaseUrl,
    base_url_was_set: bool,
    trusted_proxies: Option<Vec<IpNet>>,
    /// Ranges that webhooks may reach besides the public internet.
    pub webhook_allow: Vec<IpNet>,
    pub write_queue: usize,
    pub upload_storage: u64,
    pub pending_upload_storage: u64,
    pub backups: Backups,
    pub limits: Limits,
    pub guards: Guards,
    pub mail: Option<Mail>,
}

#[derive(Debug, Clone)]
pub enum Database {
    Sqlite { data_dir: PathBuf },
    Postgres { url: String },
}

impl Config {
    pub fn read(settings: &Settings) -> Result<Self, String> {
        let listen = read("listen", &settings.listen, socket_address)?.unwrap_or(([127, 0, 0, 1], 8080).into());
        let base_url = read("base_url", &settings.base_url, BaseUrl::parse)?;
        let data_dir = read("data_dir", &settings.data_dir, |path| Ok(path.into()))?.unwrap_or("data".into());
        Ok(Self {
            listen,
            database: read("database_url", &settings.database_url, postgres)?.unwrap_or(Database::Sqlite { data_dir }),
            base_url_was_set: base_url.is_some(),
            base_url: base_url.map_or_else(|| BaseUrl::of_listener(listen), Ok)?,
            trusted_proxies: read("trusted_proxies", &settings.trusted_proxies, values::ranges)?,
            webhook_allow: read("webhook_allow", &settings.webhook_allow, values::ranges)?.unwrap_or_default(),
            write_queue: read("write_queue", &settings.write_queue, values::positive)?.unwrap_or(2048) as usize,
            upload_storage: read("upload_storage", &settings.upload_storage, values::bytes)?.unwrap_or(2 << 30),
            pending_upload_storage: read("pending_upload_storage", &settings.pending_upload_storage, values::bytes)?
                .unwrap_or(1 << 30),
            backups: Backups::read(settings)?,
            limits: Limits::read(&settings.limits)?,
            guards: Guards::read(settings)?,
            mail: Mail::read(settings)?,
        })
    }

    pub fn trusted_proxies(&self) -> &[IpNet] {
        self.trusted_proxies.as_deref().unwrap_or_default()
    }

    /// Behind an untrusted proxy, all guests would share one address and one allowance.
    pub fn check_proxy(&self) -> Result<(), String> {
        let hidden_listener = self.listen.ip().is_loopback() && !self.base_url.is_loopback();
        if self.trusted_proxies.is_none() && (self.base_url.is_https() || hidden_listener) {
            return Err(format!(
                "trusted_proxies: base_url is {}, so a proxy stands in front of Headcount. Set trusted_proxies to its \
                 address (127.0.0.1 if it runs on this machine), or to \"none\" if it sends no X-Forwarded-For.",
                self.base_url.join("")
            ));
        }
        Ok(())
    }

    /// Takes the address that was bound, which differs when `listen` has port 0.
    pub fn bound_to(mut self, listen: SocketAddr) -> Result<Self, String> {
        if !self.base_url_was_set {
            self.base_url = BaseUrl::of_listener(listen)?;
        }
        Ok(Self { listen, ..self })
    }
}

fn socket_address(text: &str) -> Result<SocketAddr, String> {
    let address = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    address.ok_or_else(|| format!("\"{text}\" is not an address with a port, such as 127.0.0.1:8080"))
}

fn postgres(url: &str) -> Result<Database, String> {
    if url.starts_with("postgres://") || url.starts_with("postgresql://") {
        Ok(Database::Postgres { url: url.to_string() })
    } else {
        Err("must start with postgres://. For SQLite, leave it out and set data_dir.".into())
    }
}
