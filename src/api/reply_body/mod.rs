//! A response as JSON. It becomes the fields of the guests' form, and so meets the same rules.

mod filling;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Deserialize;
use utoipa::ToSchema;

use super::json::clearable;
use crate::db::Tx;
use crate::fields::Fields;
use crate::forms::Form;
use crate::intake::Intake;
use crate::invitations::{self, InvitationId};
use crate::questions::kinds::Input;
use crate::questions::{Answer, Attending};
use crate::responses::{self, ResponseId, Submission};
use crate::{Error, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ResponseBody)]
pub struct ReplyBody {
    name: Option<String>,
    #[serde(default, deserialize_with = "clearable")]
    email: Option<String>,
    /// Only for an event. A new response without it is a yes.
    attending: Option<Attending>,
    /// Replaces the plus-ones. One whose name stays keeps their id and answers.
    guests: Option<Vec<NamedPerson>>,
    /// Those of an invited household who come. A new response without it speaks for all.
    members: Option<Vec<NamedPerson>>,
    /// By question key, as they are read. `null` clears one.
    #[serde(default)]
    answers: BTreeMap<String, AnswerOrNull>,
    /// Answers to host-only questions. For a per-person one, the key is `KEY.PERSON_ID`.
    #[serde(default)]
    notes: BTreeMap<String, AnswerOrNull>,
    /// The id of the invitation to answer. If that has a response already, it is changed.
    invitation: Option<i64>,
    decision: Option<Decision>,
    /// Refuses the change if the response is no longer at this revision.
    revision: Option<i64>,
    /// Exceeds the capacity and an option's places.
    #[serde(default, rename = "override")]
    overrides: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NamedPerson {
    name: String,
    /// Their answers to per-person questions.
    #[serde(default)]
    answers: BTreeMap<String, AnswerOrNull>,
}

#[derive(Deserialize, ToSchema)]
struct AnswerOrNull(Option<Answer>);

/// `approve` and `refuse` are for a pending party. `seat` seats a waiting or pending one, whatever the capacity.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Decision {
    Approve,
    Refuse,
    Seat,
    Withdraw,
}

impl ReplyBody {
    /// Adds a response, or changes `id`. It reads the response in the same transaction, so no other change is lost.
    pub fn store(self, tx: &mut Tx, mut intake: Intake, id: Option<ResponseId>) -> Result<ResponseId> {
        self.recognize(tx, &mut intake, id)?;
        let (form, author) = (intake.form.clone(), intake.sender.author.clone());
        let id = match intake.earlier.as_ref().map(|earlier| earlier.id) {
            Some(id) if !self.changes_reply() => id,
            known => {
                let fields = Arc::new(self.fill(&intake)?);
                let submission = Submission::read(intake.form, fields, intake.sender, intake.earlier.as_ref())?;
                match known {
                    Some(id) => responses::amend(tx, id, submission)?.id,
                    None => responses::submit(tx, submission)?.id,
                }
            }
        };
        self.notes.iter().try_for_each(|(name, note)| store_note(tx, &form, id, name, note.0.as_ref()))?;
        match self.decision {
            Some(Decision::Approve) => responses::approve(tx, form, id, &author)?,
            Some(Decision::Refuse) => responses::refuse(tx, form, id, &author)?,
            Some(Decision::Seat) => drop(responses::seat(tx, form, id, &author)?),
            Some(Decision::Withdraw) => drop(responses::withdraw(tx, form, id, &author)?),
            None => {}
        }
        Ok(id)
    }

    /// Finds the response being changed and its invitation, from either.
    fn recognize(&self, tx: &mut Tx, intake: &mut Intake, id: Option<ResponseId>) -> Result<()> {
        let (form, named) = (intake.form.id, self.invitation.map(InvitationId));
        intake.earlier = id.map(|id| responses::find(tx, form, id)).transpose()?;
        if intake.earlier.as_ref().is_some_and(|earlier| named.is_some() && named != earlier.invitation) {
            return Err(Error::invalid("invitation", "A response stays with the invitation that it answered."));
        }
        intake.sender.invitation = match named.map(|id| invitations::find(tx, form, id)).transpose() {
            Err(Error::NotFound) => return Err(Error::invalid("invitation", "There is no such invitation here.")),
            found => found?,
        };
        intake.sender.overrides = self.overrides;
        intake.recognize_in(tx)?;
        match (self.revision, &intake.earlier) {
            (Some(seen), Some(earlier)) if seen != earlier.revision => {
                Err(Error::conflict(format!("The response has changed, and is now at revision {}.", earlier.revision)))
            }
            _ => Ok(()),
        }
    }

    fn changes_reply(&self) -> bool {
        let Self { name, email, attending, guests, members, answers, .. } = self;
        name.is_some()
            || email.is_some()
            || attending.is_some()
            || guests.is_some()
            || members.is_some()
            || !answers.is_empty()
    }
}

fn store_note(tx: &mut Tx, form: &Form, id: ResponseId, name: &str, note: Option<&Answer>) -> Result<()> {
    let (key, person) = name.split_once('.').map_or((name, None), |(key, person)| (key, person.parse::<u32>().ok()));
    let people = responses::find(tx, form.id, id)?.reply.people;
    let is_known = |per_person| if per_person { people.iter().any(|it| Some(it.id) == person) } else { key == name };
    let question = form.definition.question(key).filter(|question| question.host_only && is_known(question.per_person));
    let advice = "Name a host-only question: KEY, or for a per-person one KEY.PERSON_ID.";
    let (question, mut fields) = (question.ok_or_else(|| Error::invalid(name, advice))?, Fields::default());
    filling::put(question, name, note, &mut fields)?;
    let input = Input { question, field: name, fields: &fields, files: &HashMap::new() };
    responses::set_note(tx, form, id, person, key, input.read().map_err(|cause| Error::invalid(name, cause))?)
}
