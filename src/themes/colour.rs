//! Colours, their WCAG contrast, and changes of lightness and hue that look even (in OKLCH).

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const OLIVE: f64 = 110_f64.to_radians();
const AMBER: f64 = 55_f64.to_radians();

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

/// Lightness from 0 to 1, chroma up to about 0.3, and hue in radians.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    pub lightness: f64,
    pub chroma: f64,
    pub hue: f64,
}

impl Colour {
    pub const WHITE: Self = Self([255; 3]);
    pub const BLACK: Self = Self([0; 3]);

    pub fn contrast(self, other: Self) -> f64 {
        let [one, other] = [self, other].map(|colour| dot([0.2126, 0.7152, 0.0722], colour.linear()) + 0.05);
        one.max(other) / one.min(other)
    }

    /// The nearest colour of this hue that has `ratio` against all `backgrounds`, which are all light or all dark.
    pub(super) fn against(self, backgrounds: &[Self], ratio: f64) -> Self {
        let worst = |colour: Self| backgrounds.iter().map(|other| colour.contrast(*other)).fold(f64::MAX, f64::min);
        let (last, step) =
            if worst(Self::BLACK) > worst(Self::WHITE) { (Self::BLACK, -0.01) } else { (Self::WHITE, 0.01) };
        let tone = self.tone();
        let further =
            (1..100).map(|steps| Tone { lightness: tone.lightness + step * f64::from(steps), ..tone }.colour());
        [self].into_iter().chain(further).find(|colour| worst(*colour) >= ratio).unwrap_or(last)
    }

    pub(super) fn mixed(self, other: Self, share: f64) -> Self {
        Self([0, 1, 2].map(|at| (f64::from(self.0[at]) * (1.0 - share) + f64::from(other.0[at]) * share).round() as u8))
    }

    /// Changed in hue as `from` is to `to`, and greyer if `to` is grey.
    pub(super) fn turned(self, from: Self, to: Self) -> Self {
        if from == to {
            return self;
        }
        let (tone, from, to) = (self.tone(), from.tone(), to.tone());
        let chroma = tone.chroma * (to.chroma / from.chroma.clamp(0.01, 0.1)).min(1.0);
        // Olive is mud. So a hue that would land there goes to the other side of `to`, or if it is dark, to amber.
        let is_olive = |hue: f64| (hue - OLIVE).cos() > 0.85;
        let hue = match [to.hue + (tone.hue - from.hue), to.hue - (tone.hue - from.hue)] {
            [same_side, _] if !is_olive(same_side) => same_side,
            [_, other_side] if !is_olive(other_side) => other_side,
            _ if tone.lightness < 0.7 => AMBER,
            _ => to.hue,
        };
        Tone { chroma, hue, ..tone }.colour()
    }

    pub(super) fn tone(self) -> Tone {
        let cones = TO_CONES.map(|row| dot(row, self.linear()).cbrt());
        let [lightness, a, b] = TO_LAB.map(|row| dot(row, cones));
        Tone { lightness, chroma: a.hypot(b), hue: b.atan2(a) }
    }

    fn linear(self) -> [f64; 3] {
        let shares = self.0.map(|channel| f64::from(channel) / 255.0);
        shares.map(|share| if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) })
    }
}

impl Tone {
    /// Gives up chroma until a screen can show it, so that lightness and hue hold.
    pub fn colour(self) -> Colour {
        let with_chroma = |chroma: f64| {
            let lab = [self.lightness.clamp(0.0, 1.0), chroma * self.hue.cos(), chroma * self.hue.sin()];
            let cones = FROM_LAB.map(|row| dot(row, lab).powi(3));
            FROM_CONES.map(|row| dot(row, cones))
        };
        let mut greyer = (0..=20).rev().map(|step| with_chroma(self.chroma * f64::from(step) / 20.0));
        let linear = greyer.find(|linear| linear.iter().all(|light| (-0.001..=1.001).contains(light)));
        Colour(linear.unwrap_or_default().map(|light| {
            let share = if light <= 0.0031308 { light * 12.92 } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
            (share * 255.0).round() as u8
        }))
    }
}

// The matrices that define Oklab.
type Matrix = [[f64; 3]; 3];
const TO_CONES: Matrix =
    [[0.4122215, 0.5363325, 0.0514460], [0.2119035, 0.6806995, 0.1073970], [0.0883025, 0.2817188, 0.6299787]];
const TO_LAB: Matrix =
    [[0.2104543, 0.7936178, -0.0040720], [1.9779985, -2.4285922, 0.4505937], [0.0259040, 0.7827718, -0.8086758]];
const FROM_LAB: Matrix = [[1.0, 0.3963378, 0.2158038], [1.0, -0.1055613, -0.0638542], [1.0, -0.0894842, -1.2914855]];
const FROM_CONES: Matrix =
    [[4.0767417, -3.3077116, 0.2309699], [-1.2684380, 2.6097574, -0.3413194], [-0.0041961, -0.7034186, 1.7076147]];

fn dot(one: [f64; 3], other: [f64; 3]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// `#rrggbb` or `#rgb`, with or without the `#`.
impl FromStr for Colour {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars().map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<u8>>>().as_deref() {
            Some(&[red, green, blue]) => Ok(Self([red, green, blue].map(|digit| digit * 17))),
            Some(digits) if digits.len() == 6 => Ok(Self([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1]))),
            _ => Err("Enter a colour such as #1a7f64."),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_as_wcag_gives_it() {
        for (colour, on_white) in [("#000", 21.0), ("#767676", 4.54), ("#777", 4.48), ("f00", 4.0), ("#0000FF", 8.59)] {
            assert!((colour.parse::<Colour>().unwrap().contrast(Colour::WHITE) - on_white).abs() < 0.01, "{colour}");
        }
    }

    #[test]
    fn a_colour_survives_the_way_through_its_tone() {
        for colour in ["#000000", "#ffffff", "#ff0000", "#00ff00", "#0000ff", "#5b3cc4", "#808080"] {
            assert_eq!(colour.parse::<Colour>().unwrap().tone().colour().to_string(), colour);
        }
    }

    #[test]
    fn only_hex_digits_make_a_colour() {
        for text in ["", "#", "red", "#12345", "#1234567", "#12345g", "##123", "#+1+2+3", "#١٢٣", "#123;}*{"] {
            assert!(text.parse::<Colour>().is_err(), "{text}");
        }
    }
}
