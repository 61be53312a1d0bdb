//! All the colours of a page, mixed from a theme and an accent so that every text has AA contrast on its background.

use std::collections::BTreeMap;
use std::ops::Index;

use super::colour::Tone;
use super::{Colour, Recipe};

/// A little over AA's 4.5 and 3, for tools that round.
const TEXT: f64 = 4.6;
const EDGE: f64 = 3.05;

/// Each status colour, then its wash, in light and in dark.
const STATUSES: [(&str, &str, [[u32; 2]; 2]); 3] = [
    ("good", "good-wash", [[0x17663f, 0xe1f5e9], [0x86e0ae, 0x183527]]),
    ("wary", "wary-wash", [[0x7a4b00, 0xfdf0d5], [0xf5c96e, 0x3a2d12]]),
    ("bad", "bad-wash", [[0xb3261e, 0xfdeceb], [0xffa59d, 0x411f1e]]),
];

pub struct Palettes {
    pub light: Palette,
    pub dark: Palette,
    /// Both, as custom properties.
    pub css: String,
}

/// By the names of the custom properties, such as `page`, `cover` and `on-cover`.
pub struct Palette(BTreeMap<&'static str, Colour>);

impl Palettes {
    pub(super) fn mix(recipe: &'static Recipe, accent: Colour) -> Self {
        let (light, dark) = (Palette::mix(recipe, accent, false), Palette::mix(recipe, accent, true));
        // Paper is light.
        let css =
            format!(":root{{{}}}@media screen and (prefers-color-scheme:dark){{:root{{{}}}}}", light.css(), dark.css());
        Self { light, dark, css }
    }
}

impl Palette {
    fn mix(recipe: &'static Recipe, accent: Colour, is_dark: bool) -> Self {
        let scheme = usize::from(is_dark);
        let fixed = recipe.fixed.iter().map(|(name, pair)| (name.as_str(), pair[scheme]));
        let tinted =
            recipe.tinted.iter().map(|(name, pair)| (name.as_str(), pair[scheme].turned(recipe.accent, accent)));
        let mut palette = Self(fixed.chain(tinted).collect());
        for (name, wash, schemes) in STATUSES {
            let [text, background] = schemes[scheme].map(|rgb| Colour([16, 8, 0].map(|bits| (rgb >> bits) as u8)));
            palette.0.extend([(name, text), (wash, background)]);
        }
        palette.add_greys(is_dark);
        palette.add_accent(accent, is_dark);
        palette.secure_contrast();
        palette
    }

    fn add_greys(&mut self, is_dark: bool) {
        let (ground, ink) = (self[if is_dark { "surface" } else { "page" }], self["ink"]);
        let shares = [("sunken", 0.04), ("rule", 0.11), ("control-edge", 0.45), ("quiet-ink", 0.7)];
        self.0.extend(shares.map(|(name, share)| (name, ground.mixed(ink, share))));
    }

    /// `accent` is for text, so it may be far darker than what the host chose. `fill` stays close to that.
    fn add_accent(&mut self, chosen: Colour, is_dark: bool) {
        let tone = chosen.tone();
        let (lightness, chroma) = if is_dark { (0.3, 0.045) } else { (0.95, 0.03) };
        let wash = Tone { lightness, chroma: tone.chroma.min(chroma), ..tone }.colour();
        let accent = if is_dark { Tone { lightness: tone.lightness.max(0.73), ..tone }.colour() } else { chosen };
        let fill = accent.against(&[self["surface"], self["page"]], 1.35);
        let deep = Tone { lightness: 0.2, chroma: tone.chroma.min(0.06), ..tone }.colour();
        let on_fill = if fill.contrast(Colour::WHITE) > 3.5 { Colour::WHITE } else { deep };
        self.0.extend([("accent-wash", wash), ("accent", accent), ("fill", fill.against(&[on_fill], TEXT))]);
        self.0.extend([("on-fill", on_fill), ("on-accent", if is_dark { deep } else { Colour::WHITE })]);
    }

    fn secure_contrast(&mut self) {
        let grounds = self.named(|name| ["page", "surface", "sunken"].contains(&name) || name.ends_with("-wash"));
        for name in ["ink", "quiet-ink", "accent", "good", "wary", "bad"] {
            self.0.insert(name, self[name].against(&grounds, TEXT));
        }
        self.0.insert("control-edge", self["control-edge"].against(&[self["page"], self["surface"]], EDGE));
        self.0.insert("on-accent", self["on-accent"].against(&[self["accent"]], TEXT));
        let covers = self.named(|name| name.starts_with("cover"));
        for (_, colour) in self.0.iter_mut().filter(|(name, _)| name.starts_with("on-cover")) {
            *colour = colour.against(&covers, TEXT);
        }
    }

    fn named(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Colour> {
        self.0.iter().filter(|(name, _)| is_wanted(name)).map(|(_, colour)| *colour).collect()
    }

    fn css(&self) -> String {
        self.0.iter().map(|(name, colour)| format!("--{name}:{colour};")).collect()
    }
}

impl Index<&str> for Palette {
    type Output = Colour;

    fn index(&self, name: &str) -> &Colour {
        &self.0[name]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::themes::Theme;

    /// Every pair that the style sheets may use, and that falls short of AA.
    fn faults(palette: &Palette) -> Vec<(&str, &str)> {
        let grounds = ["page", "surface", "sunken", "accent-wash", "good-wash", "wary-wash", "bad-wash"];
        let starting = |start: &'static str| palette.0.keys().copied().filter(move |name| name.starts_with(start));
        let mut pairs = vec![("on-accent", "accent", 4.5), ("on-fill", "fill", 4.5)];
        pairs.extend(["page", "surface"].map(|ground| ("control-edge", ground, 3.0)));
        for text in ["ink", "quiet-ink", "accent", "good", "wary", "bad"] {
            pairs.extend(grounds.map(|ground| (text, ground, 4.5)));
        }
        pairs.extend(starting("on-cover").flat_map(|text| starting("cover").map(move |ground| (text, ground, 4.5))));
        pairs.retain(|(text, ground, ratio)| palette[text].contrast(palette[ground]) < *ratio);
        pairs.into_iter().map(|(text, ground, _)| (text, ground)).collect()
    }

    fn channel() -> impl Strategy<Value = u8> {
        prop_oneof![3 => any::<u8>(), 1 => Just(0), 1 => Just(255)]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(2031),
            failure_persistence: None,
            cases: 200,
            ..ProptestConfig::default()
        })]

        #[test]
        fn text_is_aa_whatever_the_accent(rgb in [channel(), channel(), channel()], grey in channel()) {
            for (theme, accent) in Theme::ALL.iter().flat_map(|theme| [(theme, rgb), (theme, [grey; 3])]) {
                let Palettes { light, dark, .. } = Palettes::mix(theme.recipe(), Colour(accent));
                prop_assert_eq!((faults(&light), faults(&dark)), (vec![], vec![]), "{} in {}", theme, Colour(accent));
            }
        }
    }

    #[test]
    fn an_accent_that_reads_well_is_used_as_it_is() {
        let teal = "#0b5d66".parse().unwrap();
        for theme in Theme::ALL {
            let light = Palettes::mix(theme.recipe(), teal).light;
            assert_eq!([light["accent"], light["fill"]], [teal; 2], "{theme}");
        }
    }
}
