//! Hosts' pictures: covers, galleries and the logo. Only pixels are kept of an upload, in a few widths.

pub mod canvas;
mod digits;
mod picture;
mod queries;
mod reading;
mod resizing;
pub mod stand_in;

use tokio::sync::Semaphore;

use crate::db::Store;
use crate::{Error, Result};
pub use picture::Picture;
pub use queries::{claim, content, missing, prune};

pub const MAX_SIZE: usize = 15 << 20;

/// Stores an upload, which is deleted again unless something shows it within the hour. A refusal is under `field`.
pub async fn add(store: &Store, field: &str, upload: Vec<u8>) -> Result<Picture> {
    let refusal = |message| Error::invalid(field, message);
    // Headers alone, so that a refusal waits for no other picture.
    let inspect = move || reading::inspect(&upload).map(|()| upload);
    let upload = tokio::task::spawn_blocking(inspect).await?.map_err(refusal)?;
    let resized = in_turn(move || reading::decode(&upload).and_then(resizing::resize)).await?;
    let (picture, contents) = resized.map_err(refusal)?;
    store.write(move |tx| queries::insert(tx, &picture, &contents).map(|()| picture)).await
}

/// Pictures are worked on one at a time, on a thread of their own: that bounds their memory and leaves the other cores
/// to guests.
async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    static TURN: Semaphore = Semaphore::const_new(1);
    let turn = TURN.acquire().await.map_err(Error::internal)?;
    // The thread holds the turn, since it goes on even if the caller stops waiting.
    let (result, _turn) = tokio::task::spawn_blocking(move || (work(), turn)).await?;
    Ok(result)
}
