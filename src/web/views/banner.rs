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
    /// The class that sets a long title in smaller type.
    fn fit(&self) -> &str {
        match self.title.chars().count() {
            ..=36 => "",
            37..=80 => " long",
            81..=140 => " longer",
            _ => " longest",
        }
    }
}
