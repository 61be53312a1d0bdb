//! The picture of a shared link whose page has no cover: a calendar's leaf in the page's colour. It has no words, so it
//! needs no font and suits every language.

use image::RgbaImage;

use super::canvas::{Colour, fill, mix, pixel};
use super::{digits, in_turn, resizing};
use crate::{Error, Result};

pub const SIZE: (u32, u32) = (1200, 630);
const WHITE: Colour = [255.0; 3];
const BLACK: Colour = [0.0; 3];

/// A JPEG. `accent` must be legible on white. With no day of the month, the leaf has a tick.
pub async fn draw(accent: [u8; 3], day: Option<u8>) -> Result<Vec<u8>> {
    let accent = accent.map(f32::from);
    in_turn(move || resizing::encode(paint(accent, day), false, None)).await?.map_err(Error::internal)
}

fn paint(accent: Colour, day: Option<u8>) -> RgbaImage {
    let mut canvas = RgbaImage::from_fn(SIZE.0, SIZE.1, |x, y| {
        let from_corner = (x as f32 - 1080.0).hypot(y as f32 - 640.0);
        let ground = mix(mix(accent, WHITE, 0.18), mix(accent, BLACK, 0.5), (from_corner / 1200.0).min(1.0));
        let ring = (1.5 - (from_corner % 64.0 - 32.0).abs()).clamp(0.0, 1.0) * (1.0 - from_corner / 900.0).max(0.0);
        pixel(mix(ground, WHITE, ring * 0.3))
    });
    // Some apps crop a preview to its middle square.
    fill(&mut canvas, (600.0, 345.0), (200.0, 200.0), 90.0, mix(accent, BLACK, 0.75), 70.0);
    fill(&mut canvas, (600.0, 325.0), (200.0, 200.0), 52.0, WHITE, 1.0);
    fill(&mut canvas, (600.0, 222.0), (200.0, 2.0), 2.0, mix(accent, WHITE, 0.8), 1.0);
    for x in [510.0, 690.0] {
        fill(&mut canvas, (x, 130.0), (16.0, 42.0), 16.0, mix(accent, WHITE, 0.6), 1.0);
    }
    for (x, y) in day.map_or_else(digits::tick, digits::number) {
        fill(&mut canvas, (600.0 + x, 372.0 + y), (15.0, 15.0), 15.0, accent, 1.0);
    }
    canvas
}
