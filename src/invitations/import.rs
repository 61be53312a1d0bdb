//! Adds a whole guest list. A list that is corrected and imported again fills in what was missing, and removes nothing.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::queries::find_same;
use super::{add, update};
use crate::db::{Store, Tx};
use crate::forms::FormId;
use crate::guest_list::{Invitee, List};
use crate::{Result, text};

/// Guests' replies commit in between chunks. An import that is cut short can be sent again, and adds nobody twice.
/// A chunk ends by the clock, since the time that a row takes depends on the database.
const CHUNK_TIME: Duration = Duration::from_millis(25);

#[derive(Debug, Default)]
pub struct Report {
    pub added: usize,
    /// By row, with the reason.
    pub skipped: Vec<(usize, String)>,
}

pub async fn import(store: &Store, form: FormId, list: List) -> Result<Report> {
    let mut report = Report { added: 0, skipped: list.skipped };
    let unaddressed = list.invitees.iter().filter(|(_, invitee)| invitee.email.is_none());
    let mut unaddressed: HashSet<_> = unaddressed.map(|(_, invitee)| invitee.identity()).collect();
    let mut invitees = list.invitees.into_iter();
    while invitees.len() > 0 {
        let chunk = store.write(move |tx| {
            let started = Instant::now();
            while started.elapsed() < CHUNK_TIME
                && let Some((row, invitee)) = invitees.next()
            {
                match take(tx, form, &invitee, &unaddressed)? {
                    Some(reason) => report.skipped.push((row, reason.into())),
                    None => report.added += 1,
                }
            }
            Ok((invitees, unaddressed, report))
        });
        (invitees, unaddressed, report) = chunk.await?;
    }
    report.skipped.sort();
    Ok(report)
}

/// Adds the invitee, or says why not. `unaddressed` are this list's own guests without an address.
fn take(tx: &mut Tx, form: FormId, invitee: &Invitee, unaddressed: &HashSet<String>) -> Result<Option<&'static str>> {
    let mut known = find_same(tx, form, invitee)?;
    let without_address = Invitee { email: None, ..invitee.clone() };
    if known.is_none() && invitee.email.is_some() && !unaddressed.contains(&without_address.identity()) {
        known = find_same(tx, form, &without_address)?;
    }
    let Some(known) = known else { return add(tx, form, invitee).map(|_| None) };
    let mut whole = known.invitee.clone();
    // A longer household has new members. The same number under other names is a respelling, which adds nobody.
    let is_new = |name: &&String| !known.invitee.members.iter().any(|member| text::fold(member) == text::fold(name));
    let newcomers: Vec<_> = invitee.members.iter().filter(is_new).cloned().collect();
    if whole.members.len() + newcomers.len() == invitee.members.len() {
        whole.members.extend(newcomers);
    }
    if known.invitee.tags.iter().all(|tag| invitee.tags.contains(tag)) {
        whole.tags = invitee.tags.clone();
    }
    (whole.email, whole.phone) = (whole.email.or(invitee.email.clone()), whole.phone.or(invitee.phone.clone()));
    whole.extra_guests = whole.extra_guests.max(invitee.extra_guests);
    if whole == known.invitee {
        return Ok(Some("already on the guest list"));
    }
    update(tx, &known, &whole).map(|()| Some("already on the guest list, and updated with what was new"))
}
