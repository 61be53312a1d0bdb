//! Webhooks: signed news for other systems. A delivery is queued in the transaction that causes it, and tells no more
//! than the webhook's owner may see, both then and when it leaves.

mod announcing;
pub mod courier;
mod editing;
pub mod log;
mod queries;
pub mod queue;
mod sending;
pub mod target;

pub use announcing::{announce, announce_form, send_test};
pub use editing::{renew_secret, save};
pub use queries::{delete, find, list, pause};

use crate::accounts::{self, UserId};
use crate::db::Db;
use crate::forms::{self, Form, FormId};
use crate::{Error, Result};

integer!(WebhookId);

named! {
    /// What a webhook can ask to hear of. A standalone form counts as an event here.
    Trigger {
        ResponseCreated = "response.created",
        ResponseUpdated = "response.updated",
        ResponseDeleted = "response.deleted",
        ResponsePromoted = "response.promoted",
        CheckedIn = "check_in.created",
        CheckInUndone = "check_in.deleted",
        EventCreated = "event.created",
        EventUpdated = "event.updated",
        EventDeleted = "event.deleted",
    }
}

#[derive(Debug, Default, Clone)]
pub struct Webhook {
    pub id: WebhookId,
    pub owner: UserId,
    /// The one event or form that it is for.
    pub form: Option<FormId>,
    pub url: String,
    /// `whsec_` and 32 bytes in base64.
    pub secret: String,
    /// Empty once its one event has been deleted.
    pub triggers: Vec<Trigger>,
    /// Nothing is queued or sent meanwhile.
    pub paused: bool,
}

impl Webhook {
    fn may_tell_of(&self, db: &mut Db, form: &Form) -> Result<bool> {
        Ok(accounts::find(db, self.owner)?.manages(form))
    }

    fn may_still_tell_of(&self, db: &mut Db, form: Option<FormId>) -> Result<bool> {
        match form.map(|id| forms::find(db, id)).transpose() {
            Ok(form) => form.map_or(Ok(true), |form| self.may_tell_of(db, &form)),
            Err(Error::NotFound) => Ok(false),
            Err(cause) => Err(cause),
        }
    }
}

impl Trigger {
    pub fn title(self) -> &'static str {
        match self {
            Self::ResponseCreated => "A reply comes in",
            Self::ResponseUpdated => "A reply changes",
            Self::ResponseDeleted => "A reply is deleted",
            Self::ResponsePromoted => "A waiting party gets seats",
            Self::CheckedIn => "Someone is checked in",
            Self::CheckInUndone => "A check-in is undone",
            Self::EventCreated => "An event or form is made",
            Self::EventUpdated => "An event or form changes",
            Self::EventDeleted => "An event or form is deleted",
        }
    }
}
