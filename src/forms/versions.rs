//! The immutable versions of a form's questions.

use std::sync::Arc;

use diesel::prelude::*;

use super::{Form, FormId};
use crate::Result;
use crate::db::schema::{form_versions, responses};
use crate::db::{self, Db, Tx};
use crate::questions::{Definition, History, VersionId};

/// Gives `form` a new version. The one before is kept only if it was answered.
pub fn publish_version(tx: &mut Tx, form: &mut Form, definition: Definition) -> Result<()> {
    let answers =
        responses::table.filter(responses::form_id.eq(form.id)).filter(responses::version_id.eq(form.version));
    if !sql!(tx, |c| diesel::select(diesel::dsl::exists(answers)).get_result::<bool>(c))? {
        sql!(tx, |c| diesel::delete(form_versions::table.find(form.version)).execute(c))?;
    }
    let row = (
        form_versions::form_id.eq(form.id),
        form_versions::created_at.eq(tx.now),
        form_versions::definition.eq(db::json(&definition.questions())?),
    );
    form.version =
        sql!(tx, |c| diesel::insert_into(form_versions::table).values(row).returning(form_versions::id).get_result(c))?;
    form.definition = Arc::new(definition);
    Ok(())
}

pub(super) fn definition(db: &mut Db, version: VersionId) -> Result<Option<Arc<Definition>>> {
    let query = form_versions::table.find(version).select(form_versions::definition);
    sql!(db, |c| query.first::<String>(c)).optional()?.as_deref().map(parse).transpose()
}

pub fn history(db: &mut Db, form: FormId) -> Result<History> {
    let query = form_versions::table.filter(form_versions::form_id.eq(form)).order(form_versions::id);
    let rows: Vec<(VersionId, String)> =
        sql!(db, |c| query.select((form_versions::id, form_versions::definition)).load(c))?;
    rows.into_iter().map(|(id, json)| Ok((id, parse(&json)?))).collect::<Result<_>>().map(History)
}

fn parse(json: &str) -> Result<Arc<Definition>> {
    Ok(Arc::new(Definition::stored(db::parse(json)?)))
}
