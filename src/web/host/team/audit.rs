//! The audit log's page.

use actix_web::HttpResponse;
use askama::Template;

use crate::audit::{self, Kind, Line, Selection};
use crate::fields::Fields;
use crate::forms::FormId;
use crate::web::host::Host;
use crate::web::views::Site;
use crate::{Result, text};

const PAGE_SIZE: usize = 100;

#[derive(Template)]
#[template(path = "host/team/audit.html")]
struct AuditPage<'a> {
    site: &'a Site,
    host: &'a Host,
    query: Fields,
    actors: Vec<String>,
    lines: Vec<Line>,
    /// The query of the next page.
    older: Option<String>,
}

pub async fn show(host: Host) -> Result<HttpResponse> {
    let query = host.query();
    let selection = Selection {
        actor: match query.one("who") {
            "" => None,
            "command" => Some(String::new()),
            member => Some(text::line(member)),
        },
        kind: Kind::named(query.one("kind")),
        form: query.one("form").parse().ok().map(FormId),
        before: query.one("before").parse().unwrap_or(i64::MAX),
    };
    let read = move |db: &mut _| Ok((audit::list(db, &selection, PAGE_SIZE as i64 + 1)?, audit::actors(db)?));
    let (mut lines, actors) = host.app.store.read(read).await?;
    let older = lines.get(PAGE_SIZE).map(|next| {
        let mut query = query.clone();
        query.set("before", (next.id + 1).to_string());
        query.encode()
    });
    lines.truncate(PAGE_SIZE);
    host.page(&AuditPage { site: &host.site, host: &host, query, actors, lines, older })
}
