//! Writes a body's keys over the fields of the form. What the form would pass over in silence is refused.

use std::collections::BTreeMap;

use super::{AnswerOrNull, NamedPerson, ReplyBody};
use crate::email::EmailAddress;
use crate::fields::Fields;
use crate::intake::Intake;
use crate::questions::kinds::{address, choice};
use crate::questions::{Answer, Attending, Definition, Kind, MAX_GUESTS, Question, Rules};
use crate::{Error, Result, text};

impl ReplyBody {
    pub(super) fn fill(&self, intake: &Intake) -> Result<Fields> {
        let (rules, mut fields) = (intake.rules(), intake.earlier_fields());
        self.check_keys(&rules)?;
        let attending = self.attending.or(intake.earlier.is_none().then_some(Attending::Yes));
        let given = [
            ("name", self.name.as_deref()),
            ("email", self.email.as_deref()),
            ("attending", attending.map(Attending::name)),
        ];
        given.into_iter().for_each(|(name, value)| value.into_iter().for_each(|value| fields.set(name, value)));
        let mut filling = Filling { definition: &intake.form.definition, rules: &rules, fields };
        filling.answer(&self.answers, "")?;
        self.guests.iter().try_for_each(|guests| filling.seat_guests(guests))?;
        self.members.iter().try_for_each(|members| filling.seat_members(members))?;
        Ok(filling.fields)
    }

    fn check_keys(&self, rules: &Rules) -> Result<()> {
        let is_other_email = |given: &String| rules.email.is_some() && EmailAddress::parse(given).ok() != rules.email;
        let is_other_name = |given: &String| rules.is_household() && *given != rules.members[0];
        let refusals = [
            ("name", self.name.is_some() && !rules.asks_name, "This form is anonymous. Set its ask_name first."),
            ("email", self.email.is_some() && !rules.asks_name, "This form is anonymous. Set its ask_name first."),
            ("name", self.name.as_ref().is_some_and(is_other_name), "Change a household’s names on its invitation."),
            ("email", self.email.as_ref().is_some_and(is_other_email), "Change this address on the invitation."),
            ("attending", self.attending.is_some() && !rules.is_rsvp, "Only an event asks who is coming."),
            ("guests", self.guests.iter().flatten().count() > 0 && !rules.is_rsvp, "Only an event has plus-ones."),
            ("members", self.members.is_some() && !rules.is_household(), "Only an invited household has members."),
        ];
        refusals
            .into_iter()
            .find(|(_, applies, _)| *applies)
            .map_or(Ok(()), |(key, _, why)| Err(Error::invalid(key, why)))
    }
}

struct Filling<'a> {
    definition: &'a Definition,
    rules: &'a Rules,
    fields: Fields,
}

impl Filling<'_> {
    /// `suffix` names a plus-one or a member, as in the form's fields.
    fn answer(&mut self, answers: &BTreeMap<String, AnswerOrNull>, suffix: &str) -> Result<()> {
        for (key, answer) in answers {
            let field = format!("{key}{suffix}");
            let refusal = match self.definition.question(key).filter(|question| question.kind.is_asked()) {
                None => "The form has no question with that key.",
                Some(question) if question.host_only => "That question is host-only, so answer it under notes.",
                Some(question) if !self.rules.offers(question) => "That is asked only of invitations with its tag.",
                Some(question) if !question.per_person && !suffix.is_empty() => "That is asked of the whole reply.",
                Some(question) if question.per_person && suffix.is_empty() && self.rules.is_household() => {
                    "That is asked of each person, so answer it under members."
                }
                Some(question) => {
                    put(question, &field, answer.0.as_ref(), &mut self.fields)?;
                    continue;
                }
            };
            return Err(Error::invalid(field, refusal));
        }
        Ok(())
    }

    fn seat_guests(&mut self, guests: &[NamedPerson]) -> Result<()> {
        if guests.len() > 2 * MAX_GUESTS as usize {
            return Err(Error::invalid("guests", say!("too-many-guests", max = self.rules.max_guests)));
        }
        let row_of = |field: &str| field.split('.').nth(1)?.parse::<usize>().ok();
        let earlier = std::mem::take(&mut self.fields);
        let is_kept = |field: &str| row_of(field).is_none() && !["guests", "_person"].contains(&field);
        self.fields = earlier.pairs().filter(|(field, _)| is_kept(field)).collect();
        let mut names: Vec<_> = earlier.all("guests").iter().map(Some).collect();
        for (guest, row) in guests.iter().zip(1..) {
            let name = Some(text::line(&guest.name)).filter(|name| !name.is_empty());
            let name = name.ok_or_else(|| Error::invalid("guests", "Give each plus-one a name."))?;
            let was = names.iter().position(|known| *known == Some(&name));
            self.fields.add("guests", name);
            self.fields.add("_person", earlier.all("_person").get(was.unwrap_or(row - 1)).cloned().unwrap_or_default());
            if let Some(was) = was {
                names[was] = None;
                for (field, value) in earlier.pairs().filter(|(field, _)| row_of(field) == Some(was + 1)) {
                    self.fields.add(field.replacen(&format!(".{}", was + 1), &format!(".{row}"), 1), value);
                }
            }
            self.answer(&guest.answers, &format!(".{row}"))?;
        }
        Ok(())
    }

    fn seat_members(&mut self, members: &[NamedPerson]) -> Result<()> {
        self.fields.set("_members", "");
        for member in members {
            let is_theirs = |(row, name): &(usize, &String)| {
                **name == text::line(&member.name) && !self.fields.includes("_members", &row.to_string())
            };
            let found = self.rules.members.iter().enumerate().find(is_theirs);
            let (row, _) =
                found.ok_or_else(|| Error::invalid("members", "Name each member once, as the invitation does."))?;
            self.fields.add("_members", row.to_string());
            self.answer(&member.answers, &format!(".m{row}"))?;
        }
        Ok(())
    }
}

/// Replaces a question's answer in the fields.
pub(super) fn put(question: &Question, field: &str, answer: Option<&Answer>, fields: &mut Fields) -> Result<()> {
    let parts = address::PARTS.map(|(part, _)| part);
    fields.remove(field);
    parts.iter().chain(&[choice::OTHER]).for_each(|part| fields.remove(&format!("{field}.{part}")));
    let fits = match (question.kind, answer) {
        (_, None) | (Kind::Consent, Some(Answer::Consent(false))) => return Ok(()),
        (kind, Some(answer @ (Answer::Text(_) | Answer::List(_)))) if kind.is_choice() => {
            if !answer.choices().iter().all(|key| choice::is_offered(question, key)) {
                return Err(Error::invalid(field, say!("option-unknown")));
            }
            answer.choices().iter().filter_map(|key| choice::other_text(key)).count() <= 1
        }
        (Kind::Address, Some(Answer::Address(given))) => given.keys().all(|part| parts.contains(&part.as_str())),
        (Kind::Consent, Some(Answer::Consent(_))) | (Kind::File, Some(Answer::File(_))) => true,
        (Kind::Number | Kind::Scale, Some(Answer::Number(_))) | (_, Some(Answer::Text(_))) => true,
        _ => false,
    };
    let answer = answer.filter(|_| fits);
    let refusal = || Error::invalid(field, format!("That is no answer to a question of the kind {}.", question.kind));
    question.fill(answer.ok_or_else(refusal)?, field, fields);
    Ok(())
}
