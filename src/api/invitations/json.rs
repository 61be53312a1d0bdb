//! An invitation as it is read and as it is sent.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::json::clearable;
use crate::config::BaseUrl;
use crate::db::Tx;
use crate::forms::Form;
use crate::guest_list::Invitee;
use crate::invitations::{self, Invitation, InvitationId};
use crate::messaging::planning;
use crate::{Error, Result, responses, text};

#[derive(Serialize, ToSchema)]
#[schema(as = Invitation)]
pub struct Record {
    id: i64,
    /// The first of its members.
    name: String,
    members: Vec<String>,
    email: Option<String>,
    phone: Option<String>,
    extra_guests: u32,
    tags: Vec<String>,
    /// It has been sent, or put on the list of people to tell.
    invited: bool,
    revoked: bool,
    /// Its private link. Like `code`, only for a key that may change the invitation.
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<String>,
    /// For a printed card.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

/// A new invitation needs `name` or `members`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct InvitationBody {
    /// The first member.
    name: Option<String>,
    members: Option<Vec<String>>,
    #[serde(default, deserialize_with = "clearable")]
    email: Option<String>,
    #[serde(default, deserialize_with = "clearable")]
    phone: Option<String>,
    extra_guests: Option<u32>,
    tags: Option<Vec<String>>,
    /// True kills its link and code, and its reply's link. False gives a revoked invitation new ones.
    revoked: Option<bool>,
    /// Sends it now, or again.
    #[serde(default)]
    send: bool,
}

impl Record {
    pub fn of(invitation: Invitation, links: Option<&BaseUrl>) -> Self {
        let (url, code) = links.map(|base_url| (base_url.join(&invitation.path()), invitation.code())).unzip();
        let Invitation { id, invitee, invited, revoked, .. } = invitation;
        let Invitee { members, email, phone, extra_guests, tags } = invitee;
        let (name, email) = (members.first().cloned().unwrap_or_default(), email.map(|email| email.to_string()));
        Self { id: id.0, name, members, email, phone, extra_guests, tags, invited, revoked, url, code }
    }
}

impl InvitationBody {
    /// `known` with the keys given, checked as a host's form is.
    pub fn over(&self, known: Option<&Invitee>) -> Result<Invitee> {
        if self.tags.iter().flatten().any(|tag| tag.contains(',')) {
            return Err(Error::invalid("tags", "A tag cannot hold a comma."));
        }
        let mut members = self.members.clone().or_else(|| Some(known?.members.clone())).unwrap_or_default();
        match (&self.name, members.first()) {
            (Some(name), Some(first)) if self.members.is_some() && name != first => {
                return Err(Error::invalid("name", "Give name or members. The name is the first member."));
            }
            (Some(name), _) => drop(members.splice(..members.len().min(1), [name.clone()])),
            (None, _) => {}
        }
        let mut fields = known.map(Invitee::to_fields).unwrap_or_default();
        fields.set("members", members.iter().map(|name| text::line(name)).collect::<Vec<_>>().join("\n"));
        let given = [
            ("email", self.email.clone()),
            ("phone", self.phone.clone()),
            ("extra_guests", self.extra_guests.map(|number| number.to_string())),
            ("tags", self.tags.as_ref().map(|tags| tags.join(","))),
        ];
        given.into_iter().for_each(|(name, value)| value.into_iter().for_each(|value| fields.set(name, value)));
        Invitee::from_fields(&fields)
    }

    /// Does what `revoked` and `send` ask, once the rest is stored.
    pub fn follow_up(&self, tx: &mut Tx, form: &Form, id: InvitationId) -> Result<()> {
        let invitation = invitations::find(tx, form.id, id)?;
        match self.revoked.filter(|revoked| *revoked != invitation.revoked) {
            Some(true) => responses::revoke_invitation(tx, form, &invitation)?,
            Some(false) => invitations::renew(tx, id)?,
            None => {}
        }
        let invitation = invitations::find(tx, form.id, id)?;
        if self.send { planning::invite(tx, form, &invitation) } else { Ok(()) }
    }
}
