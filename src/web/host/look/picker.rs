//! The themes as live previews, and the accent colours, for a form or for the organization.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::Result;
use crate::fields::Fields;
use crate::forms::Form;
use crate::themes::{Colour, Look, Theme};
use crate::web::views::{Banner, Site};

const SWATCHES: [(&str, Colour); 8] = [
    ("Red", Colour([0xd3, 0x2f, 0x3c])),
    ("Orange", Colour([0xf2, 0x82, 0x1b])),
    ("Yellow", Colour([0xf5, 0xc2, 0x18])),
    ("Green", Colour([0x2e, 0x7d, 0x46])),
    ("Teal", Colour([0x0b, 0x7a, 0x85])),
    ("Blue", Colour([0x1f, 0x5f, 0xd6])),
    ("Purple", Colour([0x83, 0x3a, 0xc9])),
    ("Black", Colour([0x22, 0x22, 0x22])),
];

#[derive(Template)]
#[template(path = "host/look/picker.html")]
pub struct Picker {
    choices: Vec<Choice>,
    chosen: Theme,
    accent: Option<Colour>,
    /// Where the colour well starts.
    shown_accent: Colour,
}

struct Choice {
    /// With no accent of the host's.
    look: Look,
    /// Choosing it leaves the form to follow the organization.
    is_inherited: bool,
    /// A whole page. Hosts' pages cannot be framed, so it comes with the picker rather than from a URL.
    preview: String,
}

#[derive(Template)]
#[template(path = "host/look/sample.html")]
struct Sample<'a> {
    site: &'a Site,
    banner: Banner<'a>,
    is_rsvp: bool,
}

impl HtmlSafe for Picker {}

impl Picker {
    /// `site` has the organization's look.
    pub fn new(site: &Site, form: Option<&Form>) -> Result<Self> {
        let dressed = form.map_or_else(|| site.clone(), |form| site.clone().dressed_for(form));
        let accent = form.map_or(site.look.accent, |form| form.settings.accent.parse().ok());
        let choice = |theme: &Theme| {
            let is_inherited =
                *theme == site.look.theme && form.is_some_and(|form| form.settings.theme != Some(*theme));
            let look = if is_inherited { site.look } else { Look { theme: *theme, accent: None } };
            let site = &Site { look: Look { accent: accent.or(look.accent), ..look }, ..dressed.clone() };
            let banner = form.map_or_else(|| site.banner("Your next event"), |form| site.banner_of(form));
            let preview = Sample { site, banner, is_rsvp: form.is_none_or(Form::is_event) }.render()?;
            Ok(Choice { look, is_inherited, preview })
        };
        let choices = Theme::ALL.iter().map(choice).collect::<Result<_>>()?;
        Ok(Self { choices, chosen: dressed.look.theme, accent, shown_accent: dressed.look.accent() })
    }

    /// The theme and the accent that were sent. Either may be nothing.
    pub fn read(fields: &Fields) -> (&str, &str) {
        let accent = fields.one("accent");
        (fields.one("theme"), if accent == "other" { fields.one("other_accent") } else { accent })
    }

    fn swatches(&self) -> [(&str, Colour, bool); 8] {
        SWATCHES.map(|(name, colour)| (name, colour, self.accent == Some(colour)))
    }

    fn has_other_accent(&self) -> bool {
        self.accent.is_some_and(|accent| SWATCHES.iter().all(|(_, swatch)| *swatch != accent))
    }
}
