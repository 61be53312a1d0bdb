//! Invitations as cards to print, each with a QR code and a short code to type.

use actix_web::HttpResponse;
use askama::Template;

use crate::Result;
use crate::forms::Form;
use crate::invitations::{Invitation, InvitationId};
use crate::qr::Qr;
use crate::web::host::Managed;
use crate::web::views::Site;

const CARDS_A_PAGE: i64 = 400;

#[derive(Template)]
#[template(path = "host/guests/cards.html")]
struct CardsPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    /// As an invited guest may see it.
    form: Form,
    cards: Vec<Card>,
    /// The query string of the next batch.
    more: Option<String>,
}

struct Card {
    invitation: Invitation,
    qr: Qr,
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    let (selection, mut query, site) = (super::selection(&host), host.query(), host.site.clone());
    let after = InvitationId(query.one("after").parse().unwrap_or_default());
    let read = host.app.store.read(move |db| {
        let invitations = selection.after(db, after, 0, CARDS_A_PAGE)?;
        let last = invitations.get(CARDS_A_PAGE as usize - 1).map(|last| last.id);
        Ok((
            invitations
                .into_iter()
                .filter(|invitation| !invitation.revoked)
                .map(|invitation| Ok(Card { qr: Qr::of(&site.url(invitation.path()))?, invitation }))
                .collect::<Result<_>>()?,
            last,
        ))
    });
    let (cards, last) = read.await?;
    let more = last.map(|last| {
        query.set("after", last.to_string());
        query.encode()
    });
    host.page(&CardsPage { site: &host.site, host: &host, form: host.form.seen_by(Default::default()), cards, more })
}
