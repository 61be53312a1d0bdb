//! Makes the copies that are served: upright, in sRGB, and with no metadata, since only pixels reach the encoder.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageResult, RgbaImage};
use moxcms::{ColorProfile, Layout};

use super::Picture;
use super::reading::{Decoded, damaged};
use crate::words::Message;

/// A photo's widest copy is about 1920 × 1280. A transparent one is a PNG, and so weighs more by the pixel.
const MOST_PIXELS: f64 = 2_460_000.0;
const MOST_TRANSPARENT_PIXELS: f64 = 1_000_000.0;
const LONGEST_SIDE: f64 = 4096.0;
const JPEG_QUALITY: u8 = 80;

/// Each width with its file.
pub type Contents = Vec<(u32, Vec<u8>)>;

pub fn resize(Decoded { mut pixels, orientation, colour_profile }: Decoded) -> Result<(Picture, Contents), Message> {
    let mut is_transparent = false;
    if pixels.color().has_alpha() {
        let mut rgba = pixels.into_rgba8();
        is_transparent = rgba.chunks_exact(4).any(|pixel| pixel[3] < u8::MAX);
        // Otherwise the colour of invisible pixels would bleed into the edges of a logo.
        weigh_colours(&mut rgba, |colour, alpha| (colour * alpha + 127) / 255);
        pixels = rgba.into();
    }
    // Turning and recolouring come after shrinking, since each takes a second copy.
    let mut pixels = shrink(pixels, if is_transparent { MOST_TRANSPARENT_PIXELS } else { MOST_PIXELS });
    pixels.apply_orientation(orientation);
    let picture = Picture::new(pixels.width(), pixels.height(), is_transparent);
    let colour_profile = colour_profile.and_then(|icc| ColorProfile::new_from_slice(&icc).ok());
    let mut contents = Contents::new();
    for (width, height) in picture.widths().rev().map(|width| picture.size_for(width)) {
        pixels = pixels.resize_exact(width, height, FilterType::CatmullRom);
        contents.push((width, encode(pixels.to_rgba8(), is_transparent, colour_profile.as_ref()).map_err(damaged)?));
    }
    Ok((picture, contents))
}

fn shrink(mut pixels: DynamicImage, most_pixels: f64) -> DynamicImage {
    let (width, height) = (f64::from(pixels.width()), f64::from(pixels.height()));
    let factor = (width * height / most_pixels).sqrt().max(width.max(height) / LONGEST_SIDE).max(1.0);
    let divided = |by: f64| ((width / by).round().max(1.0) as u32, (height / by).round().max(1.0) as u32);
    // The filter takes 16 bytes a pixel, so most of the way is done by averaging whole blocks, which takes none.
    if factor >= 2.0 {
        let (width, height) = divided(factor.floor());
        pixels = pixels.thumbnail_exact(width, height);
    }
    let (width, height) = divided(factor);
    pixels.resize_exact(width, height, FilterType::CatmullRom)
}

pub fn encode(mut rgba: RgbaImage, is_transparent: bool, profile: Option<&ColorProfile>) -> ImageResult<Vec<u8>> {
    if is_transparent {
        weigh_colours(&mut rgba, |colour, alpha| colour * 255 / alpha.max(1));
    }
    let pixels = DynamicImage::from(profile.and_then(|profile| in_srgb(&rgba, profile)).unwrap_or(rgba));
    let mut file = Vec::new();
    if is_transparent {
        pixels.write_with_encoder(PngEncoder::new(&mut file))?;
    } else {
        pixels.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY))?;
    }
    Ok(file)
}

/// Phones take pictures in a wider range of colours, which would look dull with the profile merely dropped.
fn in_srgb(rgba: &RgbaImage, profile: &ColorProfile) -> Option<RgbaImage> {
    let profile = Some(profile).filter(|profile| profile.color_space == moxcms::DataColorSpace::Rgb)?;
    let transform = profile
        .create_transform_8bit(Layout::Rgba, &ColorProfile::new_srgb(), Layout::Rgba, Default::default())
        .ok()?;
    let mut converted = rgba.clone();
    transform.transform(rgba, &mut converted).ok().map(|()| converted)
}

fn weigh_colours(rgba: &mut RgbaImage, weigh: fn(u16, u16) -> u16) {
    for pixel in rgba.chunks_exact_mut(4).filter(|pixel| pixel[3] < u8::MAX) {
        let alpha = pixel[3].into();
        pixel[..3].iter_mut().for_each(|colour| *colour = weigh((*colour).into(), alpha).min(255) as u8);
    }
}
