//! Guest lists, and mail to guests.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use serde_json::json;

use super::Caller;
use crate::Result;
use crate::guest_list::{MAX_SIZE, Table};
use crate::invitations::{self, Invitation, InvitationId, Selection, Standing};
use crate::messaging::planning;
use crate::web::body;

pub async fn list(caller: Caller) -> Result<HttpResponse> {
    let form = caller.form().await?;
    let (selection, (after, limit)) = (Selection::of(form.id, Standing::Any), caller.paging()?);
    let mut found =
        caller.visit.app.store.read(move |db| selection.after(db, InvitationId(after), 0, limit + 1)).await?;
    let next = super::cut_to(&mut found, limit, |last| last.id.0);
    let item = |invitation: &Invitation| {
        let (invitee, url) = (&invitation.invitee, caller.visit.app.config.base_url.join(&invitation.path()));
        let (url, code) = caller.user.manages(&form).then(|| (url, invitation.code())).unzip();
        json!({
            "id": invitation.id, "name": invitee.members.first(), "email": invitee.email, "url": url, "code": code,
            "members": invitee.members, "phone": invitee.phone, "extra_guests": invitee.extra_guests, "tags": invitee.tags,
            "invited": invitation.invited, "revoked": invitation.revoked,
        })
    };
    caller.reply(HttpResponse::Ok().json(json!({"items": found.iter().map(item).collect::<Vec<_>>(), "next": next})))
}

pub async fn import(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (form, content) = (caller.form().await?.id, body::bytes(&caller.visit, payload, MAX_SIZE).await?);
    let list =
        tokio::task::spawn_blocking(move || Table::read(&content).map(|table| table.list(&table.roles))).await??;
    let report = invitations::import(&caller.visit.app.store, form, list).await?;
    let skipped: Vec<_> = report
        .skipped
        .iter()
        .map(|(row, reason)| json!({"row": row, "reason": reason, "message": format!("row {row}: {reason}")}))
        .collect();
    caller.reply(HttpResponse::Ok().json(json!({"added": report.added, "skipped": skipped})))
}

/// Takes the form-encoded fields that `planning::read` names.
pub async fn send(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (form, fields) = (caller.form().await?, body::fields(&caller.visit, payload).await?);
    let id = caller.visit.app.store.write(move |tx| {
        let now = tx.now;
        planning::read(tx, &form, &fields, now)?.schedule(tx)
    });
    caller.reply(HttpResponse::Created().json(json!({"id": id.await?})))
}
