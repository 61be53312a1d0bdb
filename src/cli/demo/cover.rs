//! The wedding's cover: strings of lights over hills at sunset.

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};

use crate::pictures::canvas::{Colour, fill, mix, pixel};
use crate::{Error, Result};

const SIZE: (u32, u32) = (1280, 640);
const SKY: [Colour; 4] = [[112.0, 112.0, 168.0], [212.0, 148.0, 168.0], [250.0, 190.0, 164.0], [255.0, 226.0, 176.0]];
const LIGHT: Colour = [255.0, 246.0, 214.0];
const DARK: Colour = [44.0, 54.0, 54.0];
/// From far to near: the ridge's mean height, how far it swings, where its wave starts, and its colour.
const HILLS: [(f32, f32, f32, Colour); 4] = [
    (410.0, 26.0, 0.6, [214.0, 160.0, 162.0]),
    (456.0, 30.0, 3.4, [164.0, 132.0, 146.0]),
    (508.0, 26.0, 1.2, [102.0, 112.0, 110.0]),
    (572.0, 24.0, 4.4, [60.0, 82.0, 70.0]),
];

/// A PNG.
pub fn draw() -> Result<Vec<u8>> {
    let rows: Vec<_> = (0..SIZE.1).map(|y| pixel(sky(y as f32))).collect();
    let mut canvas = RgbaImage::from_fn(SIZE.0, SIZE.1, |_, y| rows[y as usize]);
    disc(&mut canvas, 800.0, 372.0, 90.0, [255.0, 232.0, 190.0], 170.0);
    disc(&mut canvas, 800.0, 372.0, 62.0, LIGHT, 2.0);
    (0..HILLS.len()).for_each(|hill| paint_hill(&mut canvas, hill));
    paint_flowers(&mut canvas);
    paint_lights(&mut canvas, 20.0, 90.0, 110.0);
    paint_lights(&mut canvas, 150.0, -10.0, 150.0);
    let mut file = Cursor::new(Vec::new());
    canvas.write_to(&mut file, ImageFormat::Png).map_err(Error::internal)?;
    Ok(file.into_inner())
}

fn sky(y: f32) -> Colour {
    let depth = (y / 140.0).min(2.999);
    mix(SKY[depth as usize], SKY[depth as usize + 1], depth.fract())
}

fn ridge(hill: usize, x: f32) -> f32 {
    let (height, swing, phase, _) = HILLS[hill];
    height + swing * ((x / 230.0 + phase).sin() + 0.35 * (x / 97.0 + phase * 2.0).sin())
}

/// Mist lies at the foot of each, and cypresses stand on the third.
fn paint_hill(canvas: &mut RgbaImage, hill: usize) {
    let colour = HILLS[hill].3;
    let foot = if hill + 1 < HILLS.len() { mix(colour, SKY[2], 0.45) } else { DARK };
    for x in 0..SIZE.0 {
        let top = ridge(hill, x as f32);
        for y in top as u32..(top as u32 + 150).min(SIZE.1) {
            let depth = y as f32 + 1.0 - top;
            let under = canvas.get_pixel(x, y).0;
            let ground = [under[0], under[1], under[2]].map(f32::from);
            canvas.put_pixel(x, y, pixel(mix(ground, mix(colour, foot, depth / 150.0), depth.min(1.0))));
        }
    }
    let trees = [(205.0, 96.0), (243.0, 132.0), (280.0, 80.0), (1040.0, 84.0), (1076.0, 112.0)];
    for (x, height) in trees.into_iter().filter(|_| hill == 2) {
        for share in (0..60).map(|step| step as f32 / 60.0) {
            let radius = height * 0.12 * (1.0 - (share * 1.3 - 0.3).powi(2));
            disc(canvas, x, ridge(hill, x) - share * height, radius, mix(colour, DARK, 0.3), 1.0);
        }
    }
}

fn paint_flowers(canvas: &mut RgbaImage) {
    for number in 0..240 {
        // Steps of irrational length scatter evenly, and the same way each time.
        let (x, nearness) = ((number as f32 * 0.754_877).fract() * SIZE.0 as f32, (number as f32 * 0.569_84).fract());
        let top = ridge(HILLS.len() - 1, x) + 10.0;
        let colour = [SKY[1], SKY[2], LIGHT][number % 3];
        disc(canvas, x, top + nearness * (SIZE.1 as f32 - top), 0.8 + nearness * 2.4, colour, 1.5);
    }
}

/// A wire that hangs between two heights, with its bulbs.
fn paint_lights(canvas: &mut RgbaImage, left: f32, right: f32, sag: f32) {
    let wire = |x: f32| {
        let share = x / SIZE.0 as f32;
        left + (right - left) * share + sag * 4.0 * share * (1.0 - share)
    };
    (0..SIZE.0).for_each(|x| disc(canvas, x as f32, wire(x as f32), 0.8, [84.0, 68.0, 96.0], 1.5));
    for x in (sag as u32 % 64..SIZE.0).step_by(78).map(|x| x as f32) {
        disc(canvas, x, wire(x) + 15.0, 12.0, [255.0, 214.0, 160.0], 34.0);
        fill(canvas, (x, wire(x) + 4.0), (2.5, 4.5), 1.0, [84.0, 68.0, 96.0], 1.0);
        disc(canvas, x, wire(x) + 15.0, 7.5, LIGHT, 1.5);
    }
}

fn disc(canvas: &mut RgbaImage, x: f32, y: f32, radius: f32, colour: Colour, blur: f32) {
    fill(canvas, (x, y), (radius, radius), radius, colour, blur);
}
