//! Links for helpers with no account. Each shows one chosen part of a form's replies, or opens its door.

mod editing;
mod presets;
mod queries;

use crate::changes::MarkId;
use crate::db::Db;
use crate::forms::FormId;
use crate::moment::Moment;
use crate::results::Scope;
use crate::tokens::{self, Signer};
use crate::{Error, Result};
pub use editing::{follow, mark_and_share, save};
pub use presets::Preset;
pub use queries::{create, find, of_form, revoke};

const SEAL: &str = "helper";

integer!(HelperLinkId);

named!(LinkKind {
    /// Reads what its scope lets through.
    List = "list",
    /// Checks people in, and reads no answers.
    Door = "door",
});

#[derive(Debug, Default, Clone)]
pub struct HelperLink {
    pub id: HelperLinkId,
    pub form: FormId,
    secret: String,
    pub kind: LinkKind,
    /// Whom it is for, such as "Kitchen". The helper sees it, and a door link checks people in under it.
    pub label: String,
    pub scope: Scope,
    /// It also shows the changes since this mark.
    pub mark: Option<MarkId>,
    pub expires_at: Moment,
}

/// The link that a token stands for, while it works.
pub fn open(db: &mut Db, signer: &Signer, token: &str, now: Moment) -> Result<HelperLink> {
    let text = signer.unseal(SEAL, token).ok_or(Error::NotFound)?;
    let (id, secret) = tokens::split_link(&text).ok_or(Error::NotFound)?;
    match queries::find_any(db, HelperLinkId(id))?.filter(|link| tokens::same(&link.secret, secret)) {
        None => Err(Error::Forbidden("This link has been revoked. Ask the host for a new one.".into())),
        Some(link) if link.has_expired(now) => {
            Err(Error::Forbidden("This link has expired. Ask the host for a new one.".into()))
        }
        Some(link) => Ok(link),
    }
}

impl HelperLink {
    /// Sealed, so that a forged one is refused without a query.
    pub fn path(&self, signer: &Signer) -> String {
        format!("/h/{}", signer.seal(SEAL, &tokens::link(self.id.0, &self.secret)))
    }

    pub fn has_expired(&self, now: Moment) -> bool {
        self.expires_at <= now
    }

    /// The pages of one kind of link do not exist for another.
    pub fn of_kind(self, kind: LinkKind) -> Result<Self> {
        if self.kind == kind { Ok(self) } else { Err(Error::NotFound) }
    }
}
