//! The second step of signing in, for a member who uses an authenticator app.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::account::{enter, next_path};
use crate::accounts::authenticators::{self, Verdict};
use crate::accounts::resets::Purpose;
use crate::accounts::{self, UserId};
use crate::config::Policy;
use crate::fields::Fields;
use crate::moment::{MINUTE, Moment};
use crate::web::views::{Controls, Site};
use crate::web::{Visit, body};
use crate::{Error, Result, text};

#[derive(Template)]
#[template(path = "host/team/code.html")]
struct CodePage {
    site: Site,
    controls: Controls,
}

/// For someone who has given their password or just reset it: signs them in, or asks for their code.
pub async fn enter_or_ask(visit: &Visit, user: UserId, path: &str) -> Result<HttpResponse> {
    let signer = visit.app.signer.clone();
    let ticket = visit.app.store.read(move |db| {
        let (email, expires) = (accounts::email_of(db, user)?, Moment::now() + MINUTE * 15);
        let has_app = authenticators::recovery_codes_left(db, user)?;
        has_app.map(|_| Purpose::AwaitsCode.seal(db, &signer, &email, expires)).transpose()
    });
    let Some(ticket) = ticket.await? else { return enter(visit, user, path).await };
    let controls = Controls::of([("ticket", &*ticket), ("next", path)].into_iter().collect());
    visit.page(&CodePage { site: visit.site().await?, controls })
}

pub async fn answer(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    visit.refuse_cross_site()?;
    let mut fields = body::fields(&visit, payload).await?;
    match identify(&visit, &fields).await {
        Ok(user) => enter(&visit, user, next_path(&fields)).await,
        Err(Error::NotFound) => {
            let query: Fields = [("next", next_path(&fields)), ("late", "yes")].into_iter().collect();
            Ok(visit.redirect(&format!("/sign-in?{}", query.encode())))
        }
        Err(error) => {
            fields.remove("code");
            error.with_page(&CodePage { site: visit.site().await?, controls: Controls::refused(fields, &error) })
        }
    }
}

async fn identify(visit: &Visit, fields: &Fields) -> Result<UserId> {
    let (app, ticket, code) = (&visit.app, fields.one("ticket").to_string(), fields.one("code").to_string());
    let signer = app.signer.clone();
    let user = app.store.read(move |db| Purpose::AwaitsCode.user(db, &signer, &ticket, Moment::now())).await?.id;
    app.limiter.hit(Policy::SignIn, &[b"code", &user.0.to_le_bytes(), &visit.address().key()]).await?;
    let problem = match app.store.write(move |tx| authenticators::spend(tx, user, &code)).await? {
        Verdict::Right => return Ok(user),
        Verdict::Wrong => "That code is wrong, or has been used. Enter the next one that your app shows.".into(),
        Verdict::Wait(wait) => {
            let minutes = text::count(wait.as_secs() as i64 / 60 + 1, "minute", "minutes");
            format!("Too many codes were wrong. Try again in {minutes}, or use a recovery code.")
        }
    };
    Err(Error::invalid("code", problem))
}
