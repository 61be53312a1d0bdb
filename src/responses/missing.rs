//! Answers that a reply lacks since its form changed: a required question is blank, or a chosen option is gone.

use diesel::prelude::*;

use super::queries::Row;
use super::selection::CHUNK;
use super::{Response, ResponseId, Sender};
use crate::Result;
use crate::db::Db;
use crate::db::schema::responses;
use crate::forms::{Form, Status};
use crate::invitations::{self, Invitation};
use crate::moment::Moment;
use crate::questions::kinds::choice;
use crate::questions::{Answer, Question, Reading, Reply};

pub struct Lack {
    pub response: Response,
    /// Of the questions, in the form's order.
    pub keys: Vec<String>,
}

/// Hosts ask in the last days, so the deadline for replies does not end this. The event's end does.
pub fn can_ask(form: &Form, now: Moment) -> bool {
    form.settings.published && !form.settings.cancelled && !form.schedule.is_over(now)
}

/// The keys of the questions that a reply lacks. `invitation` is the one that it was made with.
pub fn lacking(form: &Form, response: &Response, invitation: Option<&Invitation>) -> Vec<String> {
    if !may_lack(form, response) {
        return Vec::new();
    }
    let rules = Sender { invitation: invitation.cloned(), ..Sender::default() }.rules(form, Some(response));
    let fields = response.reply.to_fields(response.attending(), &form.definition, &rules);
    let reading = Reading::of(&form.definition, &rules, &fields);
    let lacks = |(position, question): &(usize, &Question)| {
        let is_shown = (0..reading.party.seats.len()).any(|seat| reading.is_shown(*position, seat));
        let is_refused = reading.problems.0.iter().any(|(field, _)| key_of(field) == question.key);
        is_shown
            && (gone(question, &response.reply).next().is_some() || (is_refused && is_blank(question, &response.reply)))
    };
    form.definition.questions().iter().enumerate().filter(lacks).map(|(_, question)| question.key.clone()).collect()
}

/// Reads the invitation only if it matters.
pub fn of(db: &mut Db, form: &Form, response: &Response) -> Result<Vec<String>> {
    let invitation = response.invitation.filter(|_| may_lack(form, response));
    Ok(lacking(form, response, invitation.map(|id| invitations::find(db, form.id, id)).transpose()?.as_ref()))
}

/// Those who lack something among the next chunk of replies, and where the chunk after it starts.
pub fn after(db: &mut Db, form: &Form, after: ResponseId) -> Result<(Vec<Lack>, Option<ResponseId>)> {
    if !form.definition.questions().iter().any(|question| question.required || question.kind.is_choice()) {
        return Ok((Vec::new(), None));
    }
    let is_unchecked = responses::version_id.ne(form.version).or(responses::revision.gt(0));
    let later = responses::table.filter(responses::form_id.eq(form.id)).filter(responses::id.gt(after));
    let query = later.filter(is_unchecked).order(responses::id).limit(CHUNK);
    let rows: Vec<Row> = sql!(db, |c| query.select(Row::as_select()).load(c))?;
    let mut chunk = rows.into_iter().map(Row::into_response).collect::<Result<Vec<_>>>()?;
    let next = chunk.get(CHUNK as usize - 1).map(|last| last.id);
    chunk.retain(|response| may_lack(form, response));
    let invited =
        invitations::with_ids(db, &chunk.iter().filter_map(|response| response.invitation).collect::<Vec<_>>())?;
    let lack = |response: Response| {
        let invitation = invited.iter().find(|invitation| Some(invitation.id) == response.invitation);
        let keys = lacking(form, &response, invitation);
        (!keys.is_empty()).then_some(Lack { response, keys })
    };
    Ok((chunk.into_iter().filter_map(lack).collect(), next))
}

/// How many replies lack something, and the first `keep` of those whose id is over `from`.
pub fn survey(store: &crate::db::Store, form: &Form, from: ResponseId, keep: usize) -> Result<(i64, Vec<Lack>)> {
    let (mut count, mut kept) = (0, Vec::new());
    let mut cursor = can_ask(form, Moment::now()).then_some(ResponseId(0));
    while let Some(start) = cursor {
        let (lacks, next) = store.read_blocking(|db| after(db, form, start))?;
        count += lacks.len() as i64;
        let room = keep - kept.len();
        kept.extend(lacks.into_iter().filter(|lack| lack.response.id > from).take(room));
        cursor = next;
    }
    Ok((count, kept))
}

/// The keys of the options that a reply has chosen, and that the question no longer offers.
pub fn gone<'a>(question: &'a Question, reply: &'a Reply) -> impl Iterator<Item = &'a String> {
    let chosen = answers(question, reply).flatten().flat_map(Answer::choices);
    chosen.filter(|key| question.kind.is_choice() && !choice::is_offered(question, key))
}

/// The question that a field answers.
pub(super) fn key_of(field: &str) -> &str {
    field.split('.').next().unwrap_or_default()
}

/// Quick, and blind to conditions. A reply that is untouched since it met today's questions lacks nothing.
fn may_lack(form: &Form, response: &Response) -> bool {
    let reply = &response.reply;
    let is_suspect = |question: &Question| is_blank(question, reply) || gone(question, reply).next().is_some();
    response.status != Status::Declined
        && (response.version != form.version || response.revision > 0)
        && form.definition.questions().iter().any(is_suspect)
}

fn is_blank(question: &Question, reply: &Reply) -> bool {
    question.required && !question.host_only && answers(question, reply).any(|answer| answer.is_none())
}

/// One for each person who is coming, or one for the whole reply.
fn answers<'a>(question: &'a Question, reply: &'a Reply) -> impl Iterator<Item = Option<&'a Answer>> {
    let personal = reply.coming().filter(|_| question.per_person).map(|person| &person.answers);
    personal.chain((!question.per_person).then_some(&reply.answers)).map(|answers| answers.get(&question.key))
}
