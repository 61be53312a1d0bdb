//! Setting up an authenticator app, renewing its recovery codes, and switching it off.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use crate::accounts::authenticators::{self, Key};
use crate::accounts::sign_ins;
use crate::fields::Fields;
use crate::qr::Qr;
use crate::web::body;
use crate::web::host::{Host, SIGN_IN_COOKIE};
use crate::web::views::{Controls, Site};
use crate::{Error, Result};

#[derive(Template)]
#[template(path = "host/team/authenticator.html")]
struct AuthenticatorPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
    step: Step,
}

enum Step {
    /// The key travels in the form until a code proves it, so that a look at this page stores nothing.
    Offer {
        key: String,
        sealed: String,
        url: String,
        qr: Qr,
    },
    Fresh {
        codes: Vec<String>,
    },
    InUse {
        left: i64,
    },
}

fn purpose(host: &Host) -> String {
    format!("authenticator of {}", host.user.id)
}

fn offered_key(host: &Host, fields: &Fields) -> Option<Key> {
    Key::parse(&host.app.signer.unseal(&purpose(host), fields.one("key"))?)
}

async fn page(host: &Host, controls: Controls) -> Result<AuthenticatorPage<'_>> {
    let user = host.user.id;
    let step = match host.app.store.read(move |db| authenticators::recovery_codes_left(db, user)).await? {
        Some(left) => Step::InUse { left },
        None => {
            // After a slip, the key that the app has scanned stays.
            let key = offered_key(host, &controls.fields).unwrap_or_else(Key::random);
            let (url, key) = (key.url(&host.site.organization, &host.user.email)?, key.text());
            Step::Offer { sealed: host.app.signer.seal(&purpose(host), &key), key, qr: Qr::of(&url)?, url }
        }
    };
    Ok(AuthenticatorPage { site: &host.site, host, controls, step })
}

pub async fn show(host: Host) -> Result<HttpResponse> {
    host.page(&page(&host, Controls::default()).await?)
}

pub async fn act(host: Host, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    match apply(&host, fields.clone()).await {
        Ok(Some(codes)) => {
            let (controls, step) = (Controls::default(), Step::Fresh { codes });
            host.page(&AuthenticatorPage { site: &host.site, host: &host, controls, step })
        }
        Ok(None) => Ok(host.redirect("/host/account")),
        Err(error) => error.with_page(&page(&host, Controls::refused(fields, &error)).await?),
    }
}

/// Returns the recovery codes, if there are new ones.
async fn apply(host: &Host, fields: Fields) -> Result<Option<Vec<String>>> {
    host.confirm_password(&fields).await?;
    let (user, key, token) = (host.user.id, offered_key(host, &fields), host.cookie(SIGN_IN_COOKIE));
    let write = host.app.store.write(move |tx| match fields.one("do") {
        "off" => authenticators::switch_off(tx, user).map(|()| None),
        "renew" => authenticators::renew_recovery_codes(tx, user).map(Some),
        _ => {
            let key = key.ok_or_else(|| Error::invalid("code", "Scan this picture, and enter its code."))?;
            sign_ins::end_all(tx, user, token.as_deref())?;
            authenticators::switch_on(tx, user, &key, fields.one("code")).map(Some)
        }
    });
    write.await
}
