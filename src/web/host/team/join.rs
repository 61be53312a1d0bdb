//! Accepting an invitation to the team.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use crate::accounts::{User, passwords};
use crate::email::EmailAddress;
use crate::error::Problems;
use crate::fields::Fields;
use crate::moment::Moment;
use crate::team::invitations::{self, Invitation};
use crate::web::host::account::enter;
use crate::web::views::{Controls, Site};
use crate::web::{Visit, body};
use crate::{Error, Result};

#[derive(Template)]
#[template(path = "host/team/join.html")]
struct JoinPage {
    site: Site,
    controls: Controls,
    /// `None` if the link leads to none.
    invitation: Option<Invitation>,
}

async fn page(visit: &Visit) -> Result<JoinPage> {
    let link = visit.parameter("link").to_string();
    let invitation = match visit.app.store.read(move |db| invitations::open(db, &link, Moment::now())).await {
        Err(Error::NotFound) => None,
        found => Some(found?),
    };
    Ok(JoinPage { site: visit.site().await?, controls: Controls::default(), invitation })
}

pub async fn show(visit: Visit) -> Result<HttpResponse> {
    let page = page(&visit).await?;
    if page.invitation.is_some() { visit.page(&page) } else { Error::NotFound.with_page(&page) }
}

pub async fn act(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    visit.refuse_cross_site()?;
    let (page, fields) = (page(&visit).await?, body::fields(&visit, payload).await?);
    let Some(invitation) = &page.invitation else { return Error::NotFound.with_page(&page) };
    match join(&visit, invitation, &fields).await {
        Ok(user) => enter(&visit, user.id, "/host").await,
        Err(error) => error.with_page(&JoinPage { controls: Controls::refused(fields, &error), ..page }),
    }
}

async fn join(visit: &Visit, invitation: &Invitation, fields: &Fields) -> Result<User> {
    let mut problems = Problems::default();
    let email =
        problems.check("email", EmailAddress::parse(invitation.email.as_deref().unwrap_or(fields.one("email"))));
    let password = problems.check("password", passwords::check(fields.one("password")));
    let (Some(email), Some(())) = (email, password) else { return Err(Error::Invalid(problems)) };
    let (link, password) = (visit.parameter("link").to_string(), passwords::hash(fields.one("password")).await?);
    visit.app.store.write(move |tx| invitations::accept(tx, &link, &email, &password)).await
}
