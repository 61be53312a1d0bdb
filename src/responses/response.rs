//! One stored reply.

use serde::{Deserialize, Serialize};

use crate::forms::{FormId, Status};
use crate::moment::Moment;
use crate::questions::{Attending, Reply, VersionId};
use crate::{text, tokens};

integer!(ResponseId);

#[derive(Debug, Default, Clone, PartialEq)]
pub struct Response {
    pub id: ResponseId,
    pub form: FormId,
    /// The version of the form that it answered.
    pub version: VersionId,
    /// How many earlier revisions it has.
    pub revision: i64,
    pub(super) secret: String,
    pub status: Status,
    /// Its order on the waitlist.
    pub turn: Option<i64>,
    pub reply: Reply,
    /// The `_submission` that it came with, and a hash of the fields.
    pub(super) submission: Option<String>,
    pub(super) digest: i64,
    /// The mark of the submission that last changed it.
    pub(super) last_edit: i64,
    pub created_at: Moment,
    pub updated_at: Moment,
}

/// What a guest is told once their reply is stored.
#[derive(Debug, Clone)]
pub struct Receipt {
    pub id: ResponseId,
    pub link: String,
    pub status: Status,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    #[default]
    Guest,
    /// A host obeys the form and the seats, but not the deadline. The text is their email address.
    Host(String),
    /// A freed seat.
    Waitlist,
}

impl Response {
    /// The token of its private page.
    pub fn link(&self) -> String {
        tokens::link(self.id.0, &self.secret)
    }

    pub fn path(&self) -> String {
        format!("/r/{}", self.link())
    }

    pub fn receipt(&self) -> Receipt {
        Receipt { id: self.id, link: self.link(), status: self.status }
    }

    pub fn attending(&self) -> Attending {
        match self.status {
            Status::Going | Status::Waitlisted | Status::Pending => Attending::Yes,
            Status::Maybe => Attending::Maybe,
            Status::Declined => Attending::No,
        }
    }

    pub fn was_last_changed_by(&self, identity: &super::submission::Identity) -> bool {
        self.revision > 0 && self.last_edit == identity.mark()
    }

    /// What hosts call it.
    pub fn title(&self) -> String {
        if self.reply.name.is_empty() { format!("Reply {}", self.id) } else { self.reply.name.clone() }
    }

    /// The names, the address and the typed answers, folded. The name comes first, so this also sorts by name.
    pub(super) fn search_text(&self) -> String {
        let reply = &self.reply;
        let notes = reply.notes.values().chain(reply.people.iter().flat_map(|person| person.notes.values()));
        let answers = reply.all_answers().map(|(_, answer)| answer).chain(notes).flat_map(|answer| answer.choices());
        let names = [&reply.name].into_iter().chain(reply.people.iter().skip(1).map(|person| &person.name));
        let texts = names.chain(answers).map(String::as_str).chain(reply.email.iter().map(|email| email.as_str()));
        text::fold(&texts.collect::<Vec<_>>().join("\n"))
    }
}

impl Receipt {
    pub fn path(&self) -> String {
        format!("/r/{}", self.link)
    }
}
