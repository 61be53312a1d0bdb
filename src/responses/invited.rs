//! Changes to an invitation that reach the reply made with it.

use super::{Response, of_invitations, queries};
use crate::db::Tx;
use crate::email::EmailAddress;
use crate::forms::Form;
use crate::guest_list::Invitee;
use crate::invitations::{self, Invitation};
use crate::{Result, tokens};

/// Whoever held the invitation also holds its reply's link, so that dies too. The reply stays.
pub fn revoke_invitation(tx: &mut Tx, form: &Form, invitation: &Invitation) -> Result<()> {
    invitations::revoke(tx, invitation.id)?;
    rekey(tx, form, invitation, invitation.invitee.email.as_ref())
}

/// Links that went to an address which is corrected stop working.
pub fn correct_invitation(tx: &mut Tx, form: &Form, invitation: &Invitation, invitee: &Invitee) -> Result<()> {
    invitations::update(tx, invitation, invitee)?;
    if invitation.invitee.email.is_some() && invitation.invitee.email != invitee.email && !invitation.revoked {
        if invitation.invited {
            invitations::renew(tx, invitation.id)?;
        }
        rekey(tx, form, invitation, invitee.email.as_ref())?;
    }
    Ok(())
}

fn rekey(tx: &mut Tx, form: &Form, invitation: &Invitation, email: Option<&EmailAddress>) -> Result<()> {
    for response in of_invitations(tx, &[invitation.id])? {
        // A repeat of its submission would be answered with the new link.
        let mut response = Response { secret: tokens::random(), submission: None, ..response };
        if response.reply.email == invitation.invitee.email {
            (response.reply.email, response.verified) = (email.cloned(), email.is_some());
        }
        queries::update(tx, form, &response)?;
        super::hooks::touched(tx, form, &response)?;
    }
    Ok(())
}
