//! A member's own password and sign-ins.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use crate::accounts::devices::{self, Device};
use crate::accounts::{self, authenticators, passwords, resets, sign_ins};
use crate::config::Policy;
use crate::email::EmailAddress;
use crate::fields::Fields;
use crate::moment::Moment;
use crate::web::body;
use crate::web::host::{Host, SIGN_IN_COOKIE};
use crate::web::views::{Controls, Site};
use crate::{Error, Result, tokens};

#[derive(Template)]
#[template(path = "host/team/account.html")]
struct AccountPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
    devices: Vec<Device>,
    /// Names the device that is asking.
    own_hash: String,
    has_authenticator: bool,
}

impl Host {
    /// So that whoever finds a browser signed in cannot take the account.
    pub(super) async fn confirm_password(&self, fields: &Fields) -> Result<()> {
        self.app.limiter.hit(Policy::SignIn, &[b"confirm", &self.user.id.0.to_le_bytes()]).await?;
        let email = EmailAddress::stored(self.user.email.clone());
        let (_, hash) = self.app.store.read(move |db| accounts::find_by_email(db, &email)).await?.unzip();
        let is_right = passwords::verify(fields.one("current"), hash).await?;
        if is_right { Ok(()) } else { Err(Error::invalid("current", "That is not your present password.")) }
    }

    fn token(&self) -> String {
        self.cookie(SIGN_IN_COOKIE).unwrap_or_default()
    }
}

async fn page(host: &Host, controls: Controls) -> Result<AccountPage<'_>> {
    let (user, own_hash) = (host.user.id, tokens::hash(host.token()));
    let read = host.app.store.read(move |db| {
        Ok((devices::of(db, user, Moment::now())?, authenticators::recovery_codes_left(db, user)?.is_some()))
    });
    let (mut devices, has_authenticator) = read.await?;
    devices.sort_by_key(|device| device.hash != own_hash);
    Ok(AccountPage { site: &host.site, host, controls, devices, own_hash, has_authenticator })
}

pub async fn show(host: Host) -> Result<HttpResponse> {
    host.page(&page(&host, Controls::default()).await?)
}

pub async fn act(host: Host, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    match apply(&host, &fields).await {
        Ok(saved) => Ok(host.redirect(&format!("/host/account?saved={saved}"))),
        Err(error) => error.with_page(&page(&host, Controls::refused(fields, &error)).await?),
    }
}

async fn apply(host: &Host, fields: &Fields) -> Result<&'static str> {
    let (store, user, token, hash) = (&host.app.store, host.user.id, host.token(), fields.one("end").to_string());
    match fields.one("do") {
        "password" => {
            host.confirm_password(fields).await?;
            let password = passwords::hash(fields.one("password")).await?;
            store.write(move |tx| resets::set_password(tx, user, &password, Some(&token))).await.map(|()| "password")
        }
        "end_others" => store.write(move |tx| sign_ins::end_all(tx, user, Some(&token))).await.map(|()| "others"),
        _ => store.write(move |tx| devices::sign_out(tx, user, &hash)).await.map(|()| "one"),
    }
}
