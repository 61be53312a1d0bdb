//! What becomes of an uploaded picture.

use image::{DynamicImage, GenericImageView, ImageFormat, Rgba, RgbaImage};

use super::files::{self, BLUE, RED};
use super::*;

async fn stored(app: &TestApp, file: Vec<u8>) -> (Page, DynamicImage) {
    let served = get(try_upload(app, file).await.expect(201).json()["url"].as_str().unwrap()).await.expect(200);
    let pixels = image::load_from_memory(&served.body).unwrap();
    (served, pixels)
}

fn is_near(pixel: Rgba<u8>, colour: [u8; 3]) -> bool {
    (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) < 8)
}

#[tokio::test]
async fn a_phone_photo_is_turned_upright_and_keeps_its_colours_and_none_of_its_metadata() {
    let app = TestApp::start().await;

    let (served, pixels) = stored(&app, files::from_a_phone(&files::halves(120, 80), "Latitude")).await;

    assert_eq!(pixels.dimensions(), (80, 120));
    // Display P3's red and blue are deeper than the same numbers in sRGB.
    assert!(is_near(pixels.get_pixel(40, 20), [240, 0, 2]), "{:?}", pixels.get_pixel(40, 20));
    assert!(is_near(pixels.get_pixel(40, 100), [30, 30, 229]), "{:?}", pixels.get_pixel(40, 100));
    assert_eq!(served.header("Cache-Control"), "public, max-age=31536000, immutable");
    served.lacks("Latitude").lacks("Exif").lacks("ICC_PROFILE");
}

#[tokio::test]
async fn a_cover_comes_in_widths_for_phones_and_wide_screens_and_only_it_loads_at_once() {
    let app = TestApp::start().await;
    let cover = try_upload(&app, files::flat(4200, 1400)).await.expect(201).json();
    let gallery = json!({"kind": "gallery", "pictures": [{"picture": picture(&app).await, "description": "The hall"}]});

    let page = app.event(json!({"cover": cover["picture"], "sections": [gallery]})).await.page().await.text();

    let tags: Vec<_> = page.split("<img").skip(1).map(|rest| rest.split('>').next().unwrap()).collect();
    assert_eq!(tags.iter().map(|tag| tag.contains("loading=\"lazy\"")).collect::<Vec<_>>(), [false, true]);
    assert!(tags[1].contains("width=\"60\" height=\"40\" alt=\"The hall\""));
    let mut sizes = Vec::new();
    for source in tags[0].split_once("srcset=\"").unwrap().1.split('"').next().unwrap().split(", ") {
        let (path, width) = source.split_once(' ').unwrap();
        let pixels = image::load_from_memory(&get(&app.at(path)).await.expect(200).body).unwrap();
        assert_eq!(format!("{}w", pixels.width()), width);
        sizes.push(pixels.dimensions());
    }
    assert_eq!(sizes, [(400, 133), (800, 267), (1200, 400), (2717, 906)]);
}

#[tokio::test]
async fn each_format_is_read_and_a_logo_stays_transparent_with_clean_edges() {
    let app = TestApp::start().await;
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif] {
        let (served, pixels) = stored(&app, files::encoded(&files::halves(60, 40), format)).await;
        assert_eq!(served.header("Content-Type"), "image/jpeg");
        assert!(is_near(pixels.get_pixel(10, 20), RED) && is_near(pixels.get_pixel(50, 20), BLUE), "{format:?}");
    }
    let logo = RgbaImage::from_fn(500, 20, |x, _| Rgba(if x < 251 { [255; 4] } else { [0; 4] }));

    let name = try_upload(&app, files::encoded(&logo.into(), ImageFormat::Png)).await.expect(201).json();

    let small = get(&app.at(&format!("/p/400/{}", name["picture"].as_str().unwrap()))).await.expect(200);
    assert_eq!(small.header("Content-Type"), "image/png");
    let pixels = image::load_from_memory(&small.body).unwrap().into_rgba8();
    assert_eq!((pixels[(0, 0)][3], pixels[(399, 0)][3]), (255, 0));
    assert!(pixels.pixels().all(|pixel| pixel[3] == 0 || pixel[0] == 255), "a grey fringe");
}

#[tokio::test]
async fn a_format_that_cannot_be_read_is_named() {
    let app = TestApp::start().await;
    let (whole, photo) = (files::encoded(&files::halves(60, 40), ImageFormat::Png), files::photo(60, 40));
    for (file, words) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"[..], "HEIC format"),
        (b"\0\0\0\x18ftypavif\0\0\0\0avifmif1", "AVIF format"),
        (b"II*\0\x08\0\0\0\0\0\0\0\0\0", "TIFF format"),
        (b"BM\x3a\0\0\0\0\0\0\0\x36\0\0\0", "BMP format"),
        (b"%PDF-1.4\n", "PDF format"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "SVG format"),
        (b"<?xml version='1.0'?>\n<svg/>", "SVG format"),
        (b"<!-- Drawn in an editor -->\n<svg/>", "SVG format"),
        (b"Name,Email\n", "not a picture"),
        (b"", "not a picture"),
        (&whole[..whole.len() / 2], "damaged"),
        (&photo[..photo.len() - 50], "damaged"),
    ] {
        let problem = try_upload(&app, file).await.expect(422).problem("picture");
        assert!(problem.contains(words), "{words}: {problem}");
    }
    assert_eq!(app.install.rows("pictures"), 0);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_picture_past_its_caps_is_refused_before_it_takes_memory() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    let mut vast_photo = files::photo(16, 16);
    files::claim_size(&mut vast_photo, 60_000, 60_000);
    let before = app.server.peak_memory();

    for (file, words) in [
        (files::flat(10_000, 6001), "10000 × 6001 pixels"),
        (files::png(100_000, 100_000, [8, 2], &[]), "at most 60 megapixels"),
        (vast_photo, "at most 60 megapixels"),
        (files::png(8000, 7000, [16, 6], &[]), "16 bits"),
    ] {
        let problem = try_upload(&app, file).await.expect(422).problem("picture");
        assert!(problem.contains(words), "{words}: {problem}");
    }
    let mut heavy = files::photo(16, 16);
    heavy.resize(90 << 20, 0);
    send(&host, &event, &fields("cover=yes"), &[("upload", "a.jpg", &heavy)]).await.expect(422).says("over 15 MiB");

    let grown = app.server.peak_memory() - before;
    assert!(grown < 70, "refusals took {grown} MiB");
    heavy.truncate(15 << 20);
    try_upload(&app, heavy).await.expect(201);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_largest_pictures_take_turns_and_hold_up_no_reply() {
    let app = TestApp::start().await;
    let (event, largest) = (app.event(json!({})).await, files::largest());
    let before = app.server.peak_memory();
    let uploads = [(); 3].map(|()| tokio::spawn(try_upload(&app, largest.clone()).try_send()));
    eventually("one is being decoded", async || app.server.peak_memory() > before + 100).await;

    for name in ["Ines", "Omar", "Mei", "Lars"] {
        event.rsvp(name, "").await;
    }
    try_upload(&app, &b"%PDF-1.4\n"[..]).await.expect(422);

    assert!(app.install.rows("pictures") < 2, "the replies waited for pictures");
    eventually("one is stored", async || app.install.rows("pictures") >= 1).await;
    // One takes 172 MiB decoded.
    let grown = app.server.peak_memory() - before;
    assert!(grown < 400, "three pictures took {grown} MiB");
    uploads.iter().for_each(|upload| upload.abort());
}
