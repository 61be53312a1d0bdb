//! The guests of an earlier event, as a list to import.

use crate::db::Db;
use crate::forms::Form;
use crate::guest_list::Invitee;
use crate::invitations::{self, InvitationId, Standing};
use crate::responses::selection::{CHUNK, Selection};
use crate::{Error, Result};

/// Its guest list, and those who replied without an invitation, as CSV. So it gets the same preview as any file.
pub fn earlier_guests(db: &mut Db, form: &Form) -> Result<Vec<u8>> {
    let listed = invitations::Selection::of(form.id, Standing::Any).after(db, InvitationId(0), 0, i64::MAX)?;
    let mut invitees: Vec<_> =
        listed.into_iter().filter(|invitation| !invitation.revoked).map(|invitation| invitation.invitee).collect();
    let all = Selection::all(form.id);
    Selection::scan(
        |after| all.after(db, after, CHUNK),
        |response| {
            if response.invitation.is_none() && !response.reply.name.is_empty() {
                let extra_guests = response.reply.plus_ones().count() as u32;
                invitees.push(Invitee {
                    members: vec![response.reply.name],
                    email: response.reply.email,
                    extra_guests,
                    ..Invitee::default()
                });
            }
            Ok(())
        },
    )?;
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["Household", "Name", "Email", "Phone", "Extra guests", "Tags"]).map_err(Error::internal)?;
    for (number, invitee) in invitees.iter().enumerate() {
        let (household, fields) = (format!("Household {}", number + 1), invitee.to_fields());
        for (position, name) in invitee.members.iter().enumerate() {
            let [email, phone, extra, tags] = ["email", "phone", "extra_guests", "tags"]
                .map(|field| if position == 0 { fields.one(field) } else { "" });
            csv.write_record([
                if invitee.members.len() > 1 { &household } else { "" },
                name,
                email,
                phone,
                extra,
                tags,
            ])
            .map_err(Error::internal)?;
        }
    }
    csv.into_inner().map_err(Error::internal)
}
