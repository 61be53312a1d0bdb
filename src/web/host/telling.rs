//! "People to tell": what mail cannot carry, as ready WhatsApp and SMS links.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::Managed;
use crate::Result;
use crate::mail::Letter;
use crate::messaging::{Addressed, Composer};
use crate::moment::Moment;
use crate::outbox::records::{self, Record};
use crate::outbox::{JobId, State};
use crate::results::table::PAGE_SIZE;
use crate::web::body;
use crate::web::views::Site;

#[derive(Template)]
#[template(path = "host/telling.html")]
struct TellingPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    people: Vec<(Record, Addressed)>,
    total: i64,
}

/// A letter, as short as a text message should be.
fn text(letter: &Letter) -> String {
    let facts = letter.facts.iter().skip(1).map(|(_, fact)| fact.replace('\n', ", "));
    let links = letter.buttons.iter().take(1).map(|(label, url)| format!("{label}: {url}"));
    [letter.subject.clone()]
        .into_iter()
        .chain(letter.paragraphs.iter().cloned())
        .chain(facts)
        .chain(links)
        .collect::<Vec<_>>()
        .join("\n")
}

/// WhatsApp needs the country's code, so for any other number it asks whom to send to.
pub fn links(phone: Option<&str>, text: &str) -> [(&'static str, String); 2] {
    let text = form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>().replace('+', "%20");
    let international = phone.and_then(|phone| phone.strip_prefix('+').or_else(|| phone.strip_prefix("00")));
    [
        ("WhatsApp", format!("https://wa.me/{}?text={text}", international.unwrap_or_default())),
        ("SMS", format!("sms:{}?&body={text}", phone.unwrap_or_default())),
    ]
}

impl TellingPage<'_> {
    fn text(&self, person: &Addressed) -> String {
        text(&person.letter)
    }

    fn links(&self, person: &Addressed) -> [(&'static str, String); 2] {
        links(person.phone.as_deref(), &text(&person.letter))
    }
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    let form = host.form.id;
    loop {
        let app = host.app.clone();
        let read = host.app.store.read(move |db| {
            let (total, records) = (records::count_to_tell(db, form)?, records::to_tell(db, form, PAGE_SIZE)?);
            let mut composer = Composer { db, config: &app.config, signer: &app.signer, now: Moment::now() };
            Ok((
                total,
                records
                    .into_iter()
                    .map(|record| Ok((composer.compose(&record)?, record)))
                    .collect::<Result<Vec<_>>>()?,
            ))
        });
        let (total, composed) = read.await?;
        // What has become moot, such as a reminder to someone who has answered since, leaves the list.
        let moot: Vec<_> =
            composed.iter().filter(|(person, _)| person.is_none()).map(|(_, record)| record.id).collect();
        if moot.is_empty() {
            let people = composed.into_iter().filter_map(|(person, record)| Some((record, person?))).collect();
            return host.page(&TellingPage { site: &host.site, host: &host, people, total });
        }
        host.app.store.write(move |tx| records::settle(tx, form, &moot, State::Dropped)).await?;
    }
}

pub async fn tick(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let (fields, form) = (body::fields(&host, payload).await?, host.form.id);
    let ids: Vec<_> = fields.all("told").iter().filter_map(|id| id.parse().ok().map(JobId)).take(1000).collect();
    host.app.store.write(move |tx| records::settle(tx, form, &ids, State::Told)).await?;
    Ok(host.to_tab("/messages/tell"))
}
