//! The JSON API. It calls the same operations as the pages.

mod forms;
mod invitations;
mod pictures;
mod responses;

use actix_web::dev::Payload;
use actix_web::http::Method;
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use futures_util::future::LocalBoxFuture;

use crate::accounts::{User, sign_ins};
use crate::config::Policy;
use crate::error::Quota;
use crate::forms::{Form, FormKind};
use crate::web::{Route, Visit, set_quota};
use crate::{Error, Result};

/// `{kind}` is `events` or `forms`.
pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::POST, "/api/v1/pictures", pictures::create),
        Route::new(Method::GET, "/api/v1/{kind}", forms::list),
        Route::new(Method::POST, "/api/v1/{kind}", forms::create),
        Route::new(Method::GET, "/api/v1/{kind}/{slug}", forms::show),
        Route::new(Method::PATCH, "/api/v1/{kind}/{slug}", forms::update),
        Route::new(Method::DELETE, "/api/v1/{kind}/{slug}", forms::delete),
        Route::new(Method::GET, "/api/v1/{kind}/{slug}/responses", responses::list),
        Route::new(Method::POST, "/api/v1/{kind}/{slug}/responses", responses::create),
        Route::new(Method::GET, "/api/v1/{kind}/{slug}/responses.{format}", responses::export),
        Route::new(Method::GET, "/api/v1/{kind}/{slug}/invitations", invitations::list),
        Route::new(Method::POST, "/api/v1/{kind}/{slug}/invitations/import", invitations::import),
        Route::new(Method::POST, "/api/v1/{kind}/{slug}/messages", invitations::send),
    ]
}

/// A request with a valid key, within that key's rate limit.
pub struct Caller {
    visit: Visit,
    user: User,
    kind: FormKind,
    quota: Quota,
}

impl Caller {
    async fn of(request: HttpRequest) -> Result<Self> {
        let visit = Visit::of(&request)?;
        let key = visit.bearer().filter(|key| sign_ins::is_genuine(&visit.app.signer, key));
        let key = key.ok_or(Error::Unauthorized)?.to_string();
        let quota = visit.app.limiter.hit(Policy::ApiKey, &[key.as_bytes()]).await?;
        let user = visit.app.store.read(move |db| sign_ins::user_of_key(db, &key)).await?;
        visit.note_actor(&user, crate::audit::Via::Api);
        let collection = visit.request.match_info().get("kind").unwrap_or("events");
        let kind = collection.strip_suffix('s').and_then(FormKind::named).ok_or(Error::NotFound)?;
        Ok(Self { visit, user, kind, quota })
    }

    async fn form(&self) -> Result<Form> {
        let (kind, slug) = (self.kind, self.visit.parameter("slug").to_string());
        let find =
            move |db: &mut _| crate::forms::find_by_slug(db, kind, &slug).and_then(|id| crate::forms::find(db, id));
        self.visit.permit(&self.user, self.visit.app.store.read(find).await?)
    }

    /// The cursor and the size of the page that the query string asks for.
    fn paging(&self) -> Result<(i64, i64)> {
        let query = self.visit.query();
        let number = |name, default| if query.has(name) { query.one(name).parse().ok() } else { Some(default) };
        let limit = number("limit", 100).filter(|limit| (1..=1000).contains(limit));
        let limit = limit.ok_or_else(|| Error::invalid("limit", "Set limit to a number from 1 to 1000."))?;
        Ok((
            number("after", 0).ok_or_else(|| Error::invalid("after", "Set after to the “next” of the page before."))?,
            limit,
        ))
    }

    fn reply(&self, mut response: HttpResponse) -> Result<HttpResponse> {
        set_quota(&mut response, &self.quota);
        Ok(response)
    }
}

/// Cuts what was read with one to spare down to `limit`, and gives the cursor of the next page if there is one.
fn cut_to<T>(items: &mut Vec<T>, limit: i64, id: impl Fn(&T) -> i64) -> Option<String> {
    let has_more = items.len() as i64 > limit;
    items.truncate(limit as usize);
    items.last().filter(|_| has_more).map(|last| id(last).to_string())
}

impl FromRequest for Caller {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        Box::pin(Self::of(request.clone()))
    }
}
