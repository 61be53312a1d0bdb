//! QR codes, black on white and with the margin that scanners need.

use std::io::Cursor;

use askama::filters::{Html, Safe, escape};
use image::{GrayImage, ImageFormat, Luma};
use qrcode::{Color, QrCode};

use crate::{Error, Result};

const MARGIN: usize = 4;

pub struct Qr(QrCode);

impl Qr {
    pub fn of(text: &str) -> Result<Self> {
        QrCode::new(text).map(Self).map_err(Error::internal)
    }

    /// Markup for a page, which is also a whole file. `label` is for screen readers.
    pub fn svg(&self, label: impl AsRef<str>) -> Safe<String> {
        let (width, mut strokes) = (self.width(), String::new());
        for y in 0..width {
            let row: Vec<_> = (0..width).map(|x| (x, self.is_dark(x, y))).collect();
            let runs = row.chunk_by(|one, next| one.1 == next.1).filter(|run| run[0].1);
            strokes.extend(runs.map(|run| format!("M{} {y}.5h{}", run[0].0, run.len())));
        }
        let Ok(label) = escape(label.as_ref(), Html);
        Safe(format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" class="qr" viewBox="0 0 {width} {width}" shape-rendering="crispEdges" role="img" aria-label="{label}"><rect width="{width}" height="{width}" fill="#fff"/><path stroke="#000" d="{strokes}"/></svg>"##
        ))
    }

    /// `scale` is the side of one square, in pixels.
    pub fn png(&self, scale: u32) -> Result<Vec<u8>> {
        let side = self.width() as u32 * scale;
        let shade = |x, y| Luma([if self.is_dark((x / scale) as usize, (y / scale) as usize) { 0 } else { 255 }]);
        let mut file = Cursor::new(Vec::new());
        GrayImage::from_fn(side, side, shade).write_to(&mut file, ImageFormat::Png).map_err(Error::internal)?;
        Ok(file.into_inner())
    }

    fn width(&self) -> usize {
        self.0.width() + 2 * MARGIN
    }

    fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = MARGIN..MARGIN + self.0.width();
        inside.contains(&x) && inside.contains(&y) && self.0[(x - MARGIN, y - MARGIN)] == Color::Dark
    }
}
