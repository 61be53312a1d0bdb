//! A guest gives the answers that their reply lacks. Nothing else of it changes, whatever was sent.

use std::sync::Arc;

use super::carry_over::carry_over;
use super::missing::{self, key_of};
use super::{Author, Ledger, Response, ResponseId, Sender, queries};
use crate::db::Tx;
use crate::fields::Fields;
use crate::forms::Form;
use crate::questions::kinds::choice;
use crate::questions::{ANSWER_BUDGET, Answers, Definition, Kind, Reading, Rules};
use crate::{Error, Result, uploads};

/// What one guest is asked.
pub struct Asking {
    /// The questions that are lacking, and those whose conditions follow from them.
    pub keys: Vec<String>,
    pub rules: Rules,
    /// The whole reply as it stands, which conditions look at.
    earlier: Fields,
}

impl Asking {
    pub fn of(form: &Form, response: &Response, sender: &Sender) -> Self {
        let lacking = missing::lacking(form, response, sender.invitation.as_ref());
        let rules = sender.rules(form, Some(response));
        let earlier = response.reply.to_fields(response.attending(), &form.definition, &rules);
        Self { keys: with_followers(&form.definition, &lacking), rules, earlier }
    }

    pub fn asks(&self, field: &str) -> bool {
        self.keys.iter().any(|key| key == key_of(field))
    }

    /// The reply's fields, with the asked ones as `sent` has them.
    pub fn fields(&self, sent: Option<&Fields>) -> Fields {
        let Some(sent) = sent else { return self.earlier.clone() };
        let kept = self.earlier.pairs().filter(|(field, _)| !self.asks(field));
        kept.chain(sent.pairs().filter(|(field, _)| self.asks(field))).collect()
    }
}

fn with_followers(definition: &Definition, lacking: &[String]) -> Vec<String> {
    let (mut keys, mut page_follows) = (Vec::new(), false);
    for question in definition.questions() {
        let mut tests = question.show_if.iter().flat_map(|condition| condition.tests());
        let follows = tests.any(|test| keys.contains(&test.question));
        if question.kind == Kind::PageBreak {
            page_follows = follows;
        } else if !question.host_only && (follows || page_follows || lacking.contains(&question.key)) {
            keys.push(question.key.clone());
        }
    }
    keys
}

/// Once nothing is lacking it changes nothing, so a second press of the button is harmless.
pub fn supply(tx: &mut Tx, form: Arc<Form>, id: ResponseId, sender: &Sender, sent: &Fields) -> Result<()> {
    let mut ledger = Ledger::open(tx, form)?;
    let form = ledger.form.clone();
    let before = queries::find(tx, form.id, id)?;
    if !missing::can_ask(&form, tx.now) {
        return Err(Error::conflict(say!("replies-closed")));
    }
    let asking = Asking::of(&form, &before, sender);
    if !asking.keys.is_empty() {
        let mut after = answered(&form, &before, &asking, sent)?;
        ledger.replace(tx, &before, &mut after, &Author::Guest, false)?;
        uploads::claim(tx, &form, id.0, &after.reply)?;
    }
    ledger.close(tx)
}

fn answered(form: &Form, before: &Response, asking: &Asking, sent: &Fields) -> Result<Response> {
    let read = |sent| Reading::of(&form.definition, &asking.rules, &asking.fields(sent));
    // What was already amiss in another answer is not this page's to refuse.
    let (known, mut reading) = (read(None).problems.0, read(Some(sent)));
    reading.problems.0.retain(|problem| asking.asks(&problem.0) || !known.contains(problem));
    let (mut given, _) = reading.finish()?.into_parts();
    // For the people's ids.
    carry_over(before, &mut given, &form.definition);
    let take = |answers: &mut Answers, given: &Answers| {
        answers.retain(|key, _| !asking.asks(key));
        for question in asking.keys.iter().filter_map(|key| form.definition.question(key)) {
            let offered = given.get(&question.key).and_then(|answer| choice::still_offered(question, answer));
            answers.extend(offered.map(|answer| (question.key.clone(), answer)));
        }
    };
    let mut after = Response { version: form.version, ..before.clone() };
    take(&mut after.reply.answers, &given.answers);
    for person in after.reply.people.iter_mut().filter(|person| person.coming) {
        given
            .people
            .iter()
            .filter(|same| same.id == person.id)
            .for_each(|same| take(&mut person.answers, &same.answers));
    }
    if after.reply.answer_bytes() > ANSWER_BUDGET { Err(Error::invalid("", say!("over-budget"))) } else { Ok(after) }
}
