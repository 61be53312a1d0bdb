//! A reply form as bare HTML, for a host to paste into their own site and style there.

use askama::Template;

use super::Site;
use crate::forms::Form;
use crate::questions::kinds::{address, scale};
use crate::questions::{Attending, Kind, Question, Rules};
use crate::words::Words;

#[derive(Template)]
#[template(path = "parts/plain_form.html")]
pub struct PlainForm<'a> {
    words: &'a Words,
    form: &'a Form,
    rules: Rules,
    action: String,
}

impl<'a> PlainForm<'a> {
    pub fn new(site: &Site, form: &'a Form) -> Self {
        Self { words: site.words, form, rules: form.rules(), action: site.url(form.path()) }
    }

    fn questions(&self) -> impl Iterator<Item = &Question> {
        let questions = self.form.definition.questions().iter();
        questions.filter(|question| self.rules.offers(question) && question.kind != Kind::PageBreak)
    }

    /// The value and the label of each.
    fn choices(&self, question: &Question) -> Vec<(String, String)> {
        if question.kind == Kind::Scale {
            let (first, last) = (scale::steps(question).next(), scale::steps(question).last());
            let end = |step| match Some(step) {
                step if step == first => question.min_label.as_str(),
                step if step == last => question.max_label.as_str(),
                _ => "",
            };
            let choice = |step| (format!("{step}"), format!("{step} {}", end(step)).trim_end().to_string());
            return scale::steps(question).map(choice).collect();
        }
        let other = question.other.then(|| ("other".to_string(), self.words.get("other")));
        question.options.iter().map(|option| (option.key.clone(), option.label.clone())).chain(other).collect()
    }

    fn input_type(&self, question: &Question) -> &str {
        match question.kind {
            Kind::Email => "email",
            Kind::Phone => "tel",
            Kind::Date => "date",
            Kind::Time => "time",
            Kind::Checkboxes => "checkbox",
            Kind::Radio | Kind::Scale => "radio",
            _ => "text",
        }
    }
}
