//! A whole guest list from a file.

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};
use actix_web::web::Payload;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::{Caller, Operation, shapes};
use crate::forms::FormKind;
use crate::guest_list::{MAX_SIZE, Table};
use crate::invitations::{self, Report};
use crate::web::body;
use crate::{Error, Result};

#[derive(Serialize, Deserialize, ToSchema)]
struct ImportReport {
    added: usize,
    skipped: Vec<SkippedRow>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct SkippedRow {
    row: usize,
    /// One that starts with "invited" is a remark on a row that was added.
    reason: String,
    message: String,
}

pub fn operation(kind: FormKind) -> Operation {
    Operation::new(Method::POST, under!(kind, "/{slug}/invitations/import"), import)
        .named("import_{}_invitations", "Import a guest list")
        .explained("A spreadsheet, a CSV or vCard file, or pasted addresses. Nobody is added twice.")
        .takes_file()
        .gives(200, shapes::of::<ImportReport>)
}

async fn import(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (form, content) = (caller.form().await?.id, body::bytes(&caller.visit, payload, MAX_SIZE).await?);
    let (creating, mut first) = (caller.creating(&content)?, None);
    let import = async {
        let list = tokio::task::spawn_blocking(move || Table::read(&content).map(|table| table.list(&table.roles)));
        let report = invitations::import(&caller.visit.app.store, form, list.await??).await?;
        first = Some(ImportReport::of(&report, str::to_string));
        Ok::<_, Error>(ImportReport::of(&report, without_addresses))
    };
    let made = creating.after(import, |_, kept| Ok(kept)).await?;
    caller.reply_made(StatusCode::OK, made.is_repeat, &first.filter(|_| !made.is_repeat).unwrap_or(made.value))
}

impl ImportReport {
    fn of(report: &Report, word: fn(&str) -> String) -> Self {
        let skipped = report.skipped.iter().map(|(row, reason)| {
            let reason = word(reason);
            SkippedRow { row: *row, message: format!("row {row}: {reason}"), reason }
        });
        Self { added: report.added, skipped: skipped.collect() }
    }
}

/// The report that is kept for a repeat names nobody.
fn without_addresses(reason: &str) -> String {
    reason.split(' ').map(|word| if word.contains('@') { "…" } else { word }).collect::<Vec<_>>().join(" ")
}
