//! Places on options. A choice holds its place from when it is made until it is changed or withdrawn, for maybes and
//! waiting parties too. So a party that gets a seat always gets what it chose.

use std::collections::BTreeMap;

use diesel::prelude::*;

use super::Response;
use super::selection::{CHUNK, Selection};
use crate::db::schema::places;
use crate::db::{Db, Tx};
use crate::error::Problems;
use crate::forms::{Form, FormId, Status};
use crate::questions::{Answer, Definition, PlacesCount};
use crate::{Error, Result};

/// Places by the keys of the question and the option.
pub type Taken = BTreeMap<(String, String), i64>;

pub fn taken(db: &mut Db, form: FormId) -> Result<Taken> {
    let query =
        places::table.filter(places::form_id.eq(form)).select(((places::question, places::choice), places::taken));
    Ok(sql!(db, |c| query.load::<((String, String), i64)>(c))?.into_iter().collect())
}

/// Adds `sign` times the places that a response holds.
pub fn count(definition: &Definition, response: &Response, sign: i64, taken: &mut Taken) {
    for question in definition.with_places().filter(|_| response.status != Status::Declined) {
        let mut hold = |answer: Option<&Answer>, places: i64| {
            let options = answer.into_iter().flat_map(Answer::choices).filter_map(|key| question.option(key));
            for option in options.filter(|option| option.capacity.is_some()) {
                *taken.entry((question.key.clone(), option.key.clone())).or_default() += sign * places;
            }
        };
        let reply = &response.reply;
        hold(
            reply.answers.get(&question.key),
            if question.places_count == PlacesCount::Person { reply.party() } else { 1 },
        );
        reply.coming().for_each(|person| hold(person.answers.get(&question.key), 1));
    }
}

/// Frees what `before` held and takes what `after` chose, or refuses if an option would be oversold.
pub(super) fn exchange(
    tx: &mut Tx,
    form: &Form,
    before: Option<&Response>,
    after: Option<&Response>,
    overrides: bool,
) -> Result<()> {
    let mut changes = Taken::new();
    before.inspect(|response| count(&form.definition, response, -1, &mut changes));
    after.inspect(|response| count(&form.definition, response, 1, &mut changes));
    let mut problems = Problems::default();
    for ((key, choice), change) in changes.into_iter().filter(|(_, change)| *change != 0) {
        let taken = add(tx, form.id, &key, &choice, change)?;
        let Some(option) = form.definition.question(&key).and_then(|question| question.option(&choice)) else {
            continue;
        };
        let capacity = option.capacity.map_or(i64::MAX, i64::from);
        if change > 0 && taken > capacity && !overrides {
            problems
                .add(key, say!("option-full", option = option.wording(), left = (capacity - taken + change).max(0)));
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(Error::Conflict(problems)) }
}

fn add(tx: &mut Tx, form: FormId, question: &str, choice: &str, change: i64) -> Result<i64> {
    let row =
        (places::form_id.eq(form), places::question.eq(question), places::choice.eq(choice), places::taken.eq(change));
    let insert =
        diesel::insert_into(places::table).values(row).on_conflict((places::form_id, places::question, places::choice));
    let upsert = insert.do_update().set(places::taken.eq(places::taken + change)).returning(places::taken);
    Ok(sql!(tx, |c| upsert.get_result(c))?)
}

/// Counts afresh if the new questions limit other options than `earlier` did, or count them in another way.
pub fn recount(tx: &mut Tx, form: &Form, earlier: &Definition) -> Result<()> {
    fn limited(definition: &Definition) -> impl Iterator<Item = (&str, &str, PlacesCount)> {
        definition.with_places().flat_map(|question| {
            let options = question.options.iter().filter(|option| option.capacity.is_some());
            options.map(|option| (question.key.as_str(), option.key.as_str(), question.places_count))
        })
    }
    if limited(earlier).eq(limited(&form.definition)) {
        return Ok(());
    }
    let (mut taken, all) = (Taken::new(), Selection::all(form.id));
    let tally = |response| {
        count(&form.definition, &response, 1, &mut taken);
        Ok(())
    };
    Selection::scan(|after| all.after(tx, after, CHUNK), tally)?;
    sql!(tx, |c| diesel::delete(places::table.filter(places::form_id.eq(form.id))).execute(c))?;
    taken.iter().try_for_each(|((question, choice), count)| add(tx, form.id, question, choice, *count).map(drop))
}
