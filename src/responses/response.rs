//! One stored reply.

use serde::{Deserialize, Serialize};

use crate::forms::{Form, FormId, Status, Viewer};
use crate::invitations::InvitationId;
use crate::moment::Moment;
use crate::outbox::{Job, Notice};
use crate::questions::{Answer, Attending, Definition, Question, Reply, VersionId};
use crate::words::{Language, Words};
use crate::{text, tokens};

integer!(ResponseId);

named!(Approval { Undecided = "undecided", Approved = "approved", Refused = "refused" });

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
    /// The guest proved the email address, or the host listed it.
    pub verified: bool,
    pub invitation: Option<InvitationId>,
    pub approval: Approval,
    /// The one in which they replied, and in which their mail is written.
    pub language: Language,
    /// They agreed to be named on the event's page.
    pub shown: bool,
    /// Every check-in, whether it still counts or not. Read them through `arrival`.
    pub(super) arrivals: Vec<super::Arrival>,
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

    pub fn viewer(&self) -> Viewer {
        match self.status {
            Status::Going => Viewer::Going,
            status if status != Status::Declined && self.approval == Approval::Approved => Viewer::Approved,
            _ => Viewer::Stranger,
        }
    }

    /// The stem of the catalog's words for where it stands.
    pub fn outcome(&self, form: &Form) -> &'static str {
        match self.status {
            Status::Declined if self.approval == Approval::Refused => "refused",
            status if form.is_event() => status.name(),
            Status::Declined => "withdrawn",
            _ => "received",
        }
    }

    /// Its answers stay, in case the party comes after all.
    pub(super) fn decline(&mut self) {
        self.status = Status::Declined;
        self.reply.people.iter_mut().for_each(|person| person.coming = false);
    }

    pub fn job(&self, notice: Notice) -> Job {
        Job {
            response: Some(self.id.0),
            invitation: self.invitation,
            ..Job::new(notice, Some(self.form), self.reply.email.clone())
        }
    }

    /// What hosts call it.
    pub fn title(&self) -> String {
        if self.reply.name.is_empty() { format!("Reply {}", self.id) } else { self.reply.name.clone() }
    }

    /// The names, the address and the answers in words, folded. The name comes first, so this also sorts by name.
    pub(super) fn search_text(&self, definition: &Definition) -> String {
        let reply = &self.reply;
        let mut texts = vec![reply.name.clone()];
        texts.extend(reply.people.iter().skip(1).map(|person| person.name.clone()));
        texts.extend(reply.email.iter().map(ToString::to_string));
        let notes = reply.notes.iter().chain(reply.people.iter().flat_map(|person| &person.notes));
        let removed = Question::default();
        for (key, answer) in
            reply.all_answers().chain(notes).filter(|(_, answer)| !matches!(answer, Answer::Consent(_)))
        {
            let question = definition.question(key).unwrap_or(&removed);
            texts.push(question.describe(answer, Words::english(), |option| Some(&question.option(option)?.label)));
        }
        text::fold(&texts.join("\n"))
    }
}

impl Receipt {
    pub fn path(&self) -> String {
        format!("/r/{}", self.link)
    }
}
