//! The mail server and the sender. No refusal repeats `smtp_url`, which may hold a password.

use std::net::IpAddr;
use std::time::Duration;

use lettre::message::Mailbox;
use lettre::transport::smtp::authentication::Credentials;
use lettre::transport::smtp::client::{Certificate, TlsParameters};
use url::{Host, Url};

use super::Settings;
use super::values::{self, read};
use crate::text;

#[derive(Debug, Clone)]
pub struct Mail {
    pub timeout: Duration,
    pub per_minute: u64,
    pub from: Mailbox,
    pub host: String,
    pub port: u16,
    pub encryption: Encryption,
    pub login: Option<Credentials>,
}

#[derive(Clone)]
pub enum Encryption {
    None,
    StartTls(TlsParameters),
    Implicit(TlsParameters),
}

impl Mail {
    pub(super) fn read(settings: &Settings) -> Result<Option<Self>, String> {
        let timeout = read("smtp_timeout", &settings.smtp_timeout, values::nonzero_duration)?;
        let per_minute = read("mail_per_minute", &settings.mail_per_minute, values::positive)?.unwrap_or(300);
        let from = read("mail_from", &settings.mail_from, mailbox)?;
        let authorities = read("smtp_ca", &settings.smtp_ca, certificates)?.unwrap_or_default();
        read("smtp_url", &settings.smtp_url, |text| {
            let url = Url::parse(text).ok().filter(|url| matches!(url.path(), "" | "/") && url.fragment().is_none());
            let (host, url) = url.as_ref().and_then(host).zip(url).ok_or(SHAPES)?;
            let (encryption, usual_port) = match (url.scheme(), url.query()) {
                ("smtps", None | Some("tls=required")) => (Encryption::Implicit(tls(&host, authorities)?), 465),
                ("smtp", Some("tls=required")) => (Encryption::StartTls(tls(&host, authorities)?), 587),
                ("smtp", None) => (Encryption::None, 25),
                _ => return Err(SHAPES.into()),
            };
            let login = (!url.username().is_empty() || url.password().is_some())
                .then(|| Credentials::new(decoded(url.username()), decoded(url.password().unwrap_or_default())));
            if login.is_some() && matches!(encryption, Encryption::None) && !is_loopback(&host) {
                return Err("would send its password in the clear. Add ?tls=required, or use smtps://".into());
            }
            let from = from.ok_or("needs mail_from, the sender's address, such as events@example.org")?;
            let timeout = timeout.unwrap_or(Duration::from_secs(30));
            Ok(Self { timeout, per_minute, from, host, port: url.port().unwrap_or(usual_port), encryption, login })
        })
    }
}

const SHAPES: &str = "must look like smtps://user:password@host, smtp://user:password@host?tls=required or \
                      smtp://127.0.0.1:2525. In a password, write / ? # and % as %2F %3F %23 and %25.";

fn host(url: &Url) -> Option<String> {
    Some(match Host::parse(url.host_str()?).ok()? {
        Host::Ipv6(address) => address.to_string(),
        other => other.to_string(),
    })
}

fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

/// Undoes percent-encoding alone: a form's separators mean nothing in a password.
fn decoded(part: &str) -> String {
    let pair = format!("={}", part.replace('+', "%2B").replace('&', "%26"));
    form_urlencoded::parse(pair.as_bytes()).map(|(_, value)| value).collect()
}

/// The name needs no quotes, whatever it holds.
fn mailbox(typed: &str) -> Result<Mailbox, String> {
    let line = text::line(typed);
    let (name, address) = line.strip_suffix('>').and_then(|rest| rest.rsplit_once('<')).unwrap_or(("", &line));
    let name = Some(name.trim().trim_matches('"').to_string()).filter(|name| !name.is_empty());
    let address = Some(address.trim()).filter(|address| address.is_ascii()).and_then(|address| address.parse().ok());
    let address = address.ok_or_else(|| format!("\"{line}\" is not an address in ASCII such as events@example.org"))?;
    Ok(Mailbox::new(name, address))
}

fn certificates(path: &str) -> Result<Vec<Certificate>, String> {
    const END: &str = "-----END CERTIFICATE-----";
    let pem = std::fs::read(path).map_err(|cause| format!("cannot read {path}: {cause}"))?;
    let pem = String::from_utf8_lossy(&pem);
    let blocks = pem.split_inclusive(END).filter(|block| block.ends_with(END));
    let found: Option<Vec<_>> = blocks.map(|block| Certificate::from_pem(block.as_bytes()).ok()).collect();
    found.filter(|found| !found.is_empty()).ok_or_else(|| format!("{path} is not a PEM file of certificates"))
}

fn tls(host: &str, authorities: Vec<Certificate>) -> Result<TlsParameters, String> {
    let builder = TlsParameters::builder(host.to_string());
    let builder = authorities.into_iter().fold(builder, |builder, authority| builder.add_root_certificate(authority));
    builder.build().map_err(|cause| cause.to_string())
}

impl std::fmt::Debug for Encryption {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::None => "None",
            Self::StartTls(_) => "StartTls",
            Self::Implicit(_) => "Implicit",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(url: &str, from: &str) -> Result<Mail, String> {
        let settings = Settings { smtp_url: Some(url.into()), mail_from: Some(from.into()), ..Settings::default() };
        Mail::read(&settings).map(Option::unwrap)
    }

    #[test]
    fn the_url_chooses_encryption_and_port() {
        for (url, expected) in [
            ("smtps://ines:secret@Mail.example.org", "mail.example.org 465 Implicit"),
            ("smtp://ines:secret@mail.example.org?tls=required", "mail.example.org 587 StartTls"),
            ("smtp://relay", "relay 25 None"),
            ("smtp://ines:secret@[::1]:2525", "::1 2525 None"),
        ] {
            let mail = read(url, "events@example.org").unwrap();
            assert_eq!(format!("{} {} {:?}", mail.host, mail.port, mail.encryption), expected);
            assert!(!format!("{mail:?}").contains("secret"));
        }
    }

    #[test]
    fn an_unsafe_or_mistyped_url_is_refused_without_its_password() {
        for url in ["smtp://i:secret@example.org", "smtp://i:secret@localhost?tls=requried", "smtps://i:1/secret@a.org"]
        {
            let refusal = read(url, "events@example.org").unwrap_err();
            assert!(refusal.starts_with("smtp_url: ") && !refusal.contains("secret"), "{refusal}");
        }
        assert!(read("smtp://localhost", "").unwrap_err().contains("mail_from"));
    }

    #[test]
    fn a_login_keeps_every_character() {
        let mail = read("smtp://ines@example.org:a+b&c=d%2F@localhost", "events@example.org").unwrap();
        assert_eq!(mail.login, Some(Credentials::new("ines@example.org".into(), "a+b&c=d/".into())));
    }
}
