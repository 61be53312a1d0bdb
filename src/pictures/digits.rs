//! Digits as the points that a round pen passes through, around the origin.

use super::canvas::Point;

/// A digit stands in a box of 100 by 160, and this far from the next.
const ADVANCE: f32 = 152.0;
const STEPS: u16 = 120;

enum Stroke {
    Line(Point, Point),
    /// Its centre, its two radii, and its first and last angle in degrees, clockwise from the right.
    Arc(Point, Point, Point),
}
use Stroke::{Arc, Line};

#[rustfmt::skip]
const DIGITS: [&[Stroke]; 10] = [
    &[Arc((50., 80.), (52., 80.), (0., 360.))],
    &[Line((20., 30.), (62., 0.)), Line((62., 0.), (62., 160.))],
    &[Arc((50., 46.), (46., 46.), (190., 400.)), Line((85., 76.), (4., 160.)), Line((4., 160.), (98., 160.))],
    &[Arc((48., 37.), (43., 37.), (205., 450.)), Arc((48., 117.), (49., 43.), (270., 515.))],
    &[Line((76., 160.), (76., 0.)), Line((76., 0.), (-2., 116.)), Line((-2., 116.), (104., 116.))],
    &[Line((90., 0.), (20., 0.)), Line((20., 0.), (13., 69.)), Arc((47., 108.), (51., 52.), (228., 505.))],
    &[Arc((50., 110.), (50., 50.), (0., 360.)), Line((62., 0.), (8., 83.))],
    &[Line((2., 0.), (98., 0.)), Line((98., 0.), (36., 160.))],
    &[Arc((50., 36.), (41., 36.), (0., 360.)), Arc((50., 116.), (49., 44.), (0., 360.))],
    &[Arc((50., 50.), (50., 50.), (0., 360.)), Line((92., 77.), (38., 160.))],
];

pub fn number(number: u8) -> Vec<Point> {
    let digits = number.to_string().into_bytes();
    let left = |place: usize| (place as f32 - (digits.len() - 1) as f32 / 2.0) * ADVANCE - 50.0;
    let placed = digits.iter().enumerate().flat_map(|(place, digit)| {
        DIGITS[usize::from(digit - b'0')].iter().flat_map(trace).map(move |(x, y)| (x + left(place), y - 80.0))
    });
    placed.collect()
}

pub fn tick() -> Vec<Point> {
    [Line((-85., 5.), (-28., 62.)), Line((-28., 62.), (90., -62.))].iter().flat_map(trace).collect()
}

fn trace(stroke: &Stroke) -> impl Iterator<Item = Point> {
    (0..=STEPS).map(move |step| {
        let between = |first: f32, last: f32| first + (last - first) * f32::from(step) / f32::from(STEPS);
        match *stroke {
            Line(from, to) => (between(from.0, to.0), between(from.1, to.1)),
            Arc(centre, radii, angles) => {
                let (sine, cosine) = between(angles.0, angles.1).to_radians().sin_cos();
                (centre.0 + radii.0 * cosine, centre.1 + radii.1 * sine)
            }
        }
    })
}
