//! Password hashes, with Argon2id.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::words::Message;
use crate::{Error, Result};

/// Each hash takes 19 MiB and a core.
static HASHING: Semaphore = Semaphore::const_new(1);

#[derive(Debug, Clone)]
pub struct PasswordHash(pub(super) String);

pub fn check(password: &str) -> Result<(), Message> {
    match password.chars().count() {
        10..=1000 => Ok(()),
        _ => Err("Choose a password of 10 to 1,000 characters. A few words make a good one.".into()),
    }
}

pub async fn hash(password: &str) -> Result<PasswordHash> {
    check(password).map_err(|cause| Error::invalid("password", cause))?;
    let hash =
        in_turn(password, |password| Argon2::default().hash_password(password).map(|hash| hash.to_string())).await?;
    hash.map(PasswordHash).map_err(Error::internal)
}

/// Takes as long without a hash as with one, so the time does not tell which accounts exist.
pub async fn verify(password: &str, hash: Option<PasswordHash>) -> Result<bool> {
    in_turn(password, move |password| match hash {
        Some(hash) => Ok(Argon2::default()
            .verify_password(password, &phc::PasswordHash::new(&hash.0).map_err(Error::internal)?)
            .is_ok()),
        None => Argon2::default().hash_password(password).map(|_| false).map_err(Error::internal),
    })
    .await?
}

async fn in_turn<T: Send + 'static>(password: &str, work: impl FnOnce(&[u8]) -> T + Send + 'static) -> Result<T> {
    // Keyboards differ in how they compose accents.
    let password: String = password.nfc().collect();
    let turn = HASHING.acquire().await.map_err(Error::internal)?;
    Ok(tokio::task::spawn_blocking(move || (work(password.as_bytes()), turn).0).await?)
}
