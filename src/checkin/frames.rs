//! Reads QR codes in camera frames, for browsers that cannot. Frames are small, and are never stored.

use std::io::Cursor;
use std::time::Duration;

use image::{ImageFormat, ImageReader, Limits};
use tokio::sync::Semaphore;

use crate::{Error, Result};

pub const FRAME_CAP: usize = 128 << 10;
const LONGEST_SIDE: u32 = 480;
/// By then the camera has a newer frame.
const PATIENCE: Duration = Duration::from_secs(3);

/// A frame takes milliseconds, so one thread serves many doors, and they can never take more from guests.
static READER: Semaphore = Semaphore::const_new(1);

/// The text of the first code in a JPEG picture.
pub async fn read(frame: Vec<u8>) -> Result<Option<String>> {
    let turn = tokio::time::timeout(PATIENCE, READER.acquire()).await.map_err(|_| Error::Unavailable)?;
    let work = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        decode(&frame)
    });
    // rqrr panics at a few shapes that only look like a code.
    work.await.unwrap_or(Ok(None))
}

fn decode(frame: &[u8]) -> Result<Option<String>> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    let mut reader = ImageReader::with_format(Cursor::new(frame), ImageFormat::Jpeg);
    reader.limits(limits);
    let refusal = |_| Error::invalid("", format!("Send a JPEG picture of at most {LONGEST_SIDE} pixels a side."));
    let grey = reader.decode().map_err(refusal)?.into_luma8();
    let shade = |x, y| grey.get_pixel(x as u32, y as u32)[0];
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(grey.width() as usize, grey.height() as usize, shade);
    Ok(picture.detect_grids().iter().find_map(|grid| grid.decode().ok()).map(|(_, text)| text))
}
