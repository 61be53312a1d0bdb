//! The form that guests fill in. Hosts' edits and the builder's preview use the same one.
//! Every page of it is always sent, with all but one hidden, so going back loses nothing.

use askama::Template;
use askama::filters::{HtmlSafe, Safe};

use super::challenge::ChallengePanel;
use super::controls::ProblemList;
use super::field::Field;
use crate::error::Problems;
use crate::fields::Fields;
use crate::questions::{Attending, Condition, Definition, Kind, Question, Reading, Rules, Seat};
use crate::responses::places::Taken;
use crate::web::replying::Filled;
use crate::words::Words;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    New,
    Change,
    Host,
    /// Shows every page, and sends nothing.
    Preview,
}

#[derive(Template)]
#[template(path = "parts/reply_form.html")]
pub struct ReplyForm<'a> {
    pub words: &'a Words,
    /// The other dates of a series.
    pub dates: &'a [crate::series::joint::Offer],
    pub filled: &'a Filled,
    pub(super) definition: &'a Definition,
    pub(super) rules: &'a Rules,
    pub(super) fields: &'a Fields,
    pub(super) taken: &'a Taken,
    purpose: Purpose,
    action: String,
    pub submission: String,
    pub(super) reading: Reading<'a>,
    problems: Problems,
    page: usize,
}

pub(super) struct Page<'a> {
    pub number: usize,
    pub page_break: Option<&'a Question>,
    pub fields: Vec<Field<'a>>,
}

impl HtmlSafe for ReplyForm<'_> {}

impl<'a> ReplyForm<'a> {
    pub fn new(
        definition: &'a Definition,
        rules: &'a Rules,
        filled: &'a Filled,
        taken: &'a Taken,
        purpose: Purpose,
        action: String,
    ) -> Self {
        let fields = &*filled.fields;
        let sent = crate::responses::Submission::identity_of(fields).ok().flatten().map(|identity| identity.submission);
        let reading = Reading::of(definition, rules, fields);
        Self {
            words: Words::english(),
            dates: &[],
            filled,
            definition,
            rules,
            fields,
            taken,
            purpose,
            action,
            submission: sent.unwrap_or_else(crate::responses::Submission::new_id),
            page: reading.pages().into_iter().rfind(|page| *page <= filled.page).unwrap_or(0),
            reading,
            problems: filled.error.as_ref().map(|error| error.problems()).unwrap_or_default(),
        }
    }

    pub(super) fn pages(&self) -> Vec<Page<'_>> {
        let mut pages = vec![Page { number: 0, page_break: None, fields: Vec::new() }];
        for (position, question) in
            self.definition.questions().iter().enumerate().filter(|(_, question)| self.rules.offers(question))
        {
            let number = self.definition.page_of(position);
            if question.kind == Kind::PageBreak {
                pages.push(Page { number, page_break: Some(question), fields: Vec::new() });
            } else if let Some(page) = pages.last_mut().filter(|page| page.number == number) {
                let seats =
                    if question.per_person { self.reading.party.seats.iter().map(Some).collect() } else { vec![None] };
                page.fields.extend(seats.into_iter().enumerate().map(|(index, seat)| Field {
                    form: self,
                    question,
                    seat,
                    name: [question.key.as_str(), seat.map_or("", |seat| &seat.suffix)].concat(),
                    is_shown: self.reading.is_shown(position, index),
                    follows_attending: self.definition.follows_attending(position),
                }));
            }
        }
        pages
    }

    /// This page's place among those shown, how many they are, and that in words.
    fn progress(&self) -> (usize, usize, String) {
        let pages = self.reading.pages();
        let (step, steps) = (pages.iter().filter(|page| **page <= self.page).count(), pages.len());
        (step, steps, self.words.say(&say!("step-of", step = step, steps = steps)))
    }

    /// Without scripts, an answer on this page may yet reveal a later one.
    fn may_continue(&self) -> bool {
        self.purpose != Purpose::Preview && self.page + 1 < self.definition.page_count()
    }

    fn send_label(&self) -> String {
        match self.purpose {
            Purpose::Change | Purpose::Host => self.words.get("save-reply"),
            _ => self.words.get("send-reply"),
        }
    }

    pub(super) fn is_for_guest(&self) -> bool {
        self.purpose != Purpose::Host
    }

    pub(super) fn error(&self, field: &str) -> Option<String> {
        self.problems.get(field).map(|message| self.words.say(message))
    }

    pub(super) fn summary(&self) -> ProblemList {
        let item = |(field, message): &(String, _)| {
            let key = field.split('.').next().unwrap_or_default();
            let seat = self
                .reading
                .party
                .seats
                .iter()
                .find(|seat| !seat.suffix.is_empty() && field[key.len()..] == seat.suffix);
            let whose = seat.map(|seat| format!(" ({})", seat.person.name)).unwrap_or_default();
            let label = self
                .definition
                .question(key)
                .map(|question| format!("{}{whose}: ", question.label))
                .unwrap_or_default();
            let is_on_page = !field.is_empty()
                && field != "_submission"
                && (self.purpose == Purpose::Preview || self.definition.page_of_field(field) == self.page);
            (if is_on_page { format!("f-{field}") } else { String::new() }, label + &self.words.say(message))
        };
        let challenge = self.filled.error.as_ref().and_then(|error| error.challenge());
        ProblemList {
            title: self.words.get("not-sent"),
            items: self.problems.0.iter().map(item).collect(),
            challenge: challenge.map(|challenge| ChallengePanel::new(challenge, self.words)),
        }
    }

    fn plus_ones(&self) -> Vec<&Seat> {
        self.reading.party.seats.iter().filter(|seat| seat.person.plus_one).collect()
    }

    /// With scripts, a row of plus-ones appears once the one before has a name.
    fn is_row_needed(&self, seat: &Seat) -> bool {
        seat.row == 0 || self.plus_ones().iter().skip(seat.row - 1).any(|seat| !seat.person.name.is_empty())
    }

    /// What to call a person until their name is typed.
    pub(super) fn stand_in_name(&self, seat: &Seat) -> String {
        if seat.person.plus_one {
            self.words.with("guest-number", "number", seat.row + 1)
        } else {
            self.words.get("you")
        }
    }

    pub(super) fn json(&self, condition: &Condition) -> String {
        serde_json::to_string(condition).unwrap_or_default()
    }

    pub(super) fn icon(&self, name: &str) -> Safe<String> {
        super::icons::icon(name)
    }
}
