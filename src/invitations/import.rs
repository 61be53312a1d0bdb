//! Adds a whole guest list.

use super::add;
use crate::Result;
use crate::db::Store;
use crate::forms::FormId;
use crate::guest_list::List;

/// Guests' replies commit in between chunks. An import that is cut short can be sent again, and adds nobody twice.
const CHUNK: usize = 200;

#[derive(Debug, Default)]
pub struct Report {
    pub added: usize,
    /// By row, with the reason.
    pub skipped: Vec<(usize, String)>,
}

pub async fn import(store: &Store, form: FormId, list: List) -> Result<Report> {
    let mut report = Report { added: 0, skipped: list.skipped };
    let mut invitees = list.invitees.into_iter().peekable();
    while invitees.peek().is_some() {
        let chunk: Vec<_> = invitees.by_ref().take(CHUNK).collect();
        let outcomes = store.write(move |tx| {
            chunk.iter().map(|(row, invitee)| Ok((*row, add(tx, form, invitee)?))).collect::<Result<Vec<_>>>()
        });
        for (row, id) in outcomes.await? {
            match id {
                Some(_) => report.added += 1,
                None => report.skipped.push((row, "already on the guest list".into())),
            }
        }
    }
    report.skipped.sort();
    Ok(report)
}
