//! The replies that the honeypot caught, for the host to restore or delete.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::Managed;
use crate::responses::spam::{self, Spam};
use crate::series::joint;
use crate::web::body;
use crate::web::views::{Controls, Site};
use crate::{Error, Result, responses};

#[derive(Template)]
#[template(path = "host/spam.html")]
struct SpamPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    controls: Controls,
    caught: Vec<Spam>,
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    host.page(&SpamPage::load(&host, Controls::default()).await?)
}

pub async fn act(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let (fields, form, email) = (body::fields(&host, payload).await?, host.form.clone(), host.user.email.clone());
    let Ok(id) = fields.one("restore").parse() else {
        let one = match fields.one("delete") {
            "all" => None,
            id => Some(id.parse().map_err(|_| Error::NotFound)?),
        };
        host.app.store.write(move |tx| spam::delete(tx, form.id, one)).await?;
        return Ok(host.to_tab("/responses/spam"));
    };
    let restore = host.app.store.write(move |tx| {
        let form = Arc::new(form);
        let (submission, fields) = spam::take(tx, form.clone(), id, email)?;
        match joint::ticked(&fields) {
            dates if dates.is_empty() => responses::submit(tx, submission),
            dates => joint::submit(tx, &form, submission, &dates),
        }
    });
    match restore.await {
        Ok(receipt) => Ok(host.to_tab(&format!("/responses/{}", receipt.id))),
        // Pressed twice, or by two hosts.
        Err(Error::NotFound) => Ok(host.to_tab("/responses")),
        Err(error) => {
            let problems = error.problems().0.into_iter().map(|(field, message)| {
                let question = host.form.definition.question(field.split('.').next().unwrap_or_default());
                question.map_or(message.to_string(), |question| format!("{}: {message}", question.label))
            });
            let why = format!("{} You can add the reply by hand.", problems.collect::<Vec<_>>().join(" "));
            error.with_page(&SpamPage::load(&host, Controls::refused(fields, &Error::conflict(why))).await?)
        }
    }
}

impl<'a> SpamPage<'a> {
    async fn load(host: &'a Managed, controls: Controls) -> Result<Self> {
        let form = host.form.id;
        Ok(Self {
            site: &host.site,
            host,
            controls,
            caught: host.app.store.read(move |db| spam::list(db, form)).await?,
        })
    }

    /// Each answer under its question, in the words of today's form where it still has them.
    fn answers(&self, spam: &Spam) -> Vec<(String, String)> {
        let given = spam.fields.pairs().filter(|(name, value)| !["name", "_shown"].contains(name) && !value.is_empty());
        let answer = |(name, value): (&str, &str)| {
            let question = self.host.form.definition.question(name.split('.').next().unwrap_or_default());
            let option = question.and_then(|question| question.options.iter().find(|option| option.key == value));
            let label = match name {
                "attending" => "Coming?",
                "email" => "Email",
                "_also" => "Also for",
                spam::HONEYPOT => "In the hidden field",
                "guests" => "Bringing",
                _ => question.map_or(name, |question| &question.label),
            };
            (label.to_string(), option.map_or(value, |option| &option.label).to_string())
        };
        given.map(answer).collect()
    }
}
