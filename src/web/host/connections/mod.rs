//! The pages that connect other systems: API keys and webhooks.

mod keys;
mod webhook;
mod webhooks;

use std::collections::HashMap;

use actix_web::http::Method;

use crate::Result;
use crate::accounts::{self, User, UserId};
use crate::db::Db;
use crate::forms::Choices;
use crate::moment::Moment;
use crate::web::Route;
use crate::webhooks::Webhook;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/host/keys", keys::show),
        Route::new(Method::POST, "/host/keys", keys::act),
        Route::new(Method::GET, "/host/webhooks", webhooks::show),
        Route::new(Method::POST, "/host/webhooks", webhooks::add),
        Route::new(Method::GET, "/host/webhooks/{webhook}", webhook::show),
        Route::new(Method::POST, "/host/webhooks/{webhook}", webhook::act),
    ]
}

/// The names for the ids that keys and webhooks hold.
struct Names {
    forms: Choices,
    /// The other members, whose keys and webhooks only an admin sees.
    others: HashMap<UserId, String>,
}

impl Names {
    fn of(db: &mut Db, user: &User) -> Result<Self> {
        let others = accounts::all(db)?.into_iter().filter(|other| other.id != user.id);
        Ok(Self { forms: Choices::of(db, user)?, others: others.map(|other| (other.id, other.email)).collect() })
    }

    fn subject(&self, webhook: &Webhook) -> &str {
        if webhook.triggers.is_empty() { "Its event was deleted" } else { self.forms.title(&webhook.form) }
    }
}

fn stamp(moment: &Moment) -> String {
    moment.timestamp().strftime("%-d %b %Y, %H:%M UTC").to_string()
}
