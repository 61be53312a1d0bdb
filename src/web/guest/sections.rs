//! What stands below a page's cover, as one visitor may see it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::Result;
use crate::db::Db;
use crate::forms::{self, Access, Form, Listing};
use crate::web::views::Site;

#[derive(Template)]
#[template(path = "guest/about.html")]
pub struct Sections {
    site: Site,
    form: Form,
    related: Vec<Form>,
}

impl HtmlSafe for Sections {}

impl Sections {
    /// What can be said without the database. `form` is as the visitor may see it.
    pub fn bare(site: &Site, form: &Form) -> Self {
        Self { site: site.clone(), form: form.clone(), related: Vec::new() }
    }

    pub fn load(self, db: &mut Db) -> Result<Self> {
        Ok(Self { related: related(db, &self.form)?, ..self })
    }
}

/// One that is by invitation is not named, since its title is a detail too.
fn related(db: &mut Db, form: &Form) -> Result<Vec<Form>> {
    let related = match form.parent {
        Some(event) => vec![forms::find(db, event)?],
        None if form.is_event() => {
            forms::list(db, Listing::FurtherFormsOf(form.id))?.into_iter().rev().map(|(form, _)| form).collect()
        }
        None => Vec::new(),
    };
    Ok(related.into_iter().filter(|form| form.settings.published && form.settings.access != Access::Invited).collect())
}
