//! Changes a reply from its form.

use super::{Ledger, Receipt, Response, ResponseId, Submission, queries, seats};
use crate::db::Tx;
use crate::forms::Openness;
use crate::questions::kinds::choice;
use crate::questions::{Answer, Answers, Attending, Definition, Kind, Reply};
use crate::{Error, Result, uploads};

/// Each revision has this many ids to give to new people.
const IDS_A_REVISION: u32 = 100;

/// Once replies have closed, a guest can only decline or bring fewer people.
pub fn amend(tx: &mut Tx, id: ResponseId, submission: Submission) -> Result<Receipt> {
    let mut ledger = Ledger::open(tx, submission.form.clone())?;
    let form = ledger.form.clone();
    let before = queries::find(tx, form.id, id)?;
    let last_edit = submission.identity.as_ref().map_or(0, |identity| identity.mark());
    let (mut reply, attending, sender) = submission.reply_under(&form, Some(&before))?;
    carry_over(&before, &mut reply, &form.definition);
    if sender.is_guest() && form.openness(tx.now) != Openness::Open && !only_shrinks(&before, &reply, attending) {
        return Err(Error::conflict(say!("closed-to-changes")));
    }
    let status = seats::place(tx, &ledger, Some(&before), attending, reply.party(), sender.overrides)?;
    let mut after = Response { status, reply, version: form.version, ..before.clone() };
    if after != before {
        after.last_edit = last_edit;
    }
    ledger.replace(tx, &before, &mut after, &sender.author, sender.overrides)?;
    uploads::claim(tx, &form, id.0, &after.reply)?;
    ledger.close(tx)?;
    // Closing may have seated this very party.
    Ok(queries::find(tx, form.id, id)?.receipt())
}

/// Keeps what the form does not carry: people's ids, hosts' notes, and answers that it no longer asks for.
fn carry_over(before: &Response, reply: &mut Reply, definition: &Definition) {
    reply.notes = before.reply.notes.clone();
    keep_retired(&before.reply.answers, &mut reply.answers, definition, false);
    if reply.name.is_empty() {
        (reply.name, reply.email) = (before.reply.name.clone(), before.reply.email.clone());
    }
    let mut earlier: Vec<_> = before.reply.people.iter().collect();
    let is_alone = |reply: &Reply| reply.people.iter().filter(|person| !person.plus_one).count() == 1;
    let (had_one_guest, mut unmatched) =
        (is_alone(&before.reply) && is_alone(reply), reply.people.iter_mut().collect::<Vec<_>>());
    // By name first, so that moving names up a row moves no notes. A row whose name changed is a correction.
    for by_name in [true, false] {
        unmatched.retain_mut(|person| {
            let same = earlier.iter().position(|known| match (person.plus_one, known.plus_one) {
                (false, false) if had_one_guest => true,
                (true, true) if !by_name => known.id == person.id,
                (new, old) => new == old && known.name == person.name,
            });
            let Some(known) = same.map(|position| earlier.remove(position)) else { return true };
            (person.id, person.notes) = (known.id, known.notes.clone());
            keep_retired(&known.answers, &mut person.answers, definition, true);
            false
        });
    }
    unmatched.into_iter().zip((before.revision as u32 + 1) * IDS_A_REVISION..).for_each(|(person, id)| person.id = id);
}

fn keep_retired(earlier: &Answers, answers: &mut Answers, definition: &Definition, per_person: bool) {
    for (key, answer) in earlier {
        let asked =
            definition.question(key).filter(|question| !question.host_only && question.per_person == per_person);
        let Some(question) = asked else {
            answers.insert(key.clone(), answer.clone());
            continue;
        };
        let retired =
            answer.choices().iter().filter(|choice| question.kind.is_choice() && !choice::is_offered(question, choice));
        for choice in retired {
            let unanswered =
                if question.kind == Kind::Checkboxes { Answer::List(Vec::new()) } else { Answer::Text(choice.clone()) };
            if let Answer::List(ticked) = answers.entry(key.clone()).or_insert(unanswered) {
                ticked.push(choice.clone());
            }
        }
    }
}

fn only_shrinks(before: &Response, reply: &Reply, attending: Attending) -> bool {
    let is_within =
        |answers: &Answers, earlier: &Answers| answers.iter().all(|(key, answer)| earlier.get(key) == Some(answer));
    let was_coming = |person: &crate::questions::Person| {
        before.reply.coming().any(|known| {
            known.id == person.id && known.name == person.name && is_within(&person.answers, &known.answers)
        })
    };
    let is_no_surer = attending == before.attending() || attending == Attending::Maybe;
    attending == Attending::No
        || (is_no_surer && reply.coming().all(was_coming) && is_within(&reply.answers, &before.reply.answers))
}
