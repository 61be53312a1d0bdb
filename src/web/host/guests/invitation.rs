//! One invitation: adding and editing it, and what can be done with it.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::{Guest, guests};
use crate::guest_list::Invitee;
use crate::invitations::{self, Invitation, InvitationId};
use crate::messaging::planning;
use crate::web::body;
use crate::web::host::{Managed, telling};
use crate::web::views::{Controls, Site};
use crate::{Error, Result, responses};

#[derive(Template)]
#[template(path = "host/guests/invitation.html")]
struct InvitationPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    guest: Option<Guest>,
    controls: Controls,
}

impl InvitationPage<'_> {
    fn share_links(&self, invitation: &Invitation) -> [(&'static str, String); 2] {
        let text = format!(
            "{}: {}\n{}",
            self.site.words.get("mail-invitation-heading"),
            self.host.form.settings.title,
            self.site.url(invitation.path())
        );
        telling::links(invitation.invitee.phone.as_deref(), &text)
    }
}

/// `None` on the page that adds one.
pub async fn find(host: &Managed) -> Result<Option<Invitation>> {
    let Some(id) = Some(host.parameter("invitation")).filter(|id| !id.is_empty()) else { return Ok(None) };
    let (form, id) = (host.form.id, InvitationId(id.parse().map_err(|_| Error::NotFound)?));
    host.app.store.read(move |db| invitations::find(db, form, id)).await.map(Some)
}

async fn page(host: &Managed, invitation: Option<Invitation>, controls: Controls) -> Result<InvitationPage<'_>> {
    let guest = host.app.store.read(|db| Ok(guests(db, invitation.into_iter().collect())?.pop())).await?;
    Ok(InvitationPage { site: &host.site, host, guest, controls })
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    let invitation = find(&host).await?;
    let controls =
        Controls::of(invitation.as_ref().map(|invitation| invitation.invitee.to_fields()).unwrap_or_default());
    host.page(&page(&host, invitation, controls).await?)
}

pub async fn act(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let (invitation, mut fields) = (find(&host).await?, body::fields(&host, payload).await?);
    let (form, sent, known) = (host.form.clone(), fields.clone(), invitation.clone());
    let done = host.app.store.write(move |tx| match (sent.one("do"), known) {
        ("send", Some(invitation)) => planning::invite(tx, &form, &invitation),
        ("revoke", Some(invitation)) => responses::revoke_invitation(tx, &form, &invitation),
        ("renew", Some(invitation)) => invitations::renew(tx, invitation.id),
        ("delete", Some(invitation)) => invitations::delete(tx, invitation.id),
        (_, Some(invitation)) => responses::correct_invitation(tx, &form, &invitation, &Invitee::from_fields(&sent)?),
        (_, None) => invitations::add(tx, form.id, &Invitee::from_fields(&sent)?)?
            .then_some(())
            .ok_or_else(|| Error::invalid("members", "They are on the guest list already.")),
    });
    match done.await {
        Ok(()) if ["send", "revoke", "renew"].contains(&fields.one("do")) => Ok(host.redirect(host.path())),
        Ok(()) => Ok(host.to_tab("/guests")),
        Err(error) => {
            if let Some(invitation) = invitation.as_ref().filter(|_| fields.has("do")) {
                fields = invitation.invitee.to_fields();
            }
            error.with_page(&page(&host, invitation, Controls::refused(fields, &error)).await?)
        }
    }
}
