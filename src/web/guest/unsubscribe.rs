//! Leaving bulk mail, by a button or by a mail program's one-click post (RFC 8058), and undoing that.

use actix_web::HttpResponse;

use super::Prompt;
use crate::email::EmailAddress;
use crate::outbox::contacts;
use crate::web::Visit;
use crate::{Error, Result};

fn address(visit: &Visit) -> Result<EmailAddress> {
    visit.app.signer.unseal("unsubscribe", visit.parameter("address")).map(EmailAddress::stored).ok_or(Error::NotFound)
}

pub async fn show(visit: Visit) -> Result<HttpResponse> {
    let (email, asked) = (address(&visit)?, address(&visit)?);
    let prompt = if visit.app.store.read(move |db| contacts::is_unsubscribed(db, &asked)).await? {
        Prompt {
            title: "unsubscribed",
            note: say!("unsubscribed-note", email = email.as_str()),
            button: "undo",
            action: format!("{}?undo=yes", visit.path()),
            ..Prompt::default()
        }
    } else {
        Prompt {
            title: "subscribed",
            note: say!("unsubscribe-note", email = email.as_str()),
            button: "unsubscribe",
            ..Prompt::default()
        }
    };
    prompt.show(&visit).await
}

/// Answers with the page itself, since a one-click post must not be redirected.
pub async fn change(visit: Visit) -> Result<HttpResponse> {
    let (email, leaves) = (address(&visit)?, !visit.query().has("undo"));
    visit.app.store.write(move |tx| contacts::set_unsubscribed(tx, &email, leaves)).await?;
    show(visit).await
}
