//! The few strokes from which pictures are drawn.

use image::{Rgba, RgbaImage};

pub type Point = (f32, f32);
pub type Colour = [f32; 3];

/// A rounded box, `half` as wide and high from its centre, whose edge fades over `blur` pixels.
pub fn fill(canvas: &mut RgbaImage, centre: Point, half: Point, radius: f32, colour: Colour, blur: f32) {
    let span = |centre: f32, half: f32| (centre - half - blur) as u32..=(centre + half + blur) as u32;
    for y in span(centre.1, half.1) {
        for x in span(centre.0, half.0) {
            let beyond = |at: u32, centre: f32, half: f32| ((at as f32 - centre).abs() - half + radius).max(0.0);
            let outside = beyond(x, centre.0, half.0).hypot(beyond(y, centre.1, half.1)) - radius;
            if let Some(under) = canvas.get_pixel_mut_checked(x, y) {
                let ground = [0, 1, 2].map(|channel| f32::from(under[channel]));
                *under = pixel(mix(ground, colour, (0.5 - outside / blur).clamp(0.0, 1.0)));
            }
        }
    }
}

pub fn mix(one: Colour, other: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|channel| one[channel] + (other[channel] - one[channel]) * share)
}

pub fn pixel([red, green, blue]: Colour) -> Rgba<u8> {
    Rgba([red as u8, green as u8, blue as u8, u8::MAX])
}
