//! Who may read, change and share a form. Pages, lists and the API all ask here.

use super::{Form, FormId};
use crate::accounts::{Role, User};
use crate::{Error, Result};

impl User {
    /// May decide who else has it.
    pub fn owns(&self, form: &Form) -> bool {
        self.admin || form.owner == self.id
    }

    /// May change it, and so may hold the links that do.
    pub fn manages(&self, form: &Form) -> bool {
        self.owns(form) || self.role_in(form) == Some(Role::CoHost)
    }

    fn role_in(&self, form: &Form) -> Option<Role> {
        self.shares.get(&form.parent.unwrap_or(form.id).0).copied()
    }

    /// What is shared with them in one of these roles. The further forms of each go with it.
    pub(super) fn shared_as(&self, roles: &[Role]) -> Vec<FormId> {
        self.shares.iter().filter(|(_, role)| roles.contains(role)).map(|(id, _)| FormId(*id)).collect()
    }
}

impl Form {
    /// Another host's form is not found, so that nothing is learnt of it.
    pub fn shown_to(self, user: &User) -> Result<Self> {
        if user.owns(&self) || user.role_in(&self).is_some() { Ok(self) } else { Err(Error::NotFound) }
    }

    pub fn managed_by(self, user: &User) -> Result<Self> {
        let refusal = "This is shared with you as a viewer. Ask its owner to make you a co-host.";
        Some(self.shown_to(user)?).filter(|form| user.manages(form)).ok_or_else(|| Error::Forbidden(refusal.into()))
    }

    pub fn owned_by(self, user: &User) -> Result<Self> {
        let refusal = "Only its owner or an admin can change who has this.";
        Some(self.shown_to(user)?).filter(|form| user.owns(form)).ok_or_else(|| Error::Forbidden(refusal.into()))
    }
}
