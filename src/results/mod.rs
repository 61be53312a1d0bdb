//! What hosts get out of the replies: the table, the summary and the exports.

pub mod export;
mod filter;
pub mod lens;
pub mod roster;
pub mod rota;
mod scope;
mod sheet;
pub mod summary;
pub mod table;
pub mod totals;

pub use filter::Filter;
pub use scope::Scope;

use crate::Result;
use crate::db::{Db, Store};
use crate::forms::{self, Form};
use crate::questions::{Answer, Column, History, Person};
use crate::responses::Response;
use crate::responses::selection::{CHUNK, Selection};
use crate::words::Words;

/// A form with every question that it has ever asked.
pub struct Results {
    pub form: Form,
    pub history: History,
    pub columns: Vec<Column>,
}

impl Results {
    pub fn of(db: &mut Db, form: Form) -> Result<Self> {
        let history = forms::history(db, form.id)?;
        Ok(Self { columns: history.columns(), history, form })
    }

    /// Runs `work`, which may scan every response, on a thread that can block.
    pub async fn study<T: Send + 'static>(
        store: &Store,
        form: Form,
        work: impl FnOnce(&Store, Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = store.clone();
        tokio::task::spawn_blocking(move || work(&store, store.read_blocking(|db| Self::of(db, form))?)).await?
    }

    pub fn column(&self, key: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.key() == key)
    }

    /// Visits the matching responses, oldest first. It holds no connection between chunks, so it starves no guest.
    pub fn scan(&self, store: &Store, filter: &Filter, mut visit: impl FnMut(Response) -> Result<()>) -> Result<()> {
        let read = |after| store.read_blocking(|db| filter.selection.after(db, after, CHUNK));
        Selection::scan(read, |response| if filter.matches(&response) { visit(response) } else { Ok(()) })
    }

    pub fn describe(&self, response: &Response, column: &Column, answer: &Answer) -> String {
        self.history.describe(response.version, column.key(), answer, Words::english())
    }

    /// A response's answers to one question in words. Per-person answers each follow the person's name.
    pub fn cell(&self, response: &Response, column: &Column) -> String {
        let personal = |person: &Person| {
            let answer = self.describe(response, column, person.answer(column.key())?);
            Some(if response.reply.people.len() == 1 {
                answer
            } else {
                format!("{}: {}", person.name, answer.replace('\n', "\n  "))
            })
        };
        let shared = response.reply.answer(column.key()).map(|answer| self.describe(response, column, answer));
        shared.into_iter().chain(attendees(response).filter_map(personal)).collect::<Vec<_>>().join("\n")
    }
}

/// Those coming or, if nobody is, those who were asked.
pub fn attendees(response: &Response) -> impl Iterator<Item = &Person> {
    let anyone_comes = response.reply.coming().next().is_some();
    response.reply.people.iter().filter(move |person| if anyone_comes { person.coming } else { !person.plus_one })
}
