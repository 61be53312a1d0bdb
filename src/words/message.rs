//! Something to say, before the reader's language is known.

use jiff::civil::Date;

use super::Words;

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
    Date(Date),
    /// A date with its weekday.
    Day(Date),
    Message(Message),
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
conversions!(Argument::Date, |date| date, Date);
conversions!(Argument::Message, |message| message, Message);
