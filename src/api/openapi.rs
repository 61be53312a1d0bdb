//! The OpenAPI description, made from the list of operations that also makes the routes.

use std::sync::OnceLock;

use actix_web::HttpResponse;
use actix_web::http::Method;
use serde_json::{Map, Value, json};

use super::operation::{JSON, Operation};
use super::repeats::MOST_CHARACTERS;
use super::shapes::{self, Components};
use crate::api_keys::calls;
use crate::results::export::Format;
use crate::web::{Failure, Visit};

/// Each with whether only a call that changes something can meet it.
const REFUSALS: [(u16, bool, &str); 10] = [
    (400, true, "The body cannot be read."),
    (401, false, "The key is missing, made up or revoked."),
    (403, false, "The key may not do that."),
    (404, false, "There is no such thing, or none that this key may see."),
    (408, true, "The body took too long to arrive."),
    (409, true, "The request is sound, but the state of things refuses it."),
    (413, true, "The body is over its cap."),
    (422, false, "A value is wrong. `fields` says which."),
    (429, false, "Over a rate limit. `retryAfter` and `Retry-After` give the seconds to wait."),
    (503, false, "Busy, and nothing was stored. Try again after `Retry-After`."),
];

pub fn operations() -> Vec<Operation> {
    let describe = Operation::new(Method::GET, "/api/v1/openapi.json", show)
        .named("describe", "Get this description")
        .gives(200, |_| json!({"type": "object"}));
    vec![Operation { needs_key: false, ..describe }]
}

async fn show(visit: Visit) -> HttpResponse {
    static DESCRIPTION: OnceLock<String> = OnceLock::new();
    let description = DESCRIPTION.get_or_init(|| describe(&visit.app.config.base_url.join("")).to_string());
    HttpResponse::Ok().content_type(JSON).body(description.as_str())
}

fn describe(server: &str) -> Value {
    let (mut paths, mut components) = (json!({}), Components::default());
    for operation in super::operations() {
        paths[operation.route.path][operation.route.method.as_str().to_lowercase()] =
            operation.describe(&mut components);
    }
    let failure = json!({JSON: {"schema": shapes::of::<Failure>(&mut components)}});
    let refusals: Map<_, _> = REFUSALS
        .iter()
        .map(|(status, _, meaning)| (status.to_string(), json!({"description": meaning, "content": failure})))
        .collect();
    json!({
        "openapi": "3.1.0",
        "info": {"title": "Headcount", "version": env!("CARGO_PKG_VERSION"), "description": env!("CARGO_PKG_DESCRIPTION")},
        "servers": [{"url": server}],
        "security": [{"key": []}],
        "paths": paths,
        "components": {
            "schemas": components.0,
            "responses": refusals,
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer", "description": "An API key."}},
        },
    })
}

impl Operation {
    fn describe(&self, components: &mut Components) -> Value {
        let collection = self.route.path.split('/').nth(3).unwrap_or_default();
        let worded = |text: &str| text.replace("{}", collection.trim_end_matches('s'));
        let mut json = json!({
            "operationId": worded(self.id), "summary": worded(self.summary), "tags": [collection],
            "parameters": self.parameters(components), "responses": self.responses(components),
        });
        if !self.description.is_empty() {
            json["description"] = self.description.into();
        }
        if let Some((media_type, shape)) = self.body {
            let mut content = json!({"schema": shape(components)});
            self.example.iter().for_each(|example| content["example"] = example.clone());
            json["requestBody"] = json!({"required": true, "content": {media_type: content}});
        }
        if !self.needs_key {
            json["security"] = json!([]);
        }
        json
    }

    fn parameters(&self, components: &mut Components) -> Vec<Value> {
        let names = self.route.path.split('{').skip(1).map(|rest| rest.split('}').next().unwrap_or_default());
        let in_path = names.map(|name| {
            let schema = match name {
                "slug" | "file" => json!({"type": "string", "pattern": "^[A-Za-z0-9_-]{1,80}$"}),
                "format" => components.inline::<Format>(),
                _ => json!({"type": "integer", "format": "int64"}),
            };
            json!({"name": name, "in": "path", "required": true, "schema": schema})
        });
        let repeatable = (self.route.method == Method::POST).then(|| {
            json!({
                "name": calls::HEADER, "in": "header",
                "description": "Your own name for this call. For a day, the same request with it makes nothing new.",
                "schema": {"type": "string", "minLength": 1, "maxLength": MOST_CHARACTERS},
            })
        });
        in_path.chain(self.query.iter().cloned()).chain(repeatable).collect()
    }

    fn responses(&self, components: &mut Components) -> Map<String, Value> {
        let mut success = json!({"description": "Done."});
        if let Some((media_types, shape)) = &self.result {
            let mut schema = shape(components);
            if self.is_paged {
                let next =
                    json!({"type": ["string", "null"], "description": "Pass it as `after`. Null on the last page."});
                let properties = json!({"items": {"type": "array", "items": schema}, "next": next});
                schema = json!({"type": "object", "required": ["items", "next"], "properties": properties});
            }
            success["content"] =
                media_types.iter().map(|media_type| (*media_type, json!({"schema": schema}))).collect();
        }
        let refusals = REFUSALS.iter().filter(|(status, needs_change, _)| {
            (self.needs_key || *status == 429) && !(*needs_change && self.route.method.is_safe())
        });
        let refusals = refusals
            .map(|(status, ..)| (status.to_string(), json!({"$ref": format!("#/components/responses/{status}")})));
        refusals.chain([(self.status.to_string(), success)]).collect()
    }
}
