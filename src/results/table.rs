//! One page of the table of replies.

use std::collections::HashSet;

use super::{Filter, Results, attendees};
use crate::db::Store;
use crate::forms::Tally;
use crate::outbox::records::{self, Record};
use crate::responses::selection::{self, Order};
use crate::responses::{self, Response, ResponseId};
use crate::{Result, text};

pub const PAGE_SIZE: i64 = 50;

/// `received`, `name`, `status`, `party`, `arrived` or `answer.KEY`, after a `-` for the other way round.
#[derive(Debug, Clone)]
pub struct Sort {
    pub by: String,
    pub descending: bool,
}

pub struct Table {
    pub responses: Vec<Response>,
    pub duplicates: HashSet<ResponseId>,
    /// What these guests were sent.
    pub mail: Vec<Record>,
    /// Of all pages.
    pub total: i64,
    /// Anyone at all has been checked in.
    pub has_arrivals: bool,
}

impl Sort {
    pub fn read(typed: &str) -> Self {
        let typed = if typed.is_empty() { "-received" } else { typed };
        Self { by: typed.trim_start_matches('-').to_string(), descending: typed.starts_with('-') }
    }

    fn order(&self) -> Option<Order> {
        match self.by.as_str() {
            "name" => Some(Order::Name),
            "status" => Some(Order::Status),
            "party" => Some(Order::Party),
            "arrived" => Some(Order::Arrived),
            by if by.starts_with("answer.") => None,
            _ => Some(Order::Received),
        }
    }
}

impl Table {
    /// `page` counts from 1.
    pub fn read(store: &Store, results: &Results, filter: &Filter, sort: &Sort, page: i64) -> Result<Self> {
        let (form, offset) = (results.form.id, (page - 1) * PAGE_SIZE);
        let (ids, total) = match sort.order().filter(|_| filter.tests.is_empty()) {
            Some(order) => store.read_blocking(|db| {
                let total =
                    if filter.is_all() { Tally::of(db, form)?.responses } else { filter.selection.count(db)? };
                Ok((filter.selection.page(db, order, sort.descending, offset, PAGE_SIZE)?, total))
            })?,
            None => {
                let ids = sorted_ids(store, results, filter, sort)?;
                (ids.iter().copied().skip(offset as usize).take(PAGE_SIZE as usize).collect(), ids.len() as i64)
            }
        };
        store.read_blocking(|db| {
            let responses = selection::with_ids(db, &ids)?;
            let mail = records::of_guests(db, &ids.iter().map(|id| id.0).collect::<Vec<_>>(), &[])?;
            let has_arrivals = Tally::of(db, form)?.arrived > 0;
            Ok(Self {
                has_arrivals,
                mail,
                duplicates: responses::possible_duplicates(db, form, &responses)?,
                responses,
                total,
            })
        })
    }
}

/// Answers are JSON to the database, so filtering or sorting by them reads every response once.
pub fn sorted_ids(store: &Store, results: &Results, filter: &Filter, sort: &Sort) -> Result<Vec<ResponseId>> {
    let column = sort.by.strip_prefix("answer.").and_then(|key| results.column(key));
    let mut keyed: Vec<(Option<(f64, String)>, ResponseId)> = Vec::new();
    results.scan(store, filter, |response| {
        let key = match (column, sort.order()) {
            (Some(column), _) => {
                let answer = response
                    .reply
                    .answer(column.key())
                    .or_else(|| attendees(&response).find_map(|person| person.answer(column.key())));
                let words = |answer| {
                    text::fold(&results.describe(&response, column, answer).chars().take(40).collect::<String>())
                };
                answer.map(|answer| (answer.number().unwrap_or_default(), words(answer)))
            }
            (_, Some(Order::Name)) => Some((0.0, text::fold(&response.reply.name))),
            (_, Some(Order::Status)) => {
                Some((0.0, format!("{} {:020}", response.status, response.turn.unwrap_or_default())))
            }
            (_, Some(Order::Party)) => Some((response.reply.party() as f64, String::new())),
            (_, Some(Order::Arrived)) => Some((response.arrived() as f64, String::new())),
            _ => Some((response.id.0 as f64, String::new())),
        };
        keyed.push((key, response.id));
        Ok(())
    })?;
    // Blanks come last either way.
    keyed.sort_by(|(one, _), (other, _)| match one.as_ref().zip(other.as_ref()) {
        Some((one, other)) => {
            let order = one.0.total_cmp(&other.0).then_with(|| one.1.cmp(&other.1));
            if sort.descending { order.reverse() } else { order }
        }
        None => one.is_none().cmp(&other.is_none()),
    });
    Ok(keyed.into_iter().map(|(_, id)| id).collect())
}
