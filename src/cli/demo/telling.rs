//! Acts a story out through the operations that the pages and the API use, with the clock turned back.

use std::sync::Arc;

use serde_json::json;

use super::story::{Date, Deed, Story};
use crate::accounts::User;
use crate::db::Tx;
use crate::email::EmailAddress;
use crate::fields::Fields;
use crate::forms::{Form, FormKind};
use crate::guest_list::Invitee;
use crate::helper_links::{self, LinkKind};
use crate::moment::{DAY, HOUR, MINUTE, Moment};
use crate::publishing::{self, Change};
use crate::responses::{self, ResponseId, Sender, Submission};
use crate::results::Results;
use crate::series::{self, Place, Plan};
use crate::tokens::{self, Signer};
use crate::{Error, Result, checkin, invitations};

/// What there is to see, and its path.
type Sight = (String, String);

/// One event, while its steps are taken.
struct Stage<'a> {
    form: Arc<Form>,
    signer: &'a Signer,
    replies: Vec<ResponseId>,
}

impl Story {
    pub fn tell(self, tx: &mut Tx, host: &User, signer: &Signer) -> Result<Vec<Sight>> {
        let now = tx.now;
        tx.now = now - DAY * 45;
        let sights = self.tell_until(now, tx, host, signer);
        tx.now = now;
        sights
    }

    fn tell_until(self, now: Moment, tx: &mut Tx, host: &User, signer: &Signer) -> Result<Vec<Sight>> {
        let mut change = Change::from_json(&serde_json::to_vec(&self.event)?)?;
        let plan: Option<Plan> = publishing::take(&mut change.settings, "repeat")?;
        let (first, then) = (series::create(tx, host, FormKind::Event, change, plan.as_ref())?, tx.now);
        let events = match plan {
            Some(_) => Place::of(tx, &first, then)?.dates(tx, &first)?.events.into_iter().map(|date| date.0).collect(),
            None => vec![first],
        };
        let mut sights = Vec::new();
        for (form, date) in events.into_iter().zip(self.dates) {
            sights.extend(Stage { form: Arc::new(form), signer, replies: Vec::new() }.play(tx, date, now)?);
        }
        Ok(sights)
    }
}

impl Stage<'_> {
    fn play(mut self, tx: &mut Tx, date: Date, now: Moment) -> Result<Vec<Sight>> {
        let mut sights: Vec<_> = date.show.map(|what| (what, self.form.path())).into_iter().collect();
        let (end, count) = (self.form.schedule.starts.unwrap_or(now).min(now) - HOUR, date.steps.len() as f64);
        for (number, step) in date.steps.into_iter().enumerate() {
            // Most people reply early.
            tx.now = end - (DAY * date.days).mul_f64(1.0 - (number as f64 / count).powi(2));
            let path = self.take(tx, step.deed)?;
            sights.extend(step.show.zip(path));
        }
        Ok(sights)
    }

    /// Returns the path of the link that it makes, if any.
    fn take(&mut self, tx: &mut Tx, deed: Deed) -> Result<Option<String>> {
        match deed {
            Deed::Invite(typed) => self.invite(tx, &Fields::parse(typed.as_bytes())).map(Some),
            Deed::Reply(typed) => self.reply(tx, Fields::parse(typed.as_bytes())).map(Some),
            Deed::Helper(preset) => {
                let wanted = preset.link(&Results::of(tx, Form::clone(&self.form))?, Moment::now());
                let link = helper_links::create(tx, wanted)?;
                Ok(Some(link.path(self.signer) + if link.kind == LinkKind::Door { "/door" } else { "" }))
            }
            Deed::Mark(label) => {
                let links = helper_links::of_form(tx, self.form.id)?;
                let fields =
                    links.iter().map(|link| ("share", link.id.to_string())).chain([("label", label)]).collect();
                helper_links::mark_and_share(tx, self.form.id, &fields).map(|_| None)
            }
            Deed::Arrive(parties) => self.arrive(tx, parties).map(|()| None),
        }
    }

    fn invite(&self, tx: &mut Tx, fields: &Fields) -> Result<String> {
        let invitee = Invitee::from_fields(fields)?;
        invitations::add(tx, self.form.id, &invitee)?;
        let email = invitee.email.ok_or(Error::NotFound)?;
        let invitation = invitations::find_by_email(tx, self.form.id, &email)?.ok_or(Error::NotFound)?;
        invitations::mark_invited(tx, invitation.id).map(|()| invitation.path())
    }

    fn reply(&mut self, tx: &mut Tx, mut fields: Fields) -> Result<String> {
        if !fields.has("attending") {
            fields.set("attending", "yes");
        }
        let invitation =
            invitations::find_by_email(tx, self.form.id, &EmailAddress::stored(fields.one("email").into()))?;
        let sender = Sender { invitation, shown: Some(fields.has("_shown")), ..Sender::default() };
        let receipt = responses::submit(tx, Submission::read(self.form.clone(), Arc::new(fields), sender, None)?)?;
        self.replies.push(receipt.id);
        Ok(receipt.path())
    }

    fn arrive(&self, tx: &mut Tx, parties: usize) -> Result<()> {
        let mut tickets = Vec::new();
        for id in &self.replies {
            tickets.extend(checkin::ticket_of(&self.form, &responses::find(tx, self.form.id, *id)?));
        }
        tx.now = self.form.schedule.starts.unwrap_or(tx.now) - MINUTE * 10;
        for ticket in tickets.into_iter().take(parties) {
            let scan = serde_json::from_value(json!({"id": tokens::random(), "do": "scan", "ticket": ticket}))?;
            checkin::perform(tx, self.form.clone(), "Front door", &scan)?;
            tx.now = tx.now + MINUTE * 3;
        }
        Ok(())
    }
}
