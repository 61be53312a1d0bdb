//! The JSON API. It calls the same operations as the pages. Its routes and its description come from one list.

/// A path under the collection of a kind of form.
macro_rules! under {
    ($kind:expr, $rest:literal) => {
        match $kind {
            $crate::forms::FormKind::Event => concat!("/api/v1/events", $rest),
            $crate::forms::FormKind::Standalone => concat!("/api/v1/forms", $rest),
        }
    };
}

mod caller;
mod check_ins;
mod definition;
mod forms;
mod invitations;
mod json;
mod messages;
mod openapi;
mod operation;
mod paging;
mod pictures;
mod repeats;
mod reply_body;
mod responses;
mod shapes;

use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::dev::ResourceDef;
use actix_web::http::header;

use crate::forms::FormKind;
use crate::web::{Failure, Route, Visit};
use crate::{Error, Result};
use caller::Caller;
use operation::Operation;

fn operations() -> Vec<Operation> {
    let of_kind = |kind: &FormKind| {
        [forms::operations, responses::operations, invitations::operations, messages::operations]
            .into_iter()
            .flat_map(|operations| operations(*kind))
            .collect::<Vec<_>>()
    };
    let others = [check_ins::operations(), pictures::operations(), openapi::operations()];
    FormKind::ALL.iter().map(of_kind).chain(others).flatten().collect()
}

pub fn routes() -> Vec<Route> {
    operations().into_iter().map(|operation| operation.route).collect()
}

/// Answers a request that no route took, with 405 if the API has its path under other methods.
pub async fn unrouted(visit: Visit) -> Result<HttpResponse> {
    static PATHS: LazyLock<Vec<(ResourceDef, String)>> = LazyLock::new(|| {
        routes().iter().map(|route| (ResourceDef::new(route.pattern()), route.method.to_string())).collect()
    });
    if !visit.path().starts_with("/api/") {
        return Err(Error::NotFound);
    }
    let methods: Vec<_> =
        PATHS.iter().filter(|(path, _)| path.is_match(visit.path())).map(|(_, method)| &**method).collect();
    let allowed = Some(methods.join(", ")).filter(|allowed| !allowed.is_empty()).ok_or(Error::NotFound)?;
    let refusal = Failure { error: format!("This path takes only {allowed}."), ..Failure::default() };
    Ok(HttpResponse::MethodNotAllowed().insert_header((header::ALLOW, allowed)).json(refusal))
}
