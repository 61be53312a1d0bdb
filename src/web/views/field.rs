//! One question, for one person, on a reply form.

use askama::Template;
use askama::filters::{HtmlSafe, Safe};

use super::ReplyForm;
use crate::questions::kinds::{address, scale};
use crate::questions::{Attachment, Attending, Choice, Comparison, Condition, Kind, Question, Seat, Test};

#[derive(Template)]
#[template(path = "parts/field.html")]
pub struct Field<'a> {
    pub(super) form: &'a ReplyForm<'a>,
    pub(super) question: &'a Question,
    pub(super) seat: Option<&'a Seat>,
    pub(super) name: String,
    pub(super) is_shown: bool,
    pub(super) follows_attending: bool,
}

impl HtmlSafe for Field<'_> {}

impl Field<'_> {
    fn value(&self) -> &str {
        self.form.fields.one(&self.name)
    }

    fn part(&self, part: &str) -> &str {
        self.form.fields.one(&format!("{}.{part}", self.name))
    }

    fn is_chosen(&self, value: impl AsRef<str>) -> bool {
        self.form.fields.includes(&self.name, value.as_ref())
    }

    fn is_ticked(&self) -> bool {
        crate::questions::kinds::consent::is_ticked(self.form.fields.all(&self.name))
    }

    fn error(&self) -> Option<String> {
        self.form.error(&self.name)
    }

    /// Whether it is a fieldset of several inputs.
    fn is_group(&self) -> bool {
        matches!(self.question.kind, Kind::Radio | Kind::Checkboxes | Kind::Scale | Kind::Address)
    }

    fn tick_type(&self) -> &str {
        if self.question.kind == Kind::Checkboxes { "checkbox" } else { "radio" }
    }

    fn help(&self) -> Safe<String> {
        super::markdown(&self.question.help)
    }

    /// The type, `inputmode` and `autocomplete` of a plain input. Browsers' own number and URL inputs would
    /// drop what they cannot read, and so would their date and time inputs with a value that was refused.
    fn input(&self) -> (&str, &str, &str) {
        let is_readable = self.error().is_none()
            || self.value().is_empty()
            || self.value().bytes().all(|byte| b"0123456789-:".contains(&byte));
        match self.question.kind {
            Kind::Email => ("email", "email", "email"),
            Kind::Phone => ("tel", "tel", "tel"),
            Kind::Url => ("text", "url", "url"),
            Kind::Number if self.question.min_number().is_some_and(|min| min >= 0.0) => {
                ("text", if self.question.whole { "numeric" } else { "decimal" }, "off")
            }
            Kind::Date if is_readable => ("date", "text", "off"),
            Kind::Time if is_readable => ("time", "text", "off"),
            _ => ("text", "text", "on"),
        }
    }

    /// The limits on an answer, in words.
    fn limits(&self) -> Option<String> {
        let question = self.question;
        let message = match (question.kind, question.min_number(), question.max_number()) {
            (Kind::Checkboxes, Some(min), Some(max)) if min > 1.0 => say!("hint-choose-between", min = min, max = max),
            (Kind::Checkboxes, _, Some(max)) => say!("choose-at-most", max = max),
            (Kind::Checkboxes, Some(min), _) if min > 1.0 => say!("choose-at-least", min = min),
            (Kind::Number, Some(min), Some(max)) => say!("hint-number-between", min = min, max = max),
            (Kind::File, ..) => say!("hint-file", accept = question.accept.name()),
            _ => return None,
        };
        Some(self.form.words.say(&message))
    }

    fn label_of(&self, option: &Choice) -> String {
        self.form.words.say(&option.wording())
    }

    /// Places left, counting those that this reply already holds as its own.
    fn places_left(&self, option: &Choice) -> Option<i64> {
        let capacity = i64::from(option.capacity?);
        Some((capacity - self.form.taken.get(&(self.question.key.clone(), option.key.clone())).unwrap_or(&0)).max(0))
    }

    /// A full option stays open to one who has it chosen, so that they can see it and untick it.
    fn is_out_of_reach(&self, option: &Choice) -> bool {
        self.places_left(option) == Some(0) && !self.is_chosen(&option.key) && self.form.is_for_guest()
    }

    fn attachment(&self) -> Option<&Attachment> {
        self.form.rules.files.get(self.value())
    }

    fn steps(&self) -> Vec<String> {
        scale::steps(self.question).map(|step| step.to_string()).collect()
    }

    fn address_parts(&self) -> [(&str, &str); 6] {
        address::PARTS
    }

    /// Without scripts every question is on the page, so each says when it applies.
    fn when_it_applies(&self, condition: &Condition) -> String {
        let words = self.form.words;
        let describe = |test: &Test| {
            let attending = Attending::question();
            let subject = self.form.definition.question(&test.question).unwrap_or(&attending);
            let value = test.comparison.value().map(ToString::to_string).unwrap_or_default();
            let (label, value) = match subject.option(&value) {
                _ if subject.key == attending.key && value.is_empty() => (words.get("attending-question"), value),
                _ if subject.key == attending.key => {
                    (words.get("attending-question"), words.get(&format!("attending-{value}")))
                }
                Some(option) => (subject.label.clone(), self.label_of(option)),
                None => (subject.label.clone(), subject.kind.in_words(&value, words)),
            };
            words.say(&say!("rule", question = label, comparison = Comparison::name(&test.comparison), value = value))
        };
        let joint = format!(" {} ", if condition.is_any() { words.get("rule-or") } else { words.get("rule-and") });
        words.with("only-if", "rules", condition.tests().iter().map(describe).collect::<Vec<_>>().join(&joint))
    }
}
