//! Makes and changes links from what a host typed.

use super::{HelperLink, LinkKind, queries};
use crate::changes::{MarkId, marks};
use crate::db::Tx;
use crate::error::Problems;
use crate::fields::Fields;
use crate::forms::{self, FormId};
use crate::questions::keys::Succession;
use crate::results::{Results, Scope};
use crate::text::{self, NAME_LENGTH};
use crate::{Error, Result};

/// Reads `label`, `expires` and, for a list, its scope and its `mark`. A link with no id yet is made.
pub fn save(tx: &mut Tx, results: &Results, mut link: HelperLink, fields: &Fields) -> Result<HelperLink> {
    let mut problems = Problems::default();
    let label = problems.check("label", text::line_within(fields.one("label"), NAME_LENGTH));
    if label.as_deref() == Some("") {
        problems.add("label", "Say whom the link is for, such as “Kitchen”.");
    }
    if link.kind == LinkKind::List {
        match Scope::read(results, fields) {
            Ok(scope) => link.scope = scope,
            Err(Error::Invalid(found)) => problems.0.extend(found.0),
            Err(error) => return Err(error),
        }
        let marks = marks::of_form(tx, link.form)?;
        link.mark = marks.iter().map(|mark| mark.id).find(|id| id.to_string() == fields.one("mark"));
        if fields.has("mark") && link.mark.is_none() {
            problems.add("mark", "That moment has been removed. Choose another.");
        }
    }
    let expires_at = problems.check("expires", results.form.schedule.resolve(fields.one("expires")));
    if expires_at.is_some_and(|expires_at| expires_at <= tx.now) {
        problems.add("expires", "That time has passed. Choose a later one.");
    }
    (link.label, link.expires_at) = problems.or((label.unwrap_or_default(), expires_at.unwrap_or_default()))?;
    if link.is_new() { queries::create(tx, link) } else { queries::update(tx, &link).map(|()| link) }
}

/// Marks this moment as `label`, and has each link named in `share` show the changes since.
pub fn mark_and_share(tx: &mut Tx, form: FormId, fields: &Fields) -> Result<MarkId> {
    let mark = marks::create(tx, form, fields.one("label"))?;
    for link in queries::of_form(tx, form)? {
        if link.kind == LinkKind::List && fields.includes("share", &link.id.to_string()) {
            queries::update(tx, &HelperLink { mark: Some(mark), ..link })?;
        }
    }
    Ok(mark)
}

/// A link that shows a question shows its successor too, or the helper would miss every later answer.
/// Call once the new questions are published.
pub fn follow(tx: &mut Tx, form: FormId, successions: &[Succession]) -> Result<()> {
    if successions.is_empty() {
        return Ok(());
    }
    let history = forms::history(tx, form)?;
    for mut link in queries::of_form(tx, form)? {
        let before = link.scope.clone();
        for Succession { old, new } in successions {
            let columns = &mut link.scope.columns;
            let Some(position) = columns.iter().position(|key| key == old) else { continue };
            if !history.0.iter().any(|(_, definition)| definition.question(old).is_some()) {
                columns.remove(position);
            }
            if !columns.contains(new) {
                columns.insert(position, new.clone());
            }
        }
        if link.scope != before {
            queries::update(tx, &link)?;
        }
    }
    Ok(())
}

impl HelperLink {
    pub fn is_new(&self) -> bool {
        self.secret.is_empty()
    }

    /// The fields that `save` reads.
    pub fn to_fields(&self, results: &Results) -> Fields {
        let mut fields = self.scope.to_fields(results);
        fields.set("label", &self.label);
        fields.set("expires", results.form.schedule.stamp(self.expires_at).replace(' ', "T"));
        self.mark.inspect(|mark| fields.set("mark", mark.to_string()));
        fields
    }
}
