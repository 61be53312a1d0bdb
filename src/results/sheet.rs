//! The rows and cells of an export, whatever its format.

use super::{Filter, Results, attendees};
use crate::Result;
use crate::db::Store;
use crate::questions::{Answer, Column, Person};
use crate::responses::Response;

named! {
    /// What one row stands for.
    Rows { Responses = "responses", People = "people" }
}

pub enum Cell {
    Text(String),
    Number(f64),
}

pub struct Sheet<'a> {
    pub store: &'a Store,
    pub results: &'a Results,
    pub filter: &'a Filter,
    pub rows: Rows,
}

impl Sheet<'_> {
    pub fn headings(&self) -> Vec<String> {
        let form = &self.results.form;
        let about = match self.rows {
            Rows::Responses if form.is_event() => &["Name", "Email", "Status", "People", "Guests"][..],
            Rows::People if form.is_event() => &["Name", "Email", "Status", "Party of"],
            _ => &["Name", "Email"],
        };
        let questions = self.results.columns.iter().map(Column::heading);
        let stamps = [format!("Received ({})", form.settings.time_zone), "Last changed".into(), "Reply".into()];
        let last = if form.is_event() { &["Arrived", "Checked in at", "Checked in by"][..] } else { &["Withdrawn"] };
        about
            .iter()
            .map(ToString::to_string)
            .chain(questions)
            .chain(stamps)
            .chain(last.iter().map(ToString::to_string))
            .collect()
    }

    pub fn each_row(&self, mut write: impl FnMut(Vec<Cell>) -> Result<()>) -> Result<()> {
        self.results.scan(self.store, self.filter, |response| {
            if self.rows == Rows::Responses {
                return write(self.row(&response, None));
            }
            let mut people = attendees(&response).filter(|person| self.filter.matches_person(&response, person));
            people.try_for_each(|person| write(self.row(&response, Some(person))))
        })
    }

    fn row(&self, response: &Response, person: Option<&Person>) -> Vec<Cell> {
        let (form, reply) = (&self.results.form, &response.reply);
        let email = reply.email.as_ref().map(ToString::to_string).unwrap_or_default();
        let mut cells = vec![Cell::Text(person.map_or(&reply.name, |person| &person.name).clone()), Cell::Text(email)];
        if form.is_event() {
            cells.push(Cell::Text(response.status.to_string()));
            if person.is_some() {
                cells.push(Cell::Text(reply.name.clone()));
            } else {
                cells.push(Cell::Number(reply.party() as f64));
                cells.push(Cell::Text(
                    reply.companions().map(|guest| guest.name.as_str()).collect::<Vec<_>>().join("\n"),
                ));
            }
        }
        cells.extend(self.results.columns.iter().map(|column| self.cell(response, person, column)));
        cells.extend([response.created_at, response.updated_at].map(|moment| Cell::Text(form.schedule.stamp(moment))));
        cells.push(Cell::Number(response.id.0 as f64));
        if form.is_event() {
            cells.extend(self.attendance(response, person));
        } else {
            cells.push(Cell::Text(
                if response.status == crate::forms::Status::Declined { "withdrawn" } else { "" }.into(),
            ));
        }
        cells
    }

    /// A number even for one person, so that the column sums to the door's count.
    fn attendance(&self, response: &Response, person: Option<&Person>) -> [Cell; 3] {
        let arrival = person.map_or_else(|| response.first_arrival(), |person| response.arrival(person));
        let arrived = if person.is_some() { arrival.is_some().into() } else { response.arrived() };
        let at = arrival.map(|arrival| self.results.form.schedule.stamp(arrival.at));
        let by = arrival.map(|arrival| arrival.by.clone());
        [Cell::Number(arrived as f64), Cell::Text(at.unwrap_or_default()), Cell::Text(by.unwrap_or_default())]
    }

    fn cell(&self, response: &Response, person: Option<&Person>, column: &Column) -> Cell {
        let only = if let [only] = response.reply.people.as_slice() { Some(only) } else { None };
        let answer = person
            .or(only)
            .and_then(|person| person.answer(column.key()))
            .or_else(|| response.reply.answer(column.key()));
        match (answer.and_then(Answer::number), person) {
            (Some(number), _) => Cell::Number(number),
            (_, Some(_)) => {
                Cell::Text(answer.map(|answer| self.results.describe(response, column, answer)).unwrap_or_default())
            }
            (_, None) => Cell::Text(self.results.cell(response, column)),
        }
    }
}
