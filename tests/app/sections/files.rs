//! Picture files, made on the spot.

use std::io::Write;

use flate2::write::ZlibEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};

pub const RED: [u8; 3] = [220, 30, 30];
pub const BLUE: [u8; 3] = [30, 30, 220];

/// Red on the left and blue on the right.
pub fn halves(width: u32, height: u32) -> DynamicImage {
    RgbImage::from_fn(width, height, |x, _| Rgb(if x < width / 2 { RED } else { BLUE })).into()
}

pub fn encoded(pixels: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    pixels.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn photo(width: u32, height: u32) -> Vec<u8> {
    encoded(&halves(width, height), ImageFormat::Jpeg)
}

/// As a phone that was held upright saves it: on its side, with EXIF that says so and holds `secret`, and a profile.
pub fn from_a_phone(pixels: &DynamicImage, secret: &str) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 95);
    let turn_clockwise = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata([&turn_clockwise[..], secret.as_bytes()].concat()).unwrap();
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    pixels.write_with_encoder(encoder).unwrap();
    // A comment, and something after the end, as a motion photo has.
    let comment = [&[0xff, 0xfe, 0, secret.len() as u8 + 2], secret.as_bytes()].concat();
    [&file[..2], &comment, &file[2..], secret.as_bytes()].concat()
}

/// A grey JPEG of 60 megapixels. Encoding one would take long, so a strip of four blocks is repeated.
pub fn largest() -> Vec<u8> {
    let mut strip = encoded(&RgbImage::from_pixel(32, 8, Rgb([128; 3])).into(), ImageFormat::Jpeg);
    claim_size(&mut strip, 20_000, 3000);
    let (headers, rest) = strip.split_at(marker(&strip, 0xda) + 14);
    let (blocks, end) = rest.split_at(rest.len() - 2);
    [headers, &blocks.repeat(20_000 / 32 * 3000 / 8), end].concat()
}

pub fn claim_size(jpeg: &mut [u8], width: u16, height: u16) {
    let frame = marker(jpeg, 0xc0);
    jpeg[frame + 5..frame + 9].copy_from_slice(&[height.to_be_bytes(), width.to_be_bytes()].concat());
}

fn marker(jpeg: &[u8], code: u8) -> usize {
    jpeg.windows(2).position(|marker| marker == [0xff, code]).unwrap()
}

/// A PNG of a few kilobytes that takes three bytes a pixel once it is decoded.
pub fn flat(width: u32, height: u32) -> Vec<u8> {
    let mut rows = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    rows.write_all(&vec![0; (width.div_ceil(8) + 1) as usize * height as usize]).unwrap();
    png(width, height, [1, 3], &rows.finish().unwrap())
}

/// `kind` is the header's bit depth and colour type.
pub fn png(width: u32, height: u32, kind: [u8; 2], rows: &[u8]) -> Vec<u8> {
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &kind, &[0; 3]].concat();
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, content) in [(b"IHDR", &header[..]), (b"PLTE", &RED), (b"IDAT", rows), (b"IEND", &[])] {
        let (chunk, mut check) = ([name, content].concat(), flate2::Crc::new());
        check.update(&chunk);
        file.extend([&(content.len() as u32).to_be_bytes()[..], &chunk, &check.sum().to_be_bytes()].concat());
    }
    file
}
