//! Every route, as every role, as another host, and as nobody. A new route is tried without being named here, and
//! must then be closed to viewers or, if it is about no form, to all but admins.

use headcount::web::Route;

use super::*;

/// Every member may use these.
const MEMBERS: &str = "/sign-out /host /host/new/{kind} /host/import /host/followers /host/people /host/people/{response}/{person} \
    /host/people/invited/{invitation}/{person} \
    /host/account /host/account/authenticator /host/keys /host/webhooks /host/webhooks/{webhook} /host/trash";

/// What a viewer may get, under a form's pages and its place in the API.
const VIEWERS: &str = "/ /preview /hosts /guests /export.{format} /responses /responses.{format} /invitations \
    /invitations/{invitation} /responses/{response} /responses/{response}/files/{file}";

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
enum Role {
    Nobody,
    AnotherHost,
    Viewer,
    CoHost,
    Owner,
    Admin,
}

/// A form with one of everything, and the value of each parameter of a route.
struct Stage {
    form: Form,
    values: Vec<(&'static str, String)>,
    /// Whoever has one of these can change something, or needs no sign-in any more.
    links: Vec<String>,
}

impl Stage {
    async fn set(app: &TestApp, kind: &'static str, owner: &Member, shared: [(&Member, &str); 2]) -> Self {
        let questions = json!([
            {"key": "photo", "kind": "file", "label": "Photo"},
            {"key": "shift", "kind": "radio", "label": "Shift", "options": [{"label": "Bar", "capacity": 5}]},
        ]);
        let mut body = json!({"title": "Quiz night", "published": true, "questions": questions});
        match kind {
            "events" => (body["starts_at"], body["time_zone"]) = (json!("2131-05-06T18:00"), json!("UTC")),
            _ => body["ask_name"] = json!(true),
        }
        let form = Form::new(app, kind, &owner.api("POST", &format!("/{kind}")).json(&body).await.expect(201).json());
        for (member, role) in shared {
            owner.share(&form, member, role).await.expect(303);
        }
        let upload = [("photo.upload", "proof.pdf", &b"%PDF-1.4\n%%EOF\n"[..])];
        let guest = form
            .guest(post(&form.url()).multipart(&fields("name=Wilhelmina&attending=yes"), &upload).await.expect(303));
        list(&form, &["Thaddeus"]).await;
        let (reply, invitation) =
            (guest.stored().await, form.api("GET", "/invitations").await.json()["items"][0].take());
        let new_link = owner.get(&form.host_path("/day/links/new?preset=driver")).await.edited("label", "label=Driver");
        let made = owner.post(&form.host_path("/day/links/new"), &new_link).await.expect(303).location();
        owner.post(&form.host_path("/day/marks"), &fields("label=Told")).await.expect(303);
        let day = owner.get(&form.host_path("/day")).await;
        let last = |text: &str| text.rsplit('/').next().unwrap().to_string();
        let text = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
        let values = vec![
            ("{id}", form.id.clone()),
            ("{slug}", form.slug.clone()),
            ("{response}", text(&reply["id"])),
            ("{person}", text(&reply["people"][0]["id"])),
            ("{file}", text(&reply["answers"]["photo"]["file"])),
            ("{invitation}", text(&invitation["id"])),
            ("{helper}", made.rsplit('-').next().unwrap().into()),
            ("{mark}", last(&day.link("/day/marks/"))),
            ("{member}", owner.id.clone()),
            ("qr.{format}", "qr.svg".into()),
            ("{format}", "csv".into()),
            ("new/{kind}", "new/event".into()),
            ("{kind}", kind.into()),
            ("{kind:[ef]}", kind[..1].into()),
        ];
        let links =
            [guest.token().into(), last(&text(&invitation["url"])), text(&invitation["code"]), last(&day.link("/h/"))];
        Self { form, values, links: links.into() }
    }

    /// A parameter that is not known here gets a value that names nothing.
    fn path(&self, route: &Route) -> String {
        let path = self.values.iter().fold(route.path.to_string(), |path, (name, value)| path.replace(name, value));
        path.split('/').map(|part| if part.contains('{') { "999" } else { part }).collect::<Vec<_>>().join("/")
    }
}

/// What follows the form in a route that is about one.
fn part_of_form(route: &Route) -> Option<&'static str> {
    let api = route.path.strip_prefix("/api/v1/").and_then(|rest| rest.split_once("/{slug}")).map(|(_, part)| part);
    route.path.strip_prefix("/host/forms/{id}").or(api).map(|part| if part.is_empty() { "/" } else { part })
}

fn least_role(route: &Route) -> Role {
    let is_in = |list: &str, path: &str| list.split_whitespace().any(|listed| listed == path);
    match part_of_form(route) {
        Some(part) if route.method.is_safe() && is_in(VIEWERS, part) => Role::Viewer,
        Some("/hosts") => Role::Owner,
        Some(_) => Role::CoHost,
        None if route.path == "/api/v1/openapi.json" => Role::Nobody,
        None if route.path.starts_with("/api/") || is_in(MEMBERS, route.path) => Role::AnotherHost,
        None if route.path.starts_with("/host") => Role::Admin,
        None => Role::Nobody,
    }
}

/// Reading first, and what ends a form or a sign-in last.
fn routes(kind: &str) -> Vec<Route> {
    let other_kind = if kind == "events" { "/api/v1/forms" } else { "/api/v1/events" };
    let all = headcount::web::routes().into_iter().chain(headcount::api::routes());
    let mut routes: Vec<_> = all.filter(|route| !route.path.starts_with(other_kind)).collect();
    routes.sort_by_key(|route| {
        let deletes = route.method == "DELETE" || route.path.ends_with("/delete");
        (!route.method.is_safe(), route.path == "/sign-out", deletes, std::cmp::Reverse(route.path.len()))
    });
    routes
}

#[tokio::test]
async fn every_route_admits_exactly_the_roles_that_it_should() {
    let app = TestApp::start().await;
    let mut team = Vec::new();
    for (name, flags) in [("other", &[][..]), ("viewer", &[]), ("cohost", &[]), ("owner", &[]), ("admin", &["--admin"])]
    {
        team.push(Member::add(&app, name, flags).await);
    }
    let roles = [Role::Nobody, Role::AnotherHost, Role::Viewer, Role::CoHost, Role::Owner, Role::Admin];
    let members = [None].into_iter().chain(team.iter().map(Some));
    let mut faults = Vec::new();

    for ((role, member), kind) in roles.into_iter().zip(members).flat_map(|who| [(who, "events"), (who, "forms")]) {
        let stage = Stage::set(&app, kind, &team[3], [(&team[1], "viewer"), (&team[2], "co_host")]).await;
        let changes =
            || app.install.rows(&format!("audit_entries WHERE kind <> 'exported' AND form_id = {}", stage.form.id));
        let before = (stage.form.definition().await, stage.form.responses().await, changes());
        let cookie = match member {
            Some(member) => app.try_sign_in(&member.email, PASSWORD).await.cookie(),
            None => String::new(),
        };
        for route in routes(kind) {
            let request = Request::new(route.method.as_str(), &app.at(&stage.path(&route)));
            let page = match member {
                Some(member) if route.path.starts_with("/api/") => request.bearer(&member.key).await,
                _ => request.header("Cookie", &cookie).form(&fields("")).await,
            };
            let is_sent_to_sign_in = page.status == 401 || page.header("Location").contains("/sign-in?");
            let least = least_role(&route);
            let is_right = match (role, part_of_form(&route)) {
                _ if least == Role::Nobody => page.status < 500,
                (Role::Nobody, _) => is_sent_to_sign_in,
                (Role::AnotherHost, Some(_)) => page.status == 404,
                _ if role < least => page.status == 403,
                // An event has every page. An empty post may name nothing, and a plain form has no door.
                (_, Some(_)) if route.method.is_safe() && kind == "events" => page.status < 400,
                _ => page.status < 500 && page.status != 403 && !is_sent_to_sign_in,
            };
            let whole = page.text() + page.header("Location");
            let leaks_link = role <= Role::Viewer && stage.links.iter().any(|link| whole.contains(link));
            let leaks_guest =
                role <= Role::AnotherHost && ["Wilhelmina", "Thaddeus"].iter().any(|name| page.words().contains(name));
            if !is_right || leaks_link || leaks_guest {
                let (method, path, status) = (&route.method, route.path, page.status);
                faults
                    .push(format!("{role:?}, {kind}: {method} {path}: {status}, leaks {}", leaks_link || leaks_guest));
            }
        }
        if role <= Role::Viewer {
            assert_eq!(before, (stage.form.definition().await, stage.form.responses().await, changes()), "{role:?}");
        }
    }

    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
