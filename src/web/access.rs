//! Who may use which route. It is decided before a handler runs, and a route that is not named here is closed: to
//! viewers if it is about a form, and to all but admins if it is not.

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, HttpRequest};

use super::host::Admitted;
use super::{Visit, trail};
use crate::accounts::User;
use crate::forms::Form;
use crate::{Error, Result};

pub(super) const HOSTS_FORM: &str = "/host/forms/{id}";
pub(super) const API_FORM: &str = "/api/v1/{kind}/{slug}";

/// Every member may use these. Each shows only what is theirs.
const MEMBERS: &[&str] = &[
    "/sign-out",
    "/host",
    "/host/new/{kind}",
    "/host/import",
    "/host/followers",
    "/host/people",
    "/host/people/{response}/{person}",
    "/host/people/invited/{invitation}/{person}",
    "/host/account",
    "/host/account/authenticator",
    "/host/keys",
    "/host/webhooks",
    "/host/webhooks/{webhook}",
    "/host/trash",
];

/// A viewer may read these parts of a form. None may show them a guest's or a helper's link.
const VIEWERS: &[(&str, &[&str])] = &[
    (
        HOSTS_FORM,
        &[
            "",
            "/preview",
            "/hosts",
            "/guests",
            "/export.{format}",
            "/responses",
            "/responses/{response}",
            "/responses/{response}/files/{file}",
        ],
    ),
    (
        API_FORM,
        &[
            "",
            "/responses",
            "/responses.{format}",
            "/responses/{response}",
            "/responses/{response}/files/{file}",
            "/invitations",
            "/invitations/{invitation}",
        ],
    ),
];

/// The path of the route that took a request, as it was declared.
#[derive(Clone, Copy)]
struct Matched(&'static str);

/// Stands around the handler of each route of hosts and of the API.
pub(super) async fn guard(
    route: &'static str,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    request.extensions_mut().insert(Matched(route));
    let trail = trail::begin(request.request());
    if needs_sign_in(route)
        && let Err(error) = admit(request.request()).await
    {
        return Ok(request.error_response(error));
    }
    trail.follow(next.call(request)).await
}

pub(super) fn is_guarded(route: &str) -> bool {
    needs_sign_in(route) || route.starts_with("/api/")
}

fn needs_sign_in(route: &str) -> bool {
    route.starts_with("/host") || MEMBERS.contains(&route)
}

async fn admit(request: &HttpRequest) -> Result<()> {
    let visit = Visit::of(request)?;
    let admitted = Admitted::to(&visit, visit.route().starts_with(HOSTS_FORM)).await?;
    if admitted.form.is_none() && !MEMBERS.contains(&visit.route()) {
        require_admin(&admitted.user)?;
    }
    request.extensions_mut().insert(admitted);
    Ok(())
}

pub(super) fn require_admin(user: &User) -> Result<()> {
    if user.admin { Ok(()) } else { Err(Error::Forbidden("Only an admin can do that.".into())) }
}

impl Visit {
    pub(super) fn route(&self) -> &'static str {
        self.request.extensions().get::<Matched>().map_or("", |matched| matched.0)
    }

    /// The API has each route twice, for events and for forms.
    pub(super) fn route_of_any_kind(&self) -> String {
        self.route().replace("/api/v1/events", "/api/v1/{kind}").replace("/api/v1/forms", "/api/v1/{kind}")
    }

    /// The form that this request is about, if `user` may use this route on it.
    pub fn permit(&self, user: &User, form: Form) -> Result<Form> {
        let route = self.route_of_any_kind();
        let is_listed =
            |(prefix, parts): &(&str, &[&str])| route.strip_prefix(prefix).is_some_and(|it| parts.contains(&it));
        let is_for_viewers = self.request.method().is_safe() && VIEWERS.iter().any(is_listed);
        let form = if is_for_viewers { form.shown_to(user) } else { form.managed_by(user) }?;
        self.note_form(&form);
        Ok(form)
    }
}
