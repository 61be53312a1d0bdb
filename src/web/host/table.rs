//! The table of replies: its filters, its order, and what can be done to the ticked rows.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::Managed;
use super::builder::describe_test;
use super::notes::{self, NoteInput};
use crate::fields::Fields;
use crate::forms::Status;
use crate::outbox::records::Record;
use crate::questions::{Column, Kind};
use crate::responses::{self, Attendance, Author, Response, ResponseId, selection};
use crate::results::table::{PAGE_SIZE, Sort, Table};
use crate::results::{Filter, Results};
use crate::web::views::{Controls, Site};
use crate::web::{body, downloads};
use crate::{Error, Result};

#[derive(Template)]
#[template(path = "host/table.html")]
struct TablePage<'a> {
    site: &'a Site,
    host: &'a Managed,
    results: Results,
    filter: Filter,
    sort: Sort,
    page: i64,
    table: Table,
    /// What was typed into host-only cells and refused, or a filter that was.
    controls: Controls,
}

#[derive(Template)]
#[template(path = "host/delete_replies.html")]
struct DeletePage<'a> {
    site: &'a Site,
    host: &'a Managed,
    responses: Vec<Response>,
}

impl TablePage<'_> {
    fn last_page(&self) -> i64 {
        (self.table.total + PAGE_SIZE - 1).div_euclid(PAGE_SIZE).max(1)
    }

    fn order(&self) -> String {
        format!("{}{}", if self.sort.descending { "-" } else { "" }, self.sort.by)
    }

    fn link(&self, filter: &Filter, sort: &str, page: i64) -> String {
        let mut query = filter.to_query();
        query.set("sort", sort);
        query.set("page", page.to_string());
        format!("{}?{}", self.host.href("/responses"), query.encode())
    }

    fn own_href(&self) -> String {
        self.link(&self.filter, &self.order(), self.page)
    }

    fn previous_href(&self) -> String {
        self.link(&self.filter, &self.order(), self.page - 1)
    }

    fn next_href(&self) -> String {
        self.link(&self.filter, &self.order(), self.page + 1)
    }

    /// The link of a column's heading, and its `aria-sort`.
    fn sorting(&self, prefix: &str, key: &str) -> (String, &str) {
        let by = [prefix, key].concat();
        match (self.sort.by == by, self.sort.descending) {
            (true, false) => (self.link(&self.filter, &format!("-{by}"), 1), "ascending"),
            (is_sorted, _) => (self.link(&self.filter, &by, 1), if is_sorted { "descending" } else { "none" }),
        }
    }

    fn export_href(&self, format: &str, rows: &str) -> String {
        let mut query = self.filter.to_query();
        query.set("rows", rows);
        format!("{}.{format}?{}", self.host.href("/export"), query.encode())
    }

    /// Each filter on an answer: its words, its value in the query, and the link without it.
    fn chips(&self) -> Vec<(String, String, String)> {
        let spelled = self.filter.to_query();
        let chip = |(index, test): (usize, &crate::questions::Test)| {
            let mut without = self.filter.clone();
            without.tests.remove(index);
            let subject = self.results.column(&test.question)?.with_every_option();
            Some((
                describe_test(test, &subject),
                spelled.all("answer")[index].clone(),
                self.link(&without, &self.order(), 1),
            ))
        };
        self.filter.tests.iter().enumerate().filter_map(chip).collect()
    }

    /// The filters that a question offers: the value of each, its words, and whether it needs a typed value.
    fn filters(&self, column: &Column) -> Vec<(String, String, bool)> {
        let (key, kind) = (column.key(), column.question.kind);
        let options =
            column.options().map(|option| (format!("{key}:is:{}", option.key), format!("is {}", option.label), false));
        let comparisons =
            kind.comparisons().iter().filter(|name| !kind.is_choice() || name.ends_with("answered")).map(|name| {
                let needs_value = !name.ends_with("answered");
                (
                    format!("{key}:{name}"),
                    format!("{}{}", super::builder::comparison_title(name, kind), if needs_value { " …" } else { "" }),
                    needs_value,
                )
            });
        options.chain(comparisons).collect()
    }

    fn note_inputs<'a>(&'a self, response: &'a Response, column: &'a Column) -> Vec<NoteInput<'a>> {
        NoteInput::all(response, &column.question, &self.controls)
    }

    fn message_href(&self) -> String {
        format!("{}?to=replies&{}", self.host.href("/messages/new"), self.filter.to_query().encode())
    }

    fn sent_to(&self, response: &Response) -> Vec<&Record> {
        self.table.mail.iter().filter(|record| record.job.response == Some(response.id.0)).collect()
    }

    /// Until the door opens, it would only be in the way.
    fn shows_attendance(&self) -> bool {
        self.table.has_arrivals || self.filter.selection.attendance.is_some()
    }

    fn has_notes(&self) -> bool {
        self.results.columns.iter().any(|column| column.question.host_only && !column.is_retired)
    }

    fn has_files(&self) -> bool {
        self.results.columns.iter().any(|column| column.question.kind == Kind::File)
    }
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    if host.query().has("q") {
        host.charge_search().await?;
    }
    render(&host, Fields::default(), None).await
}

async fn render(host: &Managed, typed: Fields, error: Option<Error>) -> Result<HttpResponse> {
    let (form, query, store) = (host.form.clone(), host.query(), host.app.store.clone());
    let (sort, page) = (Sort::read(query.one("sort")), query.one("page").parse::<u32>().unwrap_or(1).max(1).into());
    let read = tokio::task::spawn_blocking(move || {
        let results = store.read_blocking(|db| Results::of(db, form))?;
        let (filter, refusal) = Filter::read(&results, &query)
            .map_or_else(|error| (Filter::all(&results), Some(error)), |filter| (filter, None));
        Result::<_>::Ok((Table::read(&store, &results, &filter, &sort, page)?, results, filter, sort, refusal))
    });
    let (table, results, filter, sort, refusal) = read.await??;
    let error = error.or(refusal);
    let controls = error.as_ref().map(|error| Controls::refused(typed, error)).unwrap_or_default();
    let page = TablePage { site: &host.site, host, results, filter, sort, page, table, controls };
    error.map_or_else(|| host.page(&page), |error| error.with_page(&page))
}

/// Saves any changed host-only cells, and then acts on the ticked rows.
pub async fn act(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let fields = Fields::parse(&body::bytes(&host, payload, body::DEFINITION_CAP).await?);
    let mut ids: Vec<_> =
        fields.all("response").iter().filter_map(|id| id.parse().ok().map(ResponseId)).take(1000).collect();
    // In the order in which they came, which is the fair one for seats.
    ids.sort();
    ids.dedup();
    let (form, author, sent, ticked) =
        (Arc::new(host.form.clone()), Author::Host(host.user.email.clone()), fields.clone(), ids.clone());
    let done = host.app.store.write(move |tx| {
        notes::save(tx, &form, &sent)?;
        let action = sent.one("do");
        if ticked.is_empty() && !["", "notes"].contains(&action) {
            return Err(Error::invalid("", "Tick the replies to act on first."));
        }
        ticked.into_iter().try_for_each(|id| match action {
            "withdraw" => responses::withdraw(tx, form.clone(), id, &author).map(drop),
            "seat" => responses::seat(tx, form.clone(), id, &author).map(drop),
            "approve" => responses::approve(tx, form.clone(), id, &author),
            "refuse" => responses::refuse(tx, form.clone(), id, &author),
            "merge" => responses::merge(
                tx,
                form.clone(),
                id,
                ResponseId(sent.one("other").parse().map_err(|_| Error::NotFound)?),
                &author,
            ),
            "delete" => responses::delete(tx, form.clone(), id),
            _ => Ok(()),
        })
    });
    match done.await {
        Err(error) if host.wants_json() => Err(error),
        Err(error) => render(&host, fields, Some(error)).await,
        Ok(()) if host.wants_json() => Ok(HttpResponse::NoContent().finish()),
        Ok(()) if fields.one("do") == "ask_delete" => {
            let mut responses = host.app.store.read(move |db| selection::with_ids(db, &ids)).await?;
            responses.retain(|response| response.form == host.form.id);
            host.page(&DeletePage { site: &host.site, host: &host, responses })
        }
        Ok(()) => Ok(host.to_tab(format!("/responses?{}", host.query().encode()).trim_end_matches('?'))),
    }
}

pub async fn export(host: Managed) -> Result<HttpResponse> {
    downloads::export(&host, &host.user, host.form.clone()).await
}
