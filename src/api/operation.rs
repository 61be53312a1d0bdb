//! One call of the API: its route, and all that the description says of it.

use actix_web::http::Method;
use actix_web::{FromRequest, Handler, Responder};
use serde_json::{Value, json};

use super::shapes::{self, Shape};
use crate::web::Route;

pub const JSON: &str = "application/json";

pub struct Operation {
    pub route: Route,
    /// In both, `{}` stands for `event` or `form`.
    pub id: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    pub query: Vec<Value>,
    pub body: Option<(&'static str, Shape)>,
    pub example: Option<Value>,
    pub status: u16,
    pub result: Option<(Vec<&'static str>, Shape)>,
    pub is_paged: bool,
    pub needs_key: bool,
}

impl Operation {
    pub fn new<F, A>(method: Method, path: &'static str, handler: F) -> Self
    where
        F: Handler<A, Output: Responder + 'static>,
        A: FromRequest + 'static,
    {
        Self {
            route: Route::new(method, path, handler),
            id: "",
            summary: "",
            description: "",
            query: Vec::new(),
            body: None,
            example: None,
            status: 204,
            result: None,
            is_paged: false,
            needs_key: true,
        }
    }

    pub fn named(self, id: &'static str, summary: &'static str) -> Self {
        Self { id, summary, ..self }
    }

    pub fn explained(self, description: &'static str) -> Self {
        Self { description, ..self }
    }

    pub fn query(mut self, name: &str, description: &str, schema: Value) -> Self {
        self.query.push(json!({"name": name, "in": "query", "description": description, "schema": schema}));
        self
    }

    pub fn takes(self, shape: Shape, example: Value) -> Self {
        Self { body: Some((JSON, shape)), example: Some(example), ..self }
    }

    /// The body is the file itself.
    pub fn takes_file(self) -> Self {
        Self { body: Some(("application/octet-stream", shapes::binary)), ..self }
    }

    pub fn gives(self, status: u16, shape: Shape) -> Self {
        Self { status, result: Some((vec![JSON], shape)), ..self }
    }

    pub fn gives_file(self, media_types: Vec<&'static str>) -> Self {
        Self { status: 200, result: Some((media_types, shapes::binary)), ..self }
    }
}
