//! What guests read, from the Fluent catalogs in `locales/`.

mod language;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use jiff::ZonedDateTime;
use jiff::civil::Date;

pub use language::Language;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Catalogs;

#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    /// Made by `say!`.
    Catalog(&'static str, Vec<(&'static str, Argument)>),
    /// English for hosts, or a host's own words.
    Plain(String),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    Text(String),
    Number(f64),
}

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
        // The marks do not belong in a mail subject. Pages isolate users' text with <bdi>.
        bundle.set_use_isolating(false);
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
        let is_right_to_left = self.language.direction() == "rtl";
        let items: Vec<_> = items.iter().map(|item| crate::text::isolated(item, is_right_to_left)).collect();
        match &items[..] {
            [others @ .., last] if !others.is_empty() => {
                self.say(&say!("list-and", others = others.join(", "), last = last))
            }
            _ => items.concat(),
        }
    }

    pub fn day(&self, date: Date) -> String {
        date.strftime(&self.get("format-day")).to_string()
    }

    pub fn month(&self, date: Date) -> String {
        date.strftime(&self.get("format-month")).to_string()
    }

    pub fn time(&self, time: &ZonedDateTime) -> String {
        time.strftime(&self.get("format-time")).to_string()
    }

    pub fn moment(&self, time: &ZonedDateTime) -> String {
        time.strftime(&self.get("format-moment")).to_string()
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
                Argument::Number(number) => (*name, FluentValue::from(number)),
            })
            .collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

impl Default for &'static Words {
    fn default() -> Self {
        Words::english()
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl std::fmt::Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Words::english().say(self))
    }
}

macro_rules! conversions {
    ($target:ident :: $variant:ident, |$value:ident| $convert:expr, $($source:ty),*) => {$(
        impl From<$source> for $target {
            fn from($value: $source) -> Self {
                Self::$variant($convert)
            }
        }
    )*};
}
conversions!(Message::Plain, |text| text.to_string(), &str, String);
conversions!(Argument::Text, |text| text.to_string(), &str, &&str, &String, &&String, String);
conversions!(Argument::Number, |number| number as f64, usize, u32, u64, i64);
conversions!(Argument::Number, |number| *number as f64, &usize, &u32, &i64);
conversions!(Argument::Number, |number| **number as f64, &&i64);
conversions!(Argument::Number, |number| number, f64);
