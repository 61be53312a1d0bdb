//! Reads an upload by its content, whatever its name, and refuses by its header one that would take too much memory.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use crate::words::Message;

const MAX_PIXELS: u64 = 60_000_000;
/// Decoded, at four bytes a pixel.
const MAX_DECODED: u64 = MAX_PIXELS * 4;
const READABLE: &str = "JPEG, PNG, WebP or GIF";

pub struct Decoded {
    pub pixels: DynamicImage,
    pub orientation: Orientation,
    /// In ICC's format.
    pub colour_profile: Option<Vec<u8>>,
}

pub fn inspect(upload: &[u8]) -> Result<(), Message> {
    open(upload).map(drop)
}

/// Of an animation, the first frame.
pub fn decode(upload: &[u8]) -> Result<Decoded, Message> {
    let mut decoder = open(upload)?;
    // A picture is still worth having if its metadata is broken.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let colour_profile = decoder.icc_profile().ok().flatten();
    Ok(Decoded { pixels: DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation, colour_profile })
}

fn open(upload: &[u8]) -> Result<impl ImageDecoder, Message> {
    let format =
        image::guess_format(upload).ok().filter(ImageFormat::reading_enabled).ok_or_else(|| unreadable(upload))?;
    let mut reader = ImageReader::with_format(Cursor::new(upload), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged("it has no pixels")),
        pixels if pixels > MAX_PIXELS => {
            Err(format!("That picture has {width} × {height} pixels. Choose one of at most 60 megapixels.").into())
        }
        _ if decoder.total_bytes() > MAX_DECODED => {
            Err("That picture is too large at 16 bits a colour. Save it with 8 bits, or as a JPEG.".into())
        }
        _ if format == ImageFormat::Jpeg && !reaches_its_end(upload) => Err(damaged("it is cut short")),
        _ => Ok(decoder),
    }
}

/// The decoder would paint the missing part of a JPEG grey, and say nothing.
fn reaches_its_end(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &jpeg[2..];
    // A thumbnail among the headers has an end of its own, so those are stepped over.
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|marker| marker == [0xff, 0xd9])
}

pub fn damaged(cause: impl std::fmt::Display) -> Message {
    tracing::debug!(%cause, "a picture cannot be read");
    "That picture is damaged or incomplete. Save it again, or choose another.".into()
}

fn unreadable(upload: &[u8]) -> Message {
    let is_svg = upload[..upload.len().min(4096)].windows(4).any(|bytes| bytes == b"<svg");
    let format = match infer::get(upload).map(|kind| kind.extension()) {
        None | Some("xml" | "html") if is_svg => "SVG".into(),
        Some("heif") => "HEIC".into(),
        Some("tif") => "TIFF".into(),
        Some("jxl") => "JPEG XL".into(),
        Some("jp2") => "JPEG 2000".into(),
        Some(extension) => extension.to_uppercase(),
        None => return format!("That file is not a picture. Choose a {READABLE} file.").into(),
    };
    format!("That file is in the {format} format, which cannot be read here. Save it as {READABLE}.").into()
}
