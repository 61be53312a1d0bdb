//! Turns what happened into mail: who is told, in which words, and the worker that sends it.

mod audience;
pub mod courier;
mod earlier;
mod follower_letters;
mod guest_letters;
mod host_letters;
mod joint_letters;
pub mod planning;

use crate::accounts::organization;
use crate::config::Config;
use crate::db::Db;
use crate::mail::Letter;
use crate::moment::Moment;
use crate::outbox::Notice;
use crate::outbox::records::{self, Record};
use crate::tokens::Signer;
use crate::{Error, Result};
pub use audience::{Audience, dispatch};
pub use earlier::earlier_guests;

/// A letter, and whom it is for.
#[derive(Debug, Default)]
pub struct Addressed {
    pub letter: Letter,
    pub email: Option<crate::email::EmailAddress>,
    /// A guest's name and number, for telling them by hand. They are no part of the letter.
    pub name: String,
    pub phone: Option<String>,
    /// A stranger could have caused it, so it counts against `mail_to`.
    pub is_unverified: bool,
}

pub struct Composer<'a> {
    pub db: &'a mut Db,
    pub config: &'a Config,
    pub signer: &'a Signer,
    pub now: Moment,
}

impl Composer<'_> {
    /// `None` if there is nothing left to say: the guest has answered, the code has expired, the event is over.
    pub fn compose(&mut self, record: &Record) -> Result<Option<Addressed>> {
        let composed = match record.job.notice {
            Notice::Alert { ref title, ref advice } => Ok(Some(self.alert(&record.job, title, advice))),
            Notice::PasswordReset => self.password_reset(record),
            Notice::TeamInvitation { id } => self.team_invitation(&record.job, id).map(Some),
            Notice::Follow | Notice::Announcement { .. } => self.for_follower(record),
            _ if record.job.notice.is_for_host() => self.for_host(&record.job),
            _ if records::is_superseded(self.db, record)? => Ok(None),
            _ => self.for_guest(&record.job, None),
        };
        self.signed(composed)
    }

    fn signed(&mut self, composed: Result<Option<Addressed>>) -> Result<Option<Addressed>> {
        let mut addressed = match composed {
            Err(Error::NotFound) => None,
            composed => composed?,
        };
        if let Some(addressed) = &mut addressed {
            addressed.letter.organization = organization::find(self.db)?.name;
        }
        Ok(addressed)
    }

    fn url(&self, path: &str) -> String {
        self.config.base_url.join(path)
    }
}
