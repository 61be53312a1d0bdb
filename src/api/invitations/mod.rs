//! Guest lists.

mod import;
mod json;

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};
use actix_web::web::Payload;
use serde_json::json;

use super::json::parse;
use super::paging::{Page, Paging};
use super::{Caller, Operation, shapes};
use crate::forms::{Form, FormKind};
use crate::invitations::{self, InvitationId, Selection, Standing};
use crate::{Error, Result};
use json::{InvitationBody, Record};

pub fn operations(kind: FormKind) -> Vec<Operation> {
    let (all, one) = (under!(kind, "/{slug}/invitations"), under!(kind, "/{slug}/invitations/{invitation}"));
    let example = json!({"members": ["Ines Roth", "Omar Roth"], "email": "roth@example.org", "tags": ["choir"]});
    vec![
        Operation::new(Method::GET, all, list)
            .named("list_{}_invitations", "List the {}'s invitations, oldest first")
            .gives(200, shapes::of::<Record>)
            .paged(),
        Operation::new(Method::POST, all, create)
            .named("create_{}_invitation", "Invite a person or a household")
            .takes(shapes::of::<InvitationBody>, example)
            .gives(201, shapes::of::<Record>),
        import::operation(kind),
        Operation::new(Method::GET, one, show)
            .named("get_{}_invitation", "Get an invitation")
            .gives(200, shapes::of::<Record>),
        Operation::new(Method::PATCH, one, update)
            .named("update_{}_invitation", "Change, revoke or send an invitation")
            .explained("Only the keys given change. Links that were sent to an address stop working when it changes.")
            .takes(shapes::of::<InvitationBody>, json!({"revoked": true}))
            .gives(200, shapes::of::<Record>),
        Operation::new(Method::DELETE, one, delete)
            .named("delete_{}_invitation", "Take an invitation off the list")
            .explained("A reply that was made with it stays, and so does that reply's link."),
    ]
}

async fn list(caller: Caller) -> Result<HttpResponse> {
    let (form, paging) = (caller.form().await?, Paging::of(&caller)?);
    let (selection, after) = (Selection::of(form.id, Standing::Any), InvitationId(paging.after.unwrap_or_default()));
    let found = caller.visit.app.store.read(move |db| selection.after(db, after, 0, paging.wanted())).await?;
    let (Page { items, next }, links) = (paging.page(found, |last| last.id.0), caller.private_links(&form));
    let items = items.into_iter().map(|invitation| Record::of(invitation, links.as_ref())).collect();
    caller.reply(HttpResponse::Ok().json(Page { items, next }))
}

async fn create(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (form, bytes) = (caller.form().await?, caller.bytes(payload).await?);
    let (body, own) = (parse::<InvitationBody>(&bytes)?, form.clone());
    let invitee = body.over(None)?;
    let made = caller.creating(&bytes)?.write(move |tx| {
        let is_new = invitations::add(tx, own.id, &invitee)?;
        let added = invitations::find_same(tx, own.id, &invitee)?.filter(|_| is_new);
        let id = added.ok_or_else(|| Error::conflict("They are on the guest list already."))?.id;
        body.follow_up(tx, &own, id).map(|()| id)
    });
    let made = made.await?;
    caller.reply_made(StatusCode::CREATED, made.is_repeat, &record(&caller, &form, made.value).await?)
}

async fn show(caller: Caller) -> Result<HttpResponse> {
    let (form, id) = (caller.form().await?, InvitationId(caller.id("invitation")?));
    caller.reply(HttpResponse::Ok().json(record(&caller, &form, id).await?))
}

async fn update(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (form, id) = (caller.form().await?, InvitationId(caller.id("invitation")?));
    let (body, own) = (parse::<InvitationBody>(&caller.bytes(payload).await?)?, form.clone());
    let write = caller.visit.app.store.write(move |tx| {
        let invitation = invitations::find(tx, own.id, id)?;
        crate::responses::correct_invitation(tx, &own, &invitation, &body.over(Some(&invitation.invitee))?)?;
        body.follow_up(tx, &own, id)
    });
    write.await?;
    caller.reply(HttpResponse::Ok().json(record(&caller, &form, id).await?))
}

async fn delete(caller: Caller) -> Result<HttpResponse> {
    let (form, id) = (caller.form().await?.id, InvitationId(caller.id("invitation")?));
    caller
        .visit
        .app
        .store
        .write(move |tx| invitations::find(tx, form, id).and_then(|_| invitations::delete(tx, id)))
        .await?;
    caller.reply(HttpResponse::NoContent().finish())
}

async fn record(caller: &Caller, form: &Form, id: InvitationId) -> Result<Record> {
    let own = form.id;
    let invitation = caller.visit.app.store.read(move |db| invitations::find(db, own, id)).await?;
    Ok(Record::of(invitation, caller.private_links(form).as_ref()))
}
