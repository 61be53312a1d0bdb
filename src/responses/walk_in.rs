//! People who turn up at the door without a seat. They meet the one seat rule, but cannot wait.

use std::sync::Arc;

use super::{Approval, Author, Ledger, Response, revisions, seats};
use crate::db::Tx;
use crate::forms::{Form, Status};
use crate::questions::{Attending, MAX_GUESTS, Person, Reply, read_name};
use crate::{Error, Result, tokens};

const AT_THE_DOOR: &str = ", at the door";

/// How a reply's history names a door.
pub fn author(door: &str) -> Author {
    Author::Host(format!("{door}{AT_THE_DOOR}"))
}

/// A reply for `size` people, with one name and no answers: a queue leaves no time for more.
pub fn add(tx: &mut Tx, form: Arc<Form>, name: &str, size: u32, author: &Author, overrides: bool) -> Result<Response> {
    let name = read_name(name).map_err(|cause| Error::invalid("name", cause))?;
    if !(1..=MAX_GUESTS + 1).contains(&size) {
        return Err(Error::invalid("size", format!("A party has 1 to {} people.", MAX_GUESTS + 1)));
    }
    let person = |id| {
        let name = if id == 0 { name.clone() } else { format!("Guest {id}") };
        Person { id, name, coming: true, plus_one: id > 0, ..Person::default() }
    };
    let mut ledger = Ledger::open(tx, form)?;
    let mut response = Response {
        form: ledger.form.id,
        version: ledger.form.version,
        secret: tokens::random(),
        reply: Reply { people: (0..size).map(person).collect(), name, ..Reply::default() },
        language: ledger.form.settings.language.unwrap_or_default(),
        created_at: tx.now,
        ..Response::default()
    };
    take_seats(tx, &ledger, None, &mut response, overrides)?;
    ledger.add(tx, &mut response, author, overrides)?;
    ledger.close(tx).map(|()| response)
}

/// A party that said maybe has come.
pub fn seat(tx: &mut Tx, form: Arc<Form>, maybe: Response, author: &Author, overrides: bool) -> Result<Response> {
    let (mut ledger, mut going) = (Ledger::open(tx, form)?, maybe.clone());
    take_seats(tx, &ledger, Some(&maybe), &mut going, overrides)?;
    // Being let in by mistake must leave no approval behind.
    going.approval = maybe.approval;
    ledger.replace(tx, &maybe, &mut going, author, overrides)?;
    ledger.close(tx).map(|()| going)
}

/// Takes back `seat`, if that was the last change to the reply.
pub fn unseat(tx: &mut Tx, form: Arc<Form>, going: &Response, author: &Author) -> Result<()> {
    let was_seated = revisions::of(tx, going.id)?.first().is_some_and(|last| {
        last.snapshot.status == Status::Maybe
            && matches!(&last.replaced_by, Author::Host(name) if name.ends_with(AT_THE_DOOR))
    });
    if was_seated {
        super::change::change(tx, form, going.id, author, |response| response.status = Status::Maybe)?;
    }
    Ok(())
}

fn take_seats(
    tx: &mut Tx,
    ledger: &Ledger,
    earlier: Option<&Response>,
    wish: &mut Response,
    overrides: bool,
) -> Result<()> {
    wish.approval = Approval::Approved;
    wish.status = seats::place(tx, ledger, earlier, wish, Attending::Yes, overrides)?;
    if wish.status == Status::Going { Ok(()) } else { Err(Error::conflict(say!("event-full"))) }
}
