//! The counts of what a lens lets through: options, ticks and sums. They are weighed as the summary weighs them.

use std::collections::HashMap;

use super::lens::{Field, Lens, Party};
use crate::questions::kinds::choice;
use crate::questions::{Answer, Kind};

// No option's key holds a colon.
const ANSWERED: &str = ":answered";
const BLANK: &str = ":blank";
const SUM: &str = ":sum";
/// Numbers that went with a deleted reply.
const ERASED: &str = ":erased";
/// After an option's key, or `ANSWERED`: the people of the parties that it counts.
const PEOPLE: &str = ":people";

pub struct Totals {
    pub people: i64,
    /// By field, and then by an option's key or one of the above.
    counts: Vec<HashMap<String, f64>>,
}

/// One question's totals.
pub struct Block {
    pub heading: String,
    /// What is counted, where that could be either people or parties.
    pub unit: Option<&'static str>,
    pub totals: Vec<Total>,
}

pub struct Total {
    pub label: String,
    pub count: Count,
    /// In the parties that it counts, if they are or were more than those.
    pub people: Option<Count>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Count {
    pub now: f64,
    /// At a mark, if it is still known.
    pub then: Option<f64>,
}

impl Totals {
    pub fn new(lens: &Lens) -> Self {
        Self { people: 0, counts: vec![HashMap::new(); lens.fields.len()] }
    }

    pub fn add(&mut self, lens: &Lens, party: &Party) {
        self.people += party.members.len() as i64;
        for (index, field) in lens.fields.iter().enumerate() {
            let Some(kind) = field.column.map(|column| column.question.kind) else { continue };
            let mut count = |key: &str, by: f64| *self.counts[index].entry(key.into()).or_default() += by;
            let own = party.members.iter().map(|member| &member.own[index]);
            let answers: Vec<_> = own.chain([&party.shared[index]]).flatten().map(|said| &said.answer).collect();
            let asked = if field.counts_people() { party.members.len() } else { 1 };
            count(ANSWERED, answers.len() as f64);
            count(BLANK, asked.saturating_sub(answers.len()) as f64);
            if let Some(said) = &party.shared[index] {
                let chosen = said.answer.choices().iter().filter(|_| kind.is_choice()).map(|key| option_of(key));
                chosen.chain([ANSWERED]).for_each(|key| count(&[key, PEOPLE].concat(), party.members.len() as f64));
            }
            for answer in answers {
                match (kind, answer.number()) {
                    (Kind::Number, Some(number)) => count(SUM, number),
                    (Kind::Number, None) if *answer == Answer::Text(String::new()) => count(ERASED, 1.0),
                    _ if kind.is_choice() => answer.choices().iter().for_each(|key| count(option_of(key), 1.0)),
                    _ => {}
                }
            }
        }
    }

    /// Today's totals, each beside what it was `then`.
    pub fn blocks(&self, lens: &Lens, then: Option<&Self>) -> Vec<Block> {
        let block = |(index, field): (usize, &Field)| {
            let column = field.column?;
            let question = &column.question;
            let total = |key: &str, label: &str, is_always_shown: bool| {
                let then = then.filter(|then| key != SUM || !then.counts[index].contains_key(ERASED));
                let count = |key: &str| {
                    let of = |totals: &Self| rounded(totals.counts[index].get(key).copied().unwrap_or_default());
                    Count { now: of(self), then: then.map(of) }
                };
                let (count, people) = (count(key), count(&[key, PEOPLE].concat()));
                let has_more_people = key != SUM && (people.now > count.now || people.then > count.then);
                let total = Total { label: label.into(), count, people: has_more_people.then_some(people) };
                let is_used = count.now != 0.0 || count.then.is_some_and(|then| then != 0.0);
                (is_used || (is_always_shown && !column.is_retired)).then_some(total)
            };
            let totals: Vec<_> = match question.kind {
                kind if kind.is_choice() => {
                    let offered = question.options.iter().map(|option| total(&option.key, &option.label, true));
                    let removed = column.retired_options.iter();
                    let removed =
                        removed.map(|option| total(&option.key, &format!("{} (removed)", option.label), false));
                    let other =
                        total(choice::OTHER, "Other", false).filter(|_| question.option(choice::OTHER).is_none());
                    let blank =
                        total(BLANK, "No answer", false).filter(|_| kind != Kind::Checkboxes && !column.is_retired);
                    offered.chain(removed).chain([other, blank]).flatten().collect()
                }
                Kind::Number => total(SUM, "Total", true).into_iter().collect(),
                Kind::Consent => total(ANSWERED, "Ticked", true).into_iter().collect(),
                _ => Vec::new(),
            };
            let unit = if field.counts_people() { "people" } else { "parties" };
            let unit = (lens.has_parties() && question.kind != Kind::Number).then_some(unit);
            let block = Block { heading: field.heading.clone(), unit, totals };
            Some(block).filter(|block| !block.totals.is_empty())
        };
        lens.fields.iter().enumerate().filter_map(block).collect()
    }
}

impl Block {
    pub fn has_changed(&self) -> bool {
        let mut counts = self.totals.iter().flat_map(|total| [Some(total.count), total.people]).flatten();
        counts.any(|count| count.then != Some(count.now))
    }
}

impl Count {
    pub fn difference(&self) -> f64 {
        self.then.map_or(0.0, |then| rounded(self.now - then))
    }
}

fn option_of(stored: &str) -> &str {
    choice::other_text(stored).map_or(stored, |_| choice::OTHER)
}

/// Without the dust that adding fractions leaves.
fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6 + 0.0
}
