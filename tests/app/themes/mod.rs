//! Themes, weight and sharing.

mod base_path;
mod choosing;
mod sharing;
mod wire;

use crate::support::*;

/// `THEME/ACCENT`, as the path of a page's style sheet names them.
fn look_of(page: &Page) -> String {
    let sheet = page.link("guest.css");
    let parts: Vec<_> = sheet.rsplit('/').collect();
    format!("{}/{}", parts[2], parts[1])
}

/// The link that a page offers to copy from the field with this id.
fn offered(page: &Page, id: &str) -> String {
    let text = page.text();
    let field = text.split_once(&format!("id=\"{id}\"")).unwrap_or_else(|| panic!("no field {id}")).1;
    field.split_once("value=\"").unwrap().1.split('"').next().unwrap().to_string()
}

fn scan(picture: &[u8]) -> String {
    let picture = image::load_from_memory(picture).unwrap().into_luma8();
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let shade = |x, y| picture.get_pixel(x as u32, y as u32)[0];
    rqrr::PreparedImage::prepare_from_greyscale(width, height, shade).detect_grids()[0].decode().unwrap().1
}

/// Draws the first QR code of a page or an SVG file from its strokes, and scans it.
fn scan_svg(markup: &str) -> String {
    const SCALE: u32 = 4;
    let after = |text: &'_ str, start: &str| text.split_once(start).unwrap().1.split('"').next().unwrap().to_string();
    let svg = markup.split_once("class=\"qr\"").unwrap().1;
    let side = after(svg, "<rect width=\"").parse::<u32>().unwrap() * SCALE;
    let mut picture = image::GrayImage::from_pixel(side, side, [255].into());
    for stroke in after(svg, " d=\"").split('M').skip(1) {
        let numbers: Vec<u32> = stroke.replace(".5h", " ").split(' ').map(|number| number.parse().unwrap()).collect();
        let dark = image::GrayImage::new(numbers[2] * SCALE, SCALE);
        image::imageops::replace(&mut picture, &dark, (numbers[0] * SCALE).into(), (numbers[1] * SCALE).into());
    }
    scan(&png(&picture))
}

fn png(picture: &image::GrayImage) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}
