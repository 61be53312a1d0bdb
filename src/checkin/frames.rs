//! Reads QR codes in camera frames, for browsers that cannot. Frames are small, and are never stored.

use std::cell::Cell;
use std::io::Cursor;
use std::time::Duration;

use image::imageops::thumbnail;
use image::{GenericImage, GenericImageView, GrayImage, ImageFormat, ImageReader, Limits, Luma};
use tokio::sync::Semaphore;

use crate::{Error, Result};

pub const FRAME_CAP: usize = 128 << 10;
const LONGEST_SIDE: u32 = 480;
/// At pixels, for one frame. A ticket takes about 1.3 million, and under 3 million at all sizes.
const LOOKS: usize = 5_000_000;
/// In twelfths. rqrr misjudges a code's grid when a line of it falls on the edge of the squares, and would do so in
/// every frame of a steady hand. At another size, the line falls elsewhere.
const SIZES: [u32; 3] = [12, 9, 8];
/// By then the camera has a newer frame.
const PATIENCE: Duration = Duration::from_secs(3);

/// A frame takes milliseconds, so two threads serve many doors, and they can never take more from guests.
static READERS: Semaphore = Semaphore::const_new(2);

/// The text of the first code in a JPEG picture.
pub async fn read(frame: Vec<u8>) -> Result<Option<String>> {
    let turn = tokio::time::timeout(PATIENCE, READERS.acquire()).await.map_err(|_| Error::Unavailable)?;
    let work = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        decode(&frame)
    });
    // It unwinds when its looks are spent, and at a few shapes that only resemble a code.
    work.await.unwrap_or(Ok(None))
}

fn decode(frame: &[u8]) -> Result<Option<String>> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    let mut reader = ImageReader::with_format(Cursor::new(frame), ImageFormat::Jpeg);
    reader.limits(limits);
    let refusal = |_| Error::invalid("", format!("Send a JPEG picture of at most {LONGEST_SIDE} pixels a side."));
    let grey = reader.decode().map_err(refusal)?.into_luma8();
    let looks_left = Cell::new(LOOKS);
    Ok(SIZES.into_iter().find_map(|size| {
        let (width, height) = ((grey.width() * size).div_ceil(12), (grey.height() * size).div_ceil(12));
        let grey = if size == 12 { grey.clone() } else { thumbnail(&grey, width, height) };
        let mut picture = rqrr::PreparedImage::prepare(Metered { grey, looks_left: &looks_left });
        picture.detect_grids().iter().find_map(|grid| grid.decode().ok()).map(|(_, text)| text)
    }))
}

/// rqrr tries every three corner marks together, which takes minutes on a patterned shirt, and it cannot be told to
/// stop. So its picture counts the pixels that it looks at, and unwinds when they are spent.
struct Metered<'a> {
    grey: GrayImage,
    looks_left: &'a Cell<usize>,
}

impl Metered<'_> {
    fn spend(&self, looks: usize) {
        let left = self.looks_left.get().checked_sub(looks);
        self.looks_left.set(left.unwrap_or_else(|| std::panic::resume_unwind(Box::new(()))));
    }
}

impl Clone for Metered<'_> {
    fn clone(&self) -> Self {
        self.spend(self.grey.len() / 16);
        Self { grey: self.grey.clone(), looks_left: self.looks_left }
    }
}

impl GenericImageView for Metered<'_> {
    type Pixel = Luma<u8>;

    fn dimensions(&self) -> (u32, u32) {
        self.grey.dimensions()
    }

    fn get_pixel(&self, x: u32, y: u32) -> Luma<u8> {
        self.spend(1);
        self.grey[(x, y)]
    }
}

impl GenericImage for Metered<'_> {
    fn get_pixel_mut(&mut self, x: u32, y: u32) -> &mut Luma<u8> {
        &mut self.grey[(x, y)]
    }

    fn put_pixel(&mut self, x: u32, y: u32, pixel: Luma<u8>) {
        self.grey[(x, y)] = pixel;
    }

    fn blend_pixel(&mut self, x: u32, y: u32, pixel: Luma<u8>) {
        self.put_pixel(x, y, pixel);
    }
}
