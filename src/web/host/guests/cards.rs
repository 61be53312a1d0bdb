//! Invitations as cards to print, each with a QR code and a short code to type.

use actix_web::HttpResponse;
use askama::Template;
use qrcode::{Color, QrCode};

use crate::Result;
use crate::forms::Form;
use crate::invitations::{Invitation, InvitationId};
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
    /// The QR code's width with its margin, and its dark squares as an SVG path.
    width: usize,
    squares: String,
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
                .map(|invitation| card(&site, invitation))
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

fn card(site: &Site, invitation: Invitation) -> Result<Card> {
    const MARGIN: usize = 4;
    let code = QrCode::new(site.url(invitation.path())).map_err(crate::Error::internal)?;
    let dark = code.to_colors().into_iter().enumerate().filter(|(_, color)| *color == Color::Dark);
    let squares = dark
        .map(|(index, _)| format!("M{} {}h1v1h-1z", index % code.width() + MARGIN, index / code.width() + MARGIN))
        .collect();
    Ok(Card { invitation, width: code.width() + 2 * MARGIN, squares })
}
