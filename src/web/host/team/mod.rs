//! The team: its members and invitations, each member's own account, a form's hosts, and the audit log.

mod audit;
mod authenticator;
mod hosts;
mod join;
mod member;
mod own_account;

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Payload;
use askama::Template;
use askama::filters::Safe;

use super::Host;
use crate::email::EmailAddress;
use crate::fields::Fields;
use crate::moment::Moment;
use crate::team::invitations::{self, Invitation};
use crate::team::{self, Member};
use crate::web::views::{Controls, Site};
use crate::web::{Route, body};
use crate::{Error, Result};

pub fn routes() -> Vec<Route> {
    macro_rules! page {
        ($path:literal, $($module:ident)?) => {
            [Route::new(Method::GET, $path, $($module::)?show), Route::new(Method::POST, $path, $($module::)?act)]
        };
    }
    let pages = [
        page!("/host/team",),
        page!("/host/team/{member}", member),
        page!("/host/account", own_account),
        page!("/host/account/authenticator", authenticator),
        page!("/host/forms/{id}/hosts", hosts),
        page!("/join/{link}", join),
    ];
    pages.into_iter().flatten().chain([Route::new(Method::GET, "/host/audit", audit::show)]).collect()
}

#[derive(Template)]
#[template(path = "host/team/team.html")]
struct TeamPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
    members: Vec<Member>,
    invitations: Vec<Invitation>,
}

impl Moment {
    /// In UTC, which a script turns into the reader's own time.
    fn time_element(&self) -> Safe<String> {
        let at = self.timestamp();
        Safe(format!(r#"<time datetime="{at:.0}" data-local>{}</time>"#, at.strftime("%-d %b %Y, %H:%M UTC")))
    }
}

async fn page(host: &Host, controls: Controls) -> Result<TeamPage<'_>> {
    let read = host.app.store.read(|db| Ok((team::members(db)?, invitations::all(db, Moment::now())?)));
    let (members, invitations) = read.await?;
    Ok(TeamPage { site: &host.site, host, controls, members, invitations })
}

async fn show(host: Host) -> Result<HttpResponse> {
    host.page(&page(&host, Controls::default()).await?)
}

async fn act(host: Host, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    match apply(&host, &fields).await {
        Ok(()) => Ok(host.redirect("/host/team")),
        Err(error) => error.with_page(&page(&host, Controls::refused(fields, &error)).await?),
    }
}

async fn apply(host: &Host, fields: &Fields) -> Result<()> {
    let (user, actor) = (host.user.clone(), host.actor());
    if let Ok(id) = fields.one("withdraw").parse() {
        return host.app.store.write(move |tx| invitations::withdraw(tx, &actor, id)).await;
    }
    let admin = match fields.one("role") {
        role @ ("admin" | "host") => role == "admin",
        _ => return Err(Error::invalid("role", "Choose a role.")),
    };
    let email = Some(fields.one("email")).filter(|typed| !typed.trim().is_empty()).map(EmailAddress::parse);
    let email = email.transpose().map_err(|cause| Error::invalid("email", cause))?;
    host.app.store.write(move |tx| invitations::invite(tx, &user, email, admin)).await
}
