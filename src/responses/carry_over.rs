//! Keeps through an edit what the form does not carry: people's ids, hosts' notes, and answers that it no longer asks for.

use super::Response;
use crate::questions::kinds::choice;
use crate::questions::{Answer, Answers, Definition, Kind, Person, Question, Reply};
use crate::text;

/// Each revision has this many ids to give to new people.
const IDS_A_REVISION: u32 = 100;
/// A name in the same row that is this alike is a corrected spelling. Any other is another person.
const ALIKE: f64 = 0.85;

pub fn carry_over(before: &Response, reply: &mut Reply, definition: &Definition) {
    let answered: Vec<_> = reply.all_answers().map(|(key, _)| key.clone()).collect();
    let keep = |earlier: &Answers, answers: &mut Answers, per_person| {
        keep_retired(earlier, answers, definition, per_person, &answered)
    };
    reply.notes = before.reply.notes.clone();
    keep(&before.reply.answers, &mut reply.answers, false);
    if reply.name.is_empty() {
        (reply.name, reply.email) = (before.reply.name.clone(), before.reply.email.clone());
    }
    let is_alone = |reply: &Reply| reply.people.iter().filter(|person| !person.plus_one).count() == 1;
    let (is_one_guest, declines) = (is_alone(&before.reply) && is_alone(reply), reply.coming().next().is_none());
    let (mut earlier, mut unmatched): (Vec<_>, Vec<_>) =
        (before.reply.people.iter().collect(), reply.people.iter_mut().collect());
    // By name first, so that moving names up a row moves no notes.
    for exactly in [true, false] {
        unmatched.retain_mut(|person| {
            let same = earlier.iter().position(|known| match (person.plus_one, known.plus_one) {
                (false, false) if is_one_guest => true,
                (true, true) if !exactly => {
                    known.id == person.id
                        && strsim::jaro_winkler(&text::fold(&known.name), &text::fold(&person.name)) >= ALIKE
                }
                (new, old) => known.name == person.name && (new == old || !exactly),
            });
            let Some(known) = same.map(|position| earlier.remove(position)) else { return true };
            (person.id, person.notes) = (known.id, known.notes.clone());
            keep(&known.answers, &mut person.answers, true);
            false
        });
    }
    unmatched.into_iter().zip((before.revision as u32 + 1) * IDS_A_REVISION..).for_each(|(person, id)| person.id = id);
    // A party that declines may come after all, with the same plus-ones.
    let absent = earlier.into_iter().filter(|known| declines && known.plus_one);
    reply.people.extend(absent.map(|known| Person { coming: false, answers: Answers::new(), ..known.clone() }));
}

fn keep_retired(
    earlier: &Answers,
    answers: &mut Answers,
    definition: &Definition,
    per_person: bool,
    answered: &[String],
) {
    for (key, answer) in earlier {
        match definition
            .question(key)
            .filter(|question| question.per_person == per_person && can_show(question, answer))
        {
            Some(question) if question.kind.is_choice() => {
                for choice in answer.choices().iter().filter(|choice| !choice::is_offered(question, choice)) {
                    let unanswered = if question.kind == Kind::Checkboxes {
                        Answer::List(Vec::new())
                    } else {
                        Answer::Text(choice.clone())
                    };
                    if let Answer::List(ticked) = answers.entry(key.clone()).or_insert(unanswered) {
                        ticked.push(choice.clone());
                    }
                }
            }
            None if !answered.contains(key) => drop(answers.insert(key.clone(), answer.clone())),
            _ => {}
        }
    }
}

/// Whether the form could have shown this answer, so that leaving it out was the guest's choice.
fn can_show(question: &Question, answer: &Answer) -> bool {
    use crate::questions::kinds::{date, time};
    !question.host_only
        && match (question.kind, answer) {
            (Kind::Date, Answer::Text(text)) => date::parse(text).is_ok(),
            (Kind::Time, Answer::Text(text)) => time::parse(text).is_ok(),
            (Kind::Number | Kind::Scale, answer) => answer.number().is_some(),
            (Kind::Consent, answer) => matches!(answer, Answer::Consent(_)),
            (Kind::File, answer) => answer.attachment().is_some(),
            (Kind::Address, answer) => matches!(answer, Answer::Address(_)),
            (Kind::Checkboxes, Answer::List(_)) => true,
            (Kind::Radio | Kind::Select, Answer::List(ticked)) => ticked.len() == 1,
            (kind, answer) => kind.is_asked() && matches!(answer, Answer::Text(_)),
        }
}
