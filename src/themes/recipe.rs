//! What a theme's folder says.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Colour, Theme};

#[derive(rust_embed::Embed)]
#[folder = "static/themes"]
struct Folders;

/// Each colour's name, and its value in light and in dark.
type Colours = BTreeMap<String, [Colour; 2]>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub label: String,
    /// The occasions that it is made for.
    pub suits: String,
    pub accent: Colour,
    pub(super) fixed: Colours,
    /// These turn round the colour wheel with the host's accent.
    #[serde(default)]
    pub(super) tinted: Colours,
    /// Inline SVG, coloured by the style sheet.
    #[serde(skip)]
    pub art: String,
}

impl Theme {
    pub fn recipe(self) -> &'static Recipe {
        static RECIPES: LazyLock<Vec<Recipe>> = LazyLock::new(|| Theme::ALL.iter().map(|theme| theme.read()).collect());
        &RECIPES[self as usize]
    }

    fn read(self) -> Recipe {
        let text = |file: &str| {
            let file = Folders::get(&format!("{self}/{file}")).expect("a theme's folder has all its files");
            String::from_utf8_lossy(&file.data).into_owned()
        };
        let art = text("art.html").lines().map(str::trim).filter(|line| !line.starts_with("<!--")).collect();
        Recipe { art, ..toml::from_str(&text("theme.toml")).expect("an embedded theme parses") }
    }
}
