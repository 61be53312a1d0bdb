//! Who has a form: its owner, co-hosts and viewers.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use crate::accounts::{self, Role, User, UserId};
use crate::fields::Fields;
use crate::forms::sharing;
use crate::team::{self, Standing};
use crate::web::body;
use crate::web::host::Managed;
use crate::web::views::{Controls, Site};
use crate::{Error, Result};

#[derive(Template)]
#[template(path = "host/team/hosts.html")]
struct HostsPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    controls: Controls,
    owner: String,
    shared: Vec<(User, Role)>,
    /// The rest of the team.
    others: Vec<(String, String)>,
}

impl HostsPage<'_> {
    fn may_share(&self) -> bool {
        self.host.user.owns(&self.host.form)
    }
}

async fn page(host: &Managed, controls: Controls) -> Result<HostsPage<'_>> {
    let id = host.form.parent.unwrap_or(host.form.id);
    let (members, roles) = host.app.store.read(move |db| Ok((accounts::all(db)?, sharing::roles(db, id)?))).await?;
    let mut page = HostsPage { site: &host.site, host, controls, owner: String::new(), shared: vec![], others: vec![] };
    for member in members {
        match roles.iter().find(|(user, _)| *user == member.id) {
            _ if member.id == host.form.owner => page.owner = member.email,
            Some((_, role)) => page.shared.push((member, *role)),
            None => page.others.push((member.id.to_string(), member.email)),
        }
    }
    Ok(page)
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    host.page(&page(&host, Controls::default()).await?)
}

pub async fn act(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    match apply(&host, &fields).await {
        Ok(()) => Ok(host.to_tab("/hosts")),
        Err(error) => error.with_page(&page(&host, Controls::refused(fields, &error)).await?),
    }
}

async fn apply(host: &Managed, fields: &Fields) -> Result<()> {
    let (user, form) = (host.user.clone(), host.form.clone().owned_by(&host.user)?.id);
    let member = UserId(fields.one("member").parse().map_err(|_| Error::invalid("member", "Choose a member."))?);
    let standing = match fields.one("role") {
        "owner" => Standing::Owner,
        "none" => Standing::Outside,
        role => Standing::Shared(Role::named(role).ok_or_else(|| Error::invalid("", "Choose a role."))?),
    };
    host.app.store.write(move |tx| team::share(tx, &user, form, member, standing)).await
}
