//! The admin's page: the organization's name, and whether mail works.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::Host;
use crate::accounts::organization;
use crate::email::EmailAddress;
use crate::mail::{Letter, Mailer};
use crate::outbox::records;
use crate::web::body;
use crate::web::views::{Controls, Site};
use crate::{Error, Result, tokens};

#[derive(Template)]
#[template(path = "host/organization.html")]
struct OrganizationPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
    /// How many mails wait, and the newest reason why one does.
    backlog: (i64, Option<String>),
    /// What came of a test mail.
    test: Option<Result<(), String>>,
}

async fn page(host: &Host) -> Result<OrganizationPage<'_>> {
    host.require_admin()?;
    let controls = Controls::of([("organization", &*host.site.organization)].into_iter().collect());
    Ok(OrganizationPage {
        site: &host.site,
        host,
        controls,
        backlog: host.app.store.read(records::backlog).await?,
        test: None,
    })
}

pub async fn show(host: Host) -> Result<HttpResponse> {
    host.page(&page(&host).await?)
}

pub async fn act(host: Host, payload: Payload) -> Result<HttpResponse> {
    let (page, fields) = (page(&host).await?, body::fields(&host, payload).await?);
    if fields.one("do") == "test" {
        return host.page(&OrganizationPage { test: Some(send_test(&host).await?), ..page });
    }
    let name = fields.one("organization").to_string();
    match host.app.store.write(move |tx| organization::rename(tx, &name)).await {
        Ok(()) => Ok(host.redirect("/host")),
        Err(error) => error.with_page(&OrganizationPage { controls: Controls::refused(fields, &error), ..page }),
    }
}

/// Past the outbox, so that the admin sees the server's own answer at once.
async fn send_test(host: &Host) -> Result<Result<(), String>> {
    let mailer =
        Mailer::new(host.app.config.mail.as_ref().ok_or_else(|| Error::conflict("Set smtp_url and mail_from first."))?);
    let (to, heading) = (EmailAddress::stored(host.user.email.clone()), "Mail works".to_string());
    let paragraphs = vec!["This is the test that you asked for. Your guests’ mail leaves the same way.".into()];
    let letter = Letter {
        organization: host.site.organization.to_string(),
        subject: heading.clone(),
        heading,
        paragraphs,
        ..Letter::default()
    };
    let (sent, _) = crate::messaging::courier::send(mailer, to, tokens::random(), letter).await?;
    Ok(sent.map_err(|failure| failure.to_string()))
}
