//! Pieces that several pages share, each with its template.

mod answers;
mod banner;
mod batch;
mod challenge;
mod changes;
mod controls;
mod dates;
mod field;
mod icons;
mod lacking_form;
mod picture;
mod plain_form;
mod reply_form;

use std::sync::LazyLock;

use askama::filters::Safe;
use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::assets::{self, ASSETS};
use crate::accounts::organization::Organization;
use crate::config::Config;
use crate::forms::Form;
use crate::pictures::Picture;
use crate::themes::Look;
use crate::words::{Language, Words};
pub use answers::AnswerList;
pub use banner::Banner;
pub use batch::Batch;
pub use changes::ChangeList;
pub use controls::Controls;
pub use lacking_form::LackingForm;
pub use plain_form::PlainForm;
pub use reply_form::{Purpose, ReplyForm};

/// What every template has.
#[derive(Clone, Default)]
pub struct Site {
    /// The base URL's path, which every link starts with.
    pub root: String,
    pub origin: String,
    pub organization: String,
    pub has_mail: bool,
    pub words: &'static Words,
    /// The organization's, until it is dressed for a form.
    pub look: Look,
    pub logo: Option<Picture>,
}

impl Site {
    pub fn new(config: &Config, organization: &Organization) -> Self {
        let (root, origin) = (config.base_url.root().into(), config.base_url.origin().into());
        Self {
            root,
            origin,
            organization: organization.name.clone(),
            has_mail: config.mail.is_some(),
            look: organization.style.look,
            logo: organization.style.logo.clone(),
            ..Self::default()
        }
    }

    pub fn speaking(self, language: Option<Language>) -> Self {
        Self { words: language.map_or(self.words, Words::of), ..self }
    }

    /// With the language and the look that a form's host chose.
    pub fn dressed_for(self, form: &Form) -> Self {
        let look = self.look.overridden(form.settings.theme, &form.settings.accent);
        Self { look, ..self.speaking(form.settings.language) }
    }

    pub fn asset(&self, file: &str) -> String {
        format!("{}/static/{}/{file}", self.root, ASSETS.version)
    }

    /// The URL of a style sheet in this look.
    pub fn sheet(&self, name: &str) -> String {
        self.asset(&assets::sheet_path(self.look, name))
    }

    /// A `data:` URL.
    pub fn tab_icon(&self) -> String {
        let light = &self.look.palettes().light;
        let icon = ASSETS.icon.trim().replace(&Look::default().accent().to_string(), &light["accent"].to_string());
        format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(icon))
    }

    pub fn url(&self, path: impl AsRef<str>) -> String {
        [&self.origin, &self.root, path.as_ref()].concat()
    }

    pub fn icon(&self, name: &str) -> Safe<String> {
        icons::icon(name)
    }

    pub fn markdown(&self, source: &str) -> Safe<String> {
        markdown(source)
    }
}

/// A host's Markdown as HTML. Markup typed in it stays text, and it loads nothing from another site.
pub fn markdown(source: &str) -> Safe<String> {
    static CLEANER: LazyLock<ammonia::Builder> = LazyLock::new(|| {
        let mut cleaner = ammonia::Builder::default();
        cleaner.rm_tags(["img"]);
        cleaner
    });
    let events =
        Parser::new_ext(source, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TABLES).map(|event| match event {
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::SoftBreak => Event::HardBreak,
            // The page's title is its one top heading.
            Event::Start(Tag::Heading { id, classes, attrs, .. }) => {
                Event::Start(Tag::Heading { level: HeadingLevel::H2, id, classes, attrs })
            }
            Event::End(TagEnd::Heading(_)) => Event::End(TagEnd::Heading(HeadingLevel::H2)),
            Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
                Event::Start(Tag::Link { link_type, dest_url, title, id })
            }
            Event::End(TagEnd::Image) => Event::End(TagEnd::Link),
            other => other,
        });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    Safe(CLEANER.clean(&html).to_string())
}
