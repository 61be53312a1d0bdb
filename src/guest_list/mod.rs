//! Reads a host's guest list, with no I/O. A file becomes a [`Table`] with guessed columns, which the host may
//! correct, and the table becomes a [`List`] of invitees that accounts for every row.

mod cells;
mod contacts;
mod delimited;
mod guess;
mod invitee;
mod list;
mod pasted;
mod role;
mod row;
mod table;
mod workbook;

pub use invitee::Invitee;
pub use list::List;
pub use role::Role;
pub use table::Table;

pub const MAX_SIZE: usize = 10 << 20;
pub const MAX_ROWS: usize = 50_000;

fn refusal(cause: impl Into<String>) -> crate::Error {
    crate::Error::invalid("file", cause.into())
}

/// Each invitee as `row: members <address> phone +extra #tag`, then each report as `row! reason`.
#[cfg(test)]
fn outline(file: impl AsRef<[u8]>) -> Vec<String> {
    let table = match Table::read(file.as_ref()) {
        Ok(table) => table,
        Err(refusal) => return vec![refusal.to_string()],
    };
    assert!(table.rows.iter().all(|(_, cells)| cells.len() == table.headings.len()));
    let list = table.list(&table.roles);
    let invitees = list.invitees.iter().map(|(row, invitee)| {
        let mut parts = vec![format!("{row}: {}", invitee.members.join(" / "))];
        parts.extend(invitee.email.iter().map(|email| format!("<{email}>")));
        parts.extend(invitee.phone.clone());
        parts.extend((invitee.extra_guests > 0).then(|| format!("+{}", invitee.extra_guests)));
        parts.extend(invitee.tags.iter().map(|tag| format!("#{tag}")));
        parts.join(" ")
    });
    invitees.chain(list.skipped.iter().map(|(row, reason)| format!("{row}! {reason}"))).collect()
}
