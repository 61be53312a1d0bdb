//! A forgotten password. The page tells nobody which addresses have an account.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::code::enter_or_ask;
use crate::Result;
use crate::accounts::passwords;
use crate::accounts::resets::Purpose;
use crate::audit::Actor;
use crate::moment::Moment;
use crate::outbox::{Job, Notice};
use crate::web::views::{Controls, Site};
use crate::web::{Visit, body};

#[derive(Template)]
#[template(path = "host/reset.html")]
struct ResetPage {
    site: Site,
    /// `ask`, `sent` or `choose`.
    step: &'static str,
    controls: Controls,
}

pub async fn ask_page(visit: Visit) -> Result<HttpResponse> {
    visit.page(&ResetPage { site: visit.site().await?, step: "ask", controls: Controls::default() })
}

pub async fn ask(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    let (fields, site) = (body::fields(&visit, payload).await?, visit.site().await?);
    match visit
        .request_mail("reset", &fields, |tx, email| Job::new(Notice::PasswordReset, None, Some(email)).enqueue(tx))
        .await
    {
        Ok(_) => visit.page(&ResetPage { site, step: "sent", controls: Controls::default() }),
        Err(error) => error.with_page(&ResetPage { site, step: "ask", controls: Controls::refused(fields, &error) }),
    }
}

async fn choosing(visit: &Visit) -> Result<ResetPage> {
    let (signer, link) = (visit.app.signer.clone(), visit.parameter("link").to_string());
    visit.app.store.read(move |db| Purpose::Reset.user(db, &signer, &link, Moment::now())).await?;
    Ok(ResetPage { site: visit.site().await?, step: "choose", controls: Controls::default() })
}

pub async fn choose_page(visit: Visit) -> Result<HttpResponse> {
    visit.page(&choosing(&visit).await?)
}

pub async fn choose(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    visit.refuse_cross_site()?;
    let (page, fields) = (choosing(&visit).await?, body::fields(&visit, payload).await?);
    let password = match passwords::hash(fields.one("password")).await {
        Ok(password) => password,
        Err(error) => return error.with_page(&ResetPage { controls: Controls::refused(fields, &error), ..page }),
    };
    let (signer, link) = (visit.app.signer.clone(), visit.parameter("link").to_string());
    let reset = visit.app.store.write(move |tx| {
        let now = tx.now;
        let user = Purpose::Reset.user(tx, &signer, &link, now)?;
        crate::team::set_password(tx, &Actor::on_page(&user), &user, &password).map(|()| user.id)
    });
    enter_or_ask(&visit, reset.await?, "/host").await
}
