//! The language of the answer to a request: its form's, if the host has fixed one, or else the browser's.

use actix_web::HttpMessage;
use actix_web::http::header::{self, HeaderMap, HeaderValue};

use super::Visit;
use crate::forms::Form;
use crate::words::Language;

/// Kept on a request whose `Accept-Language` has been read.
struct AskedBrowser;

impl Visit {
    pub fn language(&self) -> Language {
        let fixed = self.request.extensions().get::<Language>().copied();
        fixed.unwrap_or_else(|| {
            self.request.extensions_mut().insert(AskedBrowser);
            Language::preferred(self.header(header::ACCEPT_LANGUAGE))
        })
    }

    pub fn language_for(&self, form: &Form) -> Language {
        form.settings.language.unwrap_or_else(|| self.language())
    }

    /// For the rest of the request, so that a refusal or a small page beside a form speaks as the form does.
    pub fn fix_language(&self, language: Option<Language>) {
        if let Some(language) = language {
            self.request.extensions_mut().insert(language);
        }
    }
}

/// Tells caches if another browser might have got other words.
pub(super) fn vary(visit: &Visit, headers: &mut HeaderMap) {
    if visit.request.extensions().contains::<AskedBrowser>() {
        headers.append(header::VARY, HeaderValue::from_static("Accept-Language"));
    }
}
