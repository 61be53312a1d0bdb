//! Puts members' requests into the audit log, so that no handler has to. A change is recorded in the transaction of
//! the request's first write that succeeds, and an export before its first byte leaves.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use actix_web::dev::ServiceResponse;
use actix_web::http::{Method, header};
use actix_web::{HttpMessage, HttpRequest};

use super::Visit;
use super::deeds::{self, Deed};
use crate::accounts::User;
use crate::audit::{self, Actor, Entry, Kind, Via};
use crate::db::{self, Rider, Tx};
use crate::fields::Fields;
use crate::forms::{Form, FormId};

/// A host must be able to take their list away while the database takes no writes.
const EXPORT_PATIENCE: Duration = Duration::from_secs(2);

/// What is known of a request so far.
#[derive(Default)]
struct Notes {
    actor: Option<Actor>,
    form: Option<(FormId, String)>,
    fields: Fields,
}

pub(super) struct Trail {
    request: HttpRequest,
    notes: Rc<RefCell<Notes>>,
}

pub(super) fn begin(request: &HttpRequest) -> Trail {
    let notes = Rc::<RefCell<Notes>>::default();
    request.extensions_mut().insert(notes.clone());
    Trail { request: request.clone(), notes }
}

impl Trail {
    pub async fn follow(
        self,
        handler: impl Future<Output = actix_web::Result<ServiceResponse>>,
    ) -> actix_web::Result<ServiceResponse> {
        let (trail, is_recorded) = (Rc::new(self), Arc::new(AtomicBool::new(false)));
        let source = trail.clone();
        let response = db::with_riders(move || source.rider(is_recorded.clone()), handler).await?;
        if response.status().is_success() && trail.request.method() != Method::HEAD {
            trail.record_export(response.headers().contains_key(header::CONTENT_DISPOSITION)).await?;
        }
        Ok(response)
    }

    fn rider(&self, is_recorded: Arc<AtomicBool>) -> Option<Rider> {
        let (entry, deed) = self.entry(Kind::Changed).filter(|(entry, _)| entry.kind != Kind::Exported)?;
        let record = move |tx: &mut Tx| match is_recorded.swap(true, Ordering::Relaxed) {
            true => Ok(()),
            false if deed.makes_form => audit::record_creation(tx, entry),
            false => audit::record(tx, &entry),
        };
        (!self.request.method().is_safe()).then(|| Box::new(record) as Rider)
    }

    async fn record_export(&self, is_download: bool) -> crate::Result<()> {
        let unnamed = if is_download { Kind::Exported } else { Kind::Changed };
        let Some((entry, _)) = self.entry(unnamed).filter(|(entry, _)| entry.kind == Kind::Exported) else {
            return Ok(());
        };
        let (visit, words) = (Visit::of(&self.request)?, entry.words.clone());
        let write = visit.app.store.write(move |tx| audit::record(tx, &entry));
        if let Ok(Err(cause)) = tokio::time::timeout(EXPORT_PATIENCE, write).await {
            tracing::warn!(%cause, words, "an export is missing from the audit log");
        }
        Ok(())
    }

    /// `unnamed` is the kind of a deed that has no words of its own yet.
    fn entry(&self, unnamed: Kind) -> Option<(Entry, Deed)> {
        let notes = self.notes.borrow();
        let actor = notes.actor.as_ref()?;
        let deed = deeds::of(&Visit::of(&self.request).ok()?, &notes.fields, unnamed)?;
        Some((Entry { form: notes.form.clone(), ..actor.did(deed.kind, &deed.words) }, deed))
    }
}

impl Visit {
    /// From here on, what this request writes or exports is recorded as this member's doing.
    pub fn note_actor(&self, user: &User, via: Via) {
        self.note(|notes| notes.actor = Some(Actor { email: user.email.clone(), via }));
    }

    pub(super) fn note_form(&self, form: &Form) {
        self.note(|notes| notes.form = Some((form.id, form.settings.title.clone())));
    }

    pub(super) fn note_body(&self, body: &[u8]) {
        // Handlers of pages read any body as a form, whatever it claims to be.
        if !self.route().starts_with("/api/") {
            self.note(|notes| notes.fields = Fields::parse(body));
        }
    }

    fn note(&self, change: impl FnOnce(&mut Notes)) {
        if let Some(notes) = self.request.extensions().get::<Rc<RefCell<Notes>>>() {
            change(&mut notes.borrow_mut());
        }
    }
}
