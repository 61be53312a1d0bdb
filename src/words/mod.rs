//! What guests read, from the Fluent catalogs in `locales/`.

mod formats;
mod language;
mod message;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::text;
pub use language::Language;
pub use message::{Argument, Message};

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Catalogs;

pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn english() -> &'static Self {
        Self::of(Language::English)
    }

    pub fn of(language: Language) -> &'static Self {
        static LOADED: [OnceLock<Words>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];
        LOADED[language as usize].get_or_init(|| Self::load(language))
    }

    fn load(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.name().parse().expect("a language tag")]);
        // Invisible marks keep an address or a number from running into the right-to-left words around it.
        bundle.set_use_isolating(language.is_right_to_left());
        let folder = format!("{language}/");
        for file in Catalogs::iter().filter(|name| name.starts_with(&folder)).filter_map(|name| Catalogs::get(&name)) {
            let catalog = String::from_utf8_lossy(&file.data).into_owned();
            let resource = FluentResource::try_new(catalog).expect("an embedded catalog parses");
            bundle.add_resource(resource).expect("message ids are unique");
        }
        Self { language, bundle }
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    pub fn get(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// A message with one argument, for templates.
    pub fn with(&self, id: &str, name: &'static str, value: impl Into<Argument>) -> String {
        self.format(id, &[(name, value.into())])
    }

    pub fn say(&self, message: &Message) -> String {
        match message {
            Message::Catalog(id, arguments) => self.format(id, arguments),
            Message::Plain(text) => text.clone(),
        }
    }

    /// `Zoë, Tim and Lena`
    pub fn list(&self, items: &[String]) -> String {
        let isolated: Vec<_> =
            items.iter().map(|item| text::isolated(item, self.language.is_right_to_left())).collect();
        let Some((last, others)) = isolated.split_last().filter(|(_, others)| !others.is_empty()) else {
            return isolated.concat();
        };
        let others = others.join(&self.get("list-separator"));
        self.say(&if starts_with_i(last) {
            say!("list-and-before-i", others = others, last = last)
        } else {
            say!("list-and", others = others, last = last)
        })
    }

    /// `When: tomorrow`
    pub fn labelled(&self, label: &str, text: &str) -> String {
        [label, &self.get("label-separator"), text].concat()
    }

    fn format(&self, id: &str, arguments: &[(&'static str, Argument)]) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            if self.language != Language::English {
                return Self::english().format(id, arguments);
            }
            tracing::error!(id, "the catalog lacks a message");
            return id.to_string();
        };
        let arguments: FluentArgs = (arguments.iter())
            .map(|(name, value)| match value {
                Argument::Text(text) => (*name, FluentValue::from(text.as_str())),
                // Only whole numbers choose a plural.
                Argument::Number(number) if number.fract() == 0.0 => (*name, FluentValue::from(number)),
                Argument::Number(number) => (*name, self.number(*number).into()),
                Argument::Date(date) => (*name, self.date(*date).into()),
                Argument::Day(date) => (*name, self.day(*date).into()),
                Argument::Message(message) => (*name, self.say(message).into()),
            })
            .collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

/// As in Inés and Hilda, but not in Ian or Hierro, which start with a "y" sound.
fn starts_with_i(name: &str) -> bool {
    let folded = text::fold(name);
    folded.trim_start_matches('h').strip_prefix('i').is_some_and(|rest| !rest.starts_with(['a', 'e', 'o', 'u']))
}

impl Default for &'static Words {
    fn default() -> Self {
        Words::english()
    }
}
