//! One pass over the sent fields: what is shown, what was answered, and what is wrong.
//! A hidden question is neither required nor stored.

use std::collections::HashMap;

use super::kinds::Input;
use super::{
    ANSWER_BUDGET, Answer, Answers, Attachment, Choice, Definition, Kind, Party, Question, Reply, Sanitized, Seat, Test,
};
use crate::Result;
use crate::error::Problems;
use crate::fields::Fields;

/// What a form allows this particular guest.
#[derive(Debug, Default, Clone)]
pub struct Rules {
    pub is_rsvp: bool,
    pub asks_name: bool,
    pub max_guests: usize,
    /// The page names those who agree to it.
    pub shows_guests: bool,
    /// The people named on their invitation.
    pub members: Vec<String>,
    pub tags: Vec<String>,
    /// The keys of required questions that may stay blank.
    pub excused: Vec<String>,
    /// An address that is known to be theirs, and so is not asked for.
    pub email: Option<crate::email::EmailAddress>,
    /// The stored files that their fields may name, by token.
    pub files: HashMap<String, Attachment>,
}

impl Rules {
    pub fn is_household(&self) -> bool {
        self.is_rsvp && self.members.len() > 1
    }

    /// Whether a question may appear on this guest's page at all.
    pub fn offers(&self, question: &Question) -> bool {
        !question.host_only && (question.tag.is_empty() || self.tags.contains(&question.tag))
    }
}

pub struct Reading<'a> {
    definition: &'a Definition,
    pub party: Party,
    pub problems: Problems,
    answers: Answers,
    /// For each question, a bit for each seat that it is shown to. One asked of the whole reply uses the first.
    shown: Vec<u128>,
}

impl<'a> Reading<'a> {
    pub fn of(definition: &'a Definition, rules: &Rules, fields: &Fields) -> Self {
        let mut problems = Problems::default();
        let party = Party::read(rules, fields, &mut problems);
        let mut reading =
            Self { definition, party, problems, answers: Answers::new(), shown: vec![0; definition.questions().len()] };
        let mut page_is_shown = true;
        for (position, question) in definition.questions().iter().enumerate() {
            if question.kind == Kind::PageBreak {
                page_is_shown = rules.offers(question) && reading.meets_condition(question, None);
            } else if page_is_shown && rules.offers(question) {
                reading.ask(position, question, rules, fields);
            }
        }
        reading.refuse_overlaps();
        reading
    }

    fn ask(&mut self, position: usize, question: &Question, rules: &Rules, fields: &Fields) {
        // Someone who declines may leave a message, and is asked nothing else unless a condition says so.
        let is_excused = self.party.declines() && !self.definition.follows_attending(position);
        if is_excused && question.kind != Kind::LongText {
            return;
        }
        for seat in 0..if question.per_person { self.party.seats.len() } else { 1 } {
            let whose = question.per_person.then(|| &self.party.seats[seat]);
            if whose.is_some_and(|seat| !seat.person.coming) || !self.meets_condition(question, whose) {
                continue;
            }
            self.shown[position] |= 1 << seat;
            let field = [question.key.as_str(), whose.map_or("", |seat| &seat.suffix)].concat();
            match (Input { question, field: &field, fields, files: &rules.files }).read() {
                Ok(Some(answer)) if question.per_person => {
                    drop(self.party.seats[seat].person.answers.insert(question.key.clone(), answer))
                }
                Ok(Some(answer)) => drop(self.answers.insert(field, answer)),
                Ok(None) if question.required && !is_excused && !rules.excused.contains(&question.key) => {
                    self.problems.add(field, question.kind.missing())
                }
                Ok(None) => {}
                Err(message) => self.problems.add(field, message),
            }
        }
    }

    fn meets_condition(&self, question: &Question, whose: Option<&Seat>) -> bool {
        question.show_if.as_ref().is_none_or(|condition| condition.holds(|test| self.passes(test, whose)))
    }

    /// A per-person question looks at the same person's answer. Any other looks at everyone's, and one is enough.
    fn passes(&self, test: &Test, whose: Option<&Seat>) -> bool {
        let Test { question: key, comparison } = test;
        let passes_for = |seat: &Seat| comparison.passes(seat.person.answers.get(key));
        match (self.definition.question(key), whose) {
            (None, _) => {
                comparison.passes(self.party.attending.map(|attending| Answer::Text(attending.name().into())).as_ref())
            }
            (Some(subject), _) if !subject.per_person => comparison.passes(self.answers.get(key)),
            (_, Some(seat)) => passes_for(seat),
            (_, None) => self.party.seats.iter().filter(|seat| seat.person.coming).any(passes_for),
        }
    }

    /// Nobody can be in two time slots at once. A slot chosen for the whole reply binds everyone in it.
    fn refuse_overlaps(&mut self) {
        let timed = |question: &&Question| question.options.iter().any(|option| !option.starts.is_empty());
        let questions: Vec<_> = self.definition.questions().iter().filter(timed).collect();
        for seat in self.party.seats.iter().filter(|seat| seat.person.coming && !questions.is_empty()) {
            let mut slots: Vec<(&Choice, &Question)> = Vec::new();
            for question in &questions {
                let answers = if question.per_person { &seat.person.answers } else { &self.answers };
                let chosen = answers.get(&question.key).into_iter().flat_map(Answer::choices);
                slots.extend(
                    chosen
                        .filter_map(|key| question.option(key))
                        .filter(|option| !option.starts.is_empty())
                        .map(|option| (option, *question)),
                );
            }
            slots.sort_by_key(|(option, _)| (&option.date, &option.starts));
            for pair in slots.windows(2).filter(|pair| pair[0].0.overlaps(pair[1].0)) {
                let ((one, _), (other, question)) = (pair[0], pair[1]);
                let field = [question.key.as_str(), if question.per_person { &seat.suffix } else { "" }].concat();
                if self.problems.get(&field).is_none() {
                    self.problems.add(field, say!("slots-overlap", one = one.wording(), other = other.wording()));
                }
            }
        }
    }

    pub fn is_shown(&self, position: usize, seat: usize) -> bool {
        self.shown[position] >> seat & 1 == 1
    }

    /// The pages that have something to show. The first is always among them.
    pub fn pages(&self) -> Vec<usize> {
        let shown = (0..self.shown.len()).filter(|&position| self.shown[position] != 0);
        let mut pages: Vec<_> =
            [0].into_iter().chain(shown.map(|position| self.definition.page_of(position))).collect();
        pages.dedup();
        pages
    }

    pub fn finish(self) -> Result<Sanitized> {
        let Self { party, mut problems, answers, .. } = self;
        let people = party
            .seats
            .into_iter()
            .map(|seat| seat.person)
            .filter(|person| person.coming || !person.plus_one)
            .collect();
        let reply = Reply { name: party.name, email: party.email, people, answers, notes: Answers::new() };
        if reply.answer_bytes() > ANSWER_BUDGET {
            let length = |answer: &Answer| answer.choices().iter().map(String::len).sum::<usize>();
            let longest = reply.all_answers().max_by_key(|(_, answer)| length(answer)).map(|(key, _)| key.clone());
            problems.add(longest.unwrap_or_default(), say!("over-budget"));
        }
        problems.or(Sanitized { reply, attending: party.attending.unwrap_or_default() })
    }
}
