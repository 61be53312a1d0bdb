//! How guests' pages look. A theme is a folder of `static/themes`: its colours, its styles and its cover art.

mod colour;
mod palette;
mod recipe;

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

pub use colour::Colour;
pub use palette::{Palette, Palettes};
pub use recipe::Recipe;

named!(Theme {
    Dusk = "dusk",
    Garden = "garden",
    Confetti = "confetti",
    Village = "village",
    Gala = "gala",
    Terminal = "terminal",
    Neon = "neon",
    Studio = "studio",
});

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub theme: Theme,
    /// Without one, the theme's own.
    pub accent: Option<Colour>,
}

impl Look {
    /// The look of a form with these settings, if `self` is the organization's.
    /// A theme of its own comes with its own accent, since the organization's was chosen for another.
    pub fn overridden(self, theme: Option<Theme>, accent: &str) -> Self {
        let accent = accent.parse().ok();
        theme.map_or(Self { accent: accent.or(self.accent), ..self }, |theme| Self { theme, accent })
    }

    pub fn accent(self) -> Colour {
        self.accent.unwrap_or(self.theme.recipe().accent)
    }

    pub fn palettes(self) -> Arc<Palettes> {
        static MIXED: LazyLock<moka::sync::Cache<Look, Arc<Palettes>>> = LazyLock::new(|| moka::sync::Cache::new(256));
        MIXED.get_with(self, || Arc::new(Palettes::mix(self.theme.recipe(), self.accent())))
    }
}

/// Nothing typed is no accent.
pub fn read_accent(typed: &str) -> Result<Option<Colour>, &'static str> {
    Some(typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose()
}
