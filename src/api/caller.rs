//! Who is calling, and what their key lets them do.

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use futures_util::future::LocalBoxFuture;

use crate::accounts::{self, User};
use crate::api_keys::{self, Key};
use crate::config::{BaseUrl, Policy};
use crate::error::Quota;
use crate::forms::{self, Form, FormKind};
use crate::limiter::Charge;
use crate::moment::Moment;
use crate::web::{Visit, set_quota};
use crate::{Error, Result};

/// A request with a valid key, within that key's rate limit and its access.
pub struct Caller {
    pub visit: Visit,
    pub user: User,
    pub key: Key,
    pub kind: FormKind,
    quota: Quota,
}

impl Caller {
    async fn of(request: HttpRequest) -> Result<Self> {
        let visit = Visit::of(&request)?;
        let (app, token) = (&visit.app, visit.bearer().ok_or(Error::Unauthorized)?.to_string());
        let rule = api_keys::rule(&app.signer, &app.config.limits, &token).ok_or(Error::Unauthorized)?;
        // Charged before it is looked up, so that a revoked key cannot flood the database.
        let charge = Charge { rule, ..app.limiter.charge(Policy::ApiKey, &[token.as_bytes()]) };
        let quota = app.limiter.check(vec![charge], None).await?;
        let read = app.store.read(move |db| {
            let key = api_keys::find(db, &token)?;
            Ok((accounts::find(db, key.user_id)?, key))
        });
        let (user, key) = read.await?;
        if key.is_use_news(Moment::now()) {
            // A read does not wait for the writer, and a lost note is made good by the next request.
            let (store, id) = (app.store.clone(), key.id);
            actix::spawn(async move { store.write(move |tx| api_keys::note_use(tx, id)).await });
        }
        if key.read_only && !request.method().is_safe() {
            return Err(Error::Forbidden("This key is read-only.".into()));
        }
        visit.note_actor(&user, crate::audit::Via::Api);
        let kind = if visit.path().starts_with("/api/v1/forms") { FormKind::Standalone } else { FormKind::Event };
        Ok(Self { visit, user, key, kind, quota })
    }

    /// The one that the path names. Any that the key is not for is not found.
    pub async fn form(&self) -> Result<Form> {
        let (kind, slug) = (self.kind, self.visit.parameter("slug").to_string());
        let find = move |db: &mut _| forms::find_by_slug(db, kind, &slug).and_then(|id| forms::find(db, id));
        let form = Some(self.visit.app.store.read(find).await?);
        let form = form.filter(|form| self.key.form_id.is_none_or(|id| id == form.id));
        self.visit.permit(&self.user, form.ok_or(Error::NotFound)?)
    }

    pub fn id(&self, parameter: &str) -> Result<i64> {
        self.visit.parameter(parameter).parse().map_err(|_| Error::NotFound)
    }

    /// Where guests' private links start. They give the power to edit, so only a caller who has it learns them.
    pub fn private_links(&self, form: &Form) -> Option<BaseUrl> {
        (!self.key.read_only && self.user.manages(form)).then(|| self.visit.app.config.base_url.clone())
    }

    pub fn reply(&self, mut response: HttpResponse) -> Result<HttpResponse> {
        set_quota(&mut response, &self.quota);
        Ok(response)
    }
}

impl FromRequest for Caller {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        Box::pin(Self::of(request.clone()))
    }
}
