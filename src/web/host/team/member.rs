//! One member, as an admin sees them: their role, a way back in, and removal.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use crate::accounts::UserId;
use crate::team::{self, Member};
use crate::web::body;
use crate::web::host::Host;
use crate::web::views::{Controls, Site};
use crate::{Error, Result};

#[derive(Template)]
#[template(path = "host/team/member.html")]
struct MemberPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
    member: Member,
    /// The others, with the admin who asks first.
    heirs: Vec<(String, String)>,
    is_last_admin: bool,
    reset_path: Option<String>,
}

async fn page(host: &Host) -> Result<MemberPage<'_>> {
    let id = UserId(host.parameter("member").parse().map_err(|_| Error::NotFound)?);
    let mut others = host.app.store.read(team::members).await?;
    let member = others.remove(others.iter().position(|member| member.user.id == id).ok_or(Error::NotFound)?);
    others.sort_by_key(|other| other.user.id != host.user.id);
    Ok(MemberPage {
        site: &host.site,
        host,
        controls: Controls::default(),
        member,
        is_last_admin: others.iter().all(|other| !other.user.admin),
        heirs: others.into_iter().map(|other| (other.user.id.to_string(), other.user.email)).collect(),
        reset_path: None,
    })
}

pub async fn show(host: Host) -> Result<HttpResponse> {
    host.page(&page(&host).await?)
}

pub async fn act(host: Host, payload: Payload) -> Result<HttpResponse> {
    let (page, fields) = (page(&host).await?, body::fields(&host, payload).await?);
    let (by, user, signer, sent) = (host.actor(), page.member.user.clone(), host.app.signer.clone(), fields.clone());
    let is_self = user.id == host.user.id;
    let done = host.app.store.write(move |tx| match sent.one("do") {
        role @ ("admin" | "host") => team::set_admin(tx, &by, user.id, role == "admin").map(|()| None),
        "remove" => team::remove(tx, &by, user.id, UserId(sent.one("heir").parse().unwrap_or(0))).map(|()| None),
        // One's own account page asks for the password first.
        "reset" if !is_self => team::offer_reset(tx, &by, &signer, &user).map(Some),
        "authenticator_off" if !is_self => team::switch_off_authenticator(tx, &by, &user).map(|()| None),
        _ => Err(Error::Malformed("Use one of the buttons on this page.".into())),
    });
    match done.await {
        Ok(None) => Ok(host.redirect(if is_self { "/host" } else { "/host/team" })),
        Ok(reset_path) => host.page(&MemberPage { reset_path, ..page }),
        Err(error) => error.with_page(&MemberPage { controls: Controls::refused(fields, &error), ..page }),
    }
}
