//! The event or form that a key or a webhook is limited to.

use std::collections::HashMap;

use super::{FormId, Listing};
use crate::accounts::User;
use crate::db::Db;
use crate::{Error, Result};

/// A user's events and forms, newest first, as the options of a list.
pub struct Choices {
    pub options: Vec<(String, String)>,
    titles: HashMap<FormId, String>,
}

/// Reads the value of one of the options. Nothing stands for all of them.
pub fn chosen(db: &mut Db, user: &User, typed: &str) -> Result<Option<FormId>> {
    if typed.is_empty() {
        return Ok(None);
    }
    match super::find(db, FormId(typed.parse().unwrap_or_default())).and_then(|form| form.managed_by(user)) {
        Err(Error::NotFound) => Err(Error::invalid("form", "Choose one of your events or forms.")),
        form => Ok(Some(form?.id)),
    }
}

impl Choices {
    pub fn of(db: &mut Db, user: &User) -> Result<Self> {
        let mut choices =
            Self { options: vec![(String::new(), "All events and forms".into())], titles: HashMap::new() };
        for (form, _) in super::list(db, Listing::ManagedBy(user))? {
            let day = form.schedule.first_day().map(|day| day.strftime(", %-d %b %Y").to_string());
            let title = form.settings.title + &day.unwrap_or_default();
            choices.options.push((form.id.to_string(), title.clone()));
            choices.titles.insert(form.id, title);
        }
        Ok(choices)
    }

    /// Adds an option for a form that the user can no longer reach.
    pub fn offer(&mut self, form: Option<FormId>) {
        if let Some(id) = form.filter(|id| !self.titles.contains_key(id)) {
            self.options.push((id.to_string(), self.title(&form).into()));
        }
    }

    pub fn title(&self, form: &Option<FormId>) -> &str {
        form.map_or(&self.options[0].1, |id| self.titles.get(&id).map_or("An event out of reach", String::as_str))
    }
}
