//! The guest list: who is invited, who has answered, and what each was sent.

pub mod cards;
pub mod import;
pub mod invitation;

use actix_web::HttpResponse;
use askama::Template;

use super::Managed;
use crate::Result;
use crate::fields::Fields;
use crate::invitations::{self, Invitation, InvitationId, Selection, Standing};
use crate::outbox::records::{self, Record};
use crate::responses::{self, Response};
use crate::results::table::PAGE_SIZE;
use crate::web::views::Site;

#[derive(Template)]
#[template(path = "host/guests/list.html")]
struct ListPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    query: Fields,
    list: List,
    page: i64,
}

struct List {
    guests: Vec<Guest>,
    found: i64,
    all: i64,
    uninvited: i64,
    unanswered: i64,
    tags: Vec<String>,
}

struct Guest {
    invitation: Invitation,
    response: Option<Response>,
    mail: Vec<Record>,
}

impl ListPage<'_> {
    fn href(&self, path: &str, step: impl std::borrow::Borrow<i64>) -> String {
        let mut query: Fields = ["q", "standing", "tag"]
            .into_iter()
            .filter(|name| self.query.has(name))
            .map(|name| (name, self.query.one(name)))
            .collect();
        query.set("page", (self.page + step.borrow()).to_string());
        format!("{}?{}", self.host.href(path), query.encode())
    }

    fn has_next(&self) -> bool {
        self.page * PAGE_SIZE < self.list.found
    }
}

fn selection(host: &Managed) -> Selection {
    let query = host.query();
    let standing = Standing::named(query.one("standing")).unwrap_or_default();
    Selection { form: host.form.id, standing, search: query.one("q").into(), tag: crate::text::line(query.one("tag")) }
}

fn guests(db: &mut crate::db::Db, invitations: Vec<Invitation>) -> Result<Vec<Guest>> {
    let ids: Vec<_> = invitations.iter().map(|invitation| invitation.id).collect();
    let (responses, mail) = (responses::of_invitations(db, &ids)?, records::of_guests(db, &[], &ids)?);
    let guest = |invitation: Invitation| Guest {
        response: responses.iter().find(|response| response.invitation == Some(invitation.id)).cloned(),
        mail: mail.iter().filter(|record| record.job.invitation == Some(invitation.id)).cloned().collect(),
        invitation,
    };
    Ok(invitations.into_iter().map(guest).collect())
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    let (selection, query) = (selection(&host), host.query());
    let page = i64::from(query.one("page").parse::<u32>().unwrap_or(1).max(1));
    let list = host.app.store.read(move |db| {
        let shown = selection.after(db, InvitationId(0), (page - 1) * PAGE_SIZE, PAGE_SIZE)?;
        let mut count = |standing| Selection::of(selection.form, standing).count(db);
        let (all, uninvited, unanswered) =
            (count(Standing::Any)?, count(Standing::Uninvited)?, count(Standing::Unanswered)?);
        Ok(List {
            guests: guests(db, shown)?,
            found: selection.count(db)?,
            all,
            uninvited,
            unanswered,
            tags: invitations::tags(db, selection.form)?.into_iter().collect(),
        })
    });
    host.page(&ListPage { site: &host.site, host: &host, query, list: list.await?, page })
}
