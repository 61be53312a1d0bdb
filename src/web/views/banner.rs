//! The top of a page: a title on the theme's drawing, or under a picture.

use askama::Template;
use askama::filters::HtmlSafe;
use jiff::civil::Date;

use super::Site;
use crate::forms::Form;
use crate::pictures::Picture;

#[derive(Template)]
#[template(path = "guest/banner.html")]
pub struct Banner<'a> {
    site: &'a Site,
    title: &'a str,
    picture: Option<&'a Picture>,
    day: Option<Date>,
}

impl HtmlSafe for Banner<'_> {}

impl Site {
    pub fn banner<'a>(&'a self, title: &'a str) -> Banner<'a> {
        Banner { site: self, title, picture: None, day: None }
    }

    pub fn banner_of<'a>(&'a self, form: &'a Form) -> Banner<'a> {
        let day = form.schedule.starts.map(|starts| starts.in_zone(&form.schedule.zone).date());
        Banner { picture: form.settings.cover.as_ref(), day, ..self.banner(&form.settings.title) }
    }
}

impl Banner<'_> {
    /// The classes that size the type to the title, and to its longest word.
    fn fit(&self) -> String {
        let length = match self.title.chars().count() {
            ..=18 => "short",
            19..=36 => "middling",
            37..=80 => "long",
            81..=140 => "longer",
            _ => "longest",
        };
        let word = self.title.split([' ', '-']).map(|word| word.chars().count()).max().unwrap_or_default();
        format!("{length} word-{}", [7, 9, 11, 14, 17].into_iter().find(|most| word <= *most).unwrap_or(22))
    }
}
