//! What the audit log calls each request. The words are ours and the rest is numbers, so nothing typed gets in.

use actix_web::http::Method;

use super::Visit;
use super::access::{API_FORM, HOSTS_FORM};
use crate::audit::Kind::{self, Changed, Deleted, Exported};
use crate::fields::Fields;

/// Their operations write entries of their own, or they touch nobody's data.
const UNRECORDED: &[&str] = &["/sign-out", "/host/team", "/host/team/{member}", "~/hosts", "~/page/share/qr.{format}"];

const MAKE_FORMS: &[&str] = &["/host/new/{kind}", "/host/import", "/api/v1/{kind}"];

/// A method and a route, perhaps with a field that the request has. `~` is a form, on pages or in the API.
/// The first row that fits counts.
const DEEDS: &[(&str, Kind, &str)] = &[
    ("POST /host/new/{kind}", Changed, "Created it"),
    ("POST /api/v1/{kind}", Changed, "Created it"),
    ("POST /host/import", Changed, "Created it from a definition"),
    ("POST /api/v1/pictures", Changed, "Uploaded a picture"),
    ("POST /host/account do=password", Changed, "Changed their password"),
    ("POST /host/account", Changed, "Ended sign-ins of theirs"),
    ("POST /host/account/authenticator do=off", Changed, "Switched off their authenticator app"),
    ("POST /host/account/authenticator do=renew", Changed, "Made new recovery codes"),
    ("POST /host/account/authenticator", Changed, "Set up an authenticator app"),
    ("POST /host/keys revoke", Deleted, "Revoked an API key"),
    ("POST /host/keys", Changed, "Made an API key"),
    ("POST /host/webhooks", Changed, "Added a webhook"),
    ("POST /host/webhooks/{webhook} again", Changed, "Sent a webhook’s delivery again"),
    ("POST /host/webhooks/{webhook} do=test", Changed, "Tested a webhook"),
    ("POST /host/webhooks/{webhook} do=delete", Deleted, "Deleted a webhook"),
    ("POST /host/webhooks/{webhook}", Changed, "Changed a webhook"),
    ("POST /host/organization", Changed, "Renamed the organization"),
    ("POST /host/organization/theme", Changed, "Changed the organization’s logo or theme"),
    ("POST /host/protection", Changed, "Changed the protection settings"),
    ("GET /host/backups/now", Exported, "Downloaded a new backup"),
    ("GET /host/backups/kept/{name}", Exported, "Downloaded an automatic backup"),
    ("POST /host/followers remove", Deleted, "Removed a follower"),
    ("POST /host/followers", Changed, "Wrote to the followers"),
    ("POST ~ do=publish", Changed, "Published it"),
    ("POST ~ do=unpublish", Changed, "Unpublished it"),
    ("POST ~ do=close", Changed, "Closed replies"),
    ("POST ~ do=reopen", Changed, "Reopened replies"),
    ("POST ~ do=reinstate", Changed, "Reinstated it"),
    ("POST ~", Changed, "Made a copy"),
    ("PATCH ~", Changed, "Changed the definition"),
    ("DELETE ~", Deleted, "Deleted it"),
    ("POST ~/delete", Deleted, "Deleted it"),
    ("POST ~/cancel", Changed, "Cancelled it"),
    ("POST ~/settings", Changed, "Changed the settings"),
    ("POST ~/questions do=publish", Changed, "Published the questions"),
    ("POST ~/questions", Changed, "Edited the questions"),
    ("POST ~/page", Changed, "Edited the page"),
    ("POST ~/page/theme", Changed, "Changed the theme"),
    ("POST ~/series do=end", Deleted, "Removed the later dates"),
    ("POST ~/series skip_date", Deleted, "Removed a date"),
    ("POST ~/series", Changed, "Changed the series"),
    ("GET ~/definition.json", Exported, "Exported the definition"),
    ("GET ~/export.{format}", Exported, "Exported the replies"),
    ("GET ~/responses.{format}", Exported, "Exported the replies"),
    ("GET ~/responses/{response}/files/{file}", Exported, "Downloaded a file of a reply"),
    ("GET /api/v1/{kind}/{slug}/responses", Exported, "Read the replies"),
    ("GET ~/invitations", Exported, "Read the guest list"),
    ("GET ~/guests/cards", Exported, "Opened the invitation cards"),
    ("GET ~/day/door-list", Exported, "Opened the door list"),
    ("GET ~/day/badges", Exported, "Opened the badges"),
    ("GET ~/day/rota", Exported, "Opened the rota"),
    ("POST /api/v1/{kind}/{slug}/responses", Changed, "Added a reply"),
    ("POST ~/responses do=delete", Deleted, "Deleted replies"),
    ("POST ~/responses do=ask_delete", Changed, "Chose replies to delete"),
    ("POST ~/responses do=withdraw", Changed, "Withdrew replies"),
    ("POST ~/responses do=seat", Changed, "Seated replies"),
    ("POST ~/responses do=approve", Changed, "Approved replies"),
    ("POST ~/responses do=refuse", Changed, "Refused replies"),
    ("POST ~/responses do=merge", Changed, "Merged replies"),
    ("POST ~/responses", Changed, "Changed host-only answers"),
    ("POST ~/responses/spam restore", Changed, "Accepted a reply that looked like spam"),
    ("POST ~/responses/spam", Deleted, "Deleted spam"),
    ("POST ~/responses/new", Changed, "Added a reply"),
    ("POST ~/responses/{response}/edit", Changed, "Edited a reply"),
    ("POST ~/guests/import", Changed, "Imported guests"),
    ("PATCH ~/responses/{response}", Changed, "Edited a reply"),
    ("DELETE ~/responses/{response}", Deleted, "Deleted a reply"),
    ("POST ~/check-ins", Changed, "Worked at the door"),
    ("DELETE ~/responses/{response}/check-ins", Changed, "Took back a check-in"),
    ("POST ~/invitations", Changed, "Added an invitation"),
    ("PATCH ~/invitations/{invitation}", Changed, "Edited an invitation"),
    ("DELETE ~/invitations/{invitation}", Deleted, "Removed an invitation"),
    ("POST ~/invitations/import", Changed, "Imported guests"),
    ("POST ~/guests/new", Changed, "Added an invitation"),
    ("POST ~/guests/{invitation} do=delete", Deleted, "Removed an invitation"),
    ("POST ~/guests/{invitation} do=revoke", Changed, "Revoked an invitation"),
    ("POST ~/guests/{invitation} do=renew", Changed, "Gave an invitation a new link"),
    ("POST ~/guests/{invitation} do=send", Changed, "Sent an invitation"),
    ("POST ~/guests/{invitation}", Changed, "Edited an invitation"),
    ("POST ~/guests/{invitation}/reply", Changed, "Replied for an invitation"),
    ("POST ~/messages call_off", Deleted, "Called off a message"),
    ("POST ~/messages", Changed, "Wrote to guests"),
    ("POST ~/messages/new", Changed, "Wrote to guests"),
    ("POST ~/messages/tell", Changed, "Ticked off people to tell"),
    ("POST ~/day/links/new", Changed, "Made a helper’s link"),
    ("POST ~/day/links/{helper}", Changed, "Changed a helper’s link"),
    ("POST ~/day/links/{helper}/revoke", Deleted, "Revoked a helper’s link"),
    ("POST ~/day/marks", Changed, "Marked a moment"),
    ("POST ~/day/marks/{mark}/remove", Deleted, "Removed a marked moment"),
    ("POST ~/door/acts", Changed, "Worked at the door"),
];

pub struct Deed {
    pub kind: Kind,
    pub words: String,
    pub makes_form: bool,
}

/// A route that has no row is called by its method and path, and is of the kind `unnamed`.
pub fn of(visit: &Visit, fields: &Fields, unnamed: Kind) -> Option<Deed> {
    let (method, route) = (visit.request.method(), &*visit.route_of_any_kind());
    let short = route.replace(HOSTS_FORM, "~").replace(API_FORM, "~");
    // The later pages of a list belong to the reading of its first.
    if UNRECORDED.contains(&&*short) || route.starts_with("/api/") && method.is_safe() && visit.query().has("after") {
        return None;
    }
    let fits = |request: &str| {
        let mut parts = request.split(' ');
        let has = |field: &str| field.split_once('=').map_or(fields.has(field), |(name, it)| fields.one(name) == it);
        parts.next() == Some(method.as_str())
            && parts.next().is_some_and(|path| path == short || path == route)
            && parts.all(has)
    };
    let (kind, words) = match DEEDS.iter().find(|(request, ..)| fits(request)) {
        Some((_, kind, words)) => (*kind, words.to_string()),
        None => (if method == Method::DELETE { Deleted } else { unnamed }, format!("{method} {route}")),
    };
    Some(Deed { kind, words: words + &numbers(visit, fields), makes_form: MAKE_FORMS.contains(&route) })
}

/// Those of the rows that the request names, but for its form.
fn numbers(visit: &Visit, fields: &Fields) -> String {
    let in_path = visit.request.match_info().iter().filter(|(name, _)| !["id", "slug", "person"].contains(name));
    let in_body = ["response", "other"].into_iter().flat_map(|name| fields.all(name)).map(String::as_str);
    let named = in_path.map(|(_, value)| value).chain(in_body).filter_map(|value| value.parse::<u32>().ok());
    let numbers: Vec<_> = named.take(1000).map(|number| number.to_string()).collect();
    if numbers.is_empty() { String::new() } else { format!(" (no. {})", numbers.join(", ")) }
}
