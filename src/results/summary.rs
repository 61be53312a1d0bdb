//! Totals for each question, and replies over time. Totals count those who are going.

use std::collections::{BTreeMap, HashMap, VecDeque};

use jiff::civil::Date;

use super::{Filter, Results};
use crate::Result;
use crate::db::Store;
use crate::forms::Status;
use crate::questions::kinds::{choice, scale};
use crate::questions::{Answer, Column, Kind, PlacesCount};
use crate::responses::Response;
use crate::responses::places::{self, Taken};

const LATEST: usize = 5;
const MAX_BARS: usize = 12;
const MAX_PERIODS: i64 = 30;

pub struct Summary {
    pub charts: Vec<Chart>,
    /// Replies of any status, by day or by run of days.
    pub over_time: Vec<Bar>,
}

pub struct Chart {
    pub column: Column,
    /// Whether it counts people, or else replies.
    pub counts_people: bool,
    pub answered: i64,
    pub asked: i64,
    pub bars: Vec<Bar>,
    /// The sum and the mean of a number.
    pub figures: Option<(f64, f64)>,
    /// The newest typed answers.
    pub latest: Vec<String>,
}

#[derive(Default)]
pub struct Bar {
    pub label: String,
    pub count: i64,
    pub capacity: Option<u32>,
    /// Other labels under which it was chosen, and how often.
    pub earlier: Vec<(String, i64)>,
    /// The table's filter for those it counts.
    pub filter: Option<String>,
}

#[derive(Default)]
struct Totals {
    answered: i64,
    asked: i64,
    /// By option key, and then by the label that it had.
    options: HashMap<String, BTreeMap<String, i64>>,
    values: HashMap<String, i64>,
    latest: VecDeque<String>,
}

impl Summary {
    pub fn read(store: &Store, results: &Results) -> Result<Self> {
        let mut totals: Vec<_> = results.columns.iter().map(|_| Totals::default()).collect();
        let (mut days, mut held) = (BTreeMap::new(), Taken::new());
        results.scan(store, &Filter::all(results), |response| {
            *days.entry(response.created_at.in_zone(&results.form.schedule.zone).date()).or_default() += 1;
            if response.status != Status::Going {
                places::count(&results.form.definition, &response, 1, &mut held);
            } else {
                totals
                    .iter_mut()
                    .zip(&results.columns)
                    .for_each(|(totals, column)| totals.add(results, column, &response));
            }
            Ok(())
        })?;
        let charts = totals.into_iter().zip(&results.columns).map(|(totals, column)| totals.into_chart(column, &held));
        Ok(Self {
            charts: charts.filter(|chart| !chart.column.is_retired || chart.answered > 0).collect(),
            over_time: over_time(&days),
        })
    }
}

pub(super) fn counts_people(column: &Column) -> bool {
    column.question.per_person || column.question.places_count == PlacesCount::Person
}

impl Totals {
    fn add(&mut self, results: &Results, column: &Column, response: &Response) {
        let weight = if counts_people(column) { response.reply.party() } else { 1 };
        self.asked += weight;
        let shared = response.reply.answer(column.key()).map(|answer| (answer, weight));
        let personal = response.reply.coming().filter_map(|person| Some((person.answer(column.key())?, 1)));
        for (answer, weight) in personal.chain(shared) {
            self.answered += weight;
            match column.question.kind {
                kind if kind.is_choice() => {
                    for key in answer.choices() {
                        let other = choice::other_text(key).inspect(|text| self.remember(text.to_string()));
                        let label =
                            results.history.option_label(response.version, column.key(), key).unwrap_or("Other");
                        *self
                            .options
                            .entry(other.map_or(&**key, |_| choice::OTHER).into())
                            .or_default()
                            .entry(label.into())
                            .or_default() += weight;
                    }
                }
                Kind::Number | Kind::Scale | Kind::Date | Kind::Time => {
                    *self.values.entry(results.describe(response, column, answer)).or_default() += weight;
                }
                _ if matches!(answer, Answer::Consent(_)) => {}
                _ => self.remember(results.describe(response, column, answer)),
            }
        }
    }

    fn remember(&mut self, text: String) {
        self.latest.push_front(text);
        self.latest.truncate(LATEST);
    }

    /// `held` are the places of those who are not going yet.
    fn into_chart(mut self, column: &Column, held: &Taken) -> Chart {
        let question = &column.question;
        let bar = |label: &str, count, test: &str| Bar {
            label: label.into(),
            count,
            filter: Some(format!("{}:{test}", question.key)),
            ..Bar::default()
        };
        let mut numbers: Vec<(f64, i64)> =
            self.values.iter().filter_map(|(value, count)| Some((value.parse().ok()?, *count))).collect();
        numbers.sort_by(|one, other| one.0.total_cmp(&other.0));
        let bars = match question.kind {
            kind if kind.is_choice() => self.option_bars(column, held),
            Kind::Scale => {
                let mut steps: BTreeMap<i64, i64> = scale::steps(question).map(|step| (step, 0)).collect();
                steps.extend(numbers.iter().map(|(step, count)| (*step as i64, *count)));
                steps.into_iter().map(|(step, count)| bar(&step.to_string(), count, &format!("is:{step}"))).collect()
            }
            Kind::Number => ranges(numbers.iter().map(|(number, count)| (number.to_string(), *count)).collect()),
            Kind::Date | Kind::Time => {
                ranges(self.values.into_iter().collect::<BTreeMap<_, _>>().into_iter().collect())
            }
            Kind::Consent => vec![
                bar("Ticked", self.answered, "answered"),
                bar("Not ticked", self.asked - self.answered, "unanswered"),
            ],
            _ => vec![
                bar("Answered", self.answered, "answered"),
                bar("No answer", self.asked - self.answered, "unanswered"),
            ],
        };
        let (sum, count) = numbers
            .iter()
            .fold((0.0, 0), |(sum, total), (number, count)| (sum + number * *count as f64, total + count));
        let figures = (count > 0).then(|| (sum, sum / count as f64));
        Chart {
            column: column.clone(),
            counts_people: counts_people(column),
            answered: self.answered,
            asked: self.asked,
            bars,
            figures,
            latest: self.latest.into(),
        }
    }

    fn option_bars(&mut self, column: &Column, held: &Taken) -> Vec<Bar> {
        let question = &column.question;
        let options = column
            .options()
            .map(|option| (&*option.key, &*option.label, option.capacity, question.option(&option.key).is_some()));
        let bar = |(key, label, capacity, is_offered): (&str, &str, Option<u32>, bool)| {
            let by_label = self.options.remove(key).unwrap_or_default();
            let count = by_label.values().sum();
            let earlier = by_label.into_iter().filter(|(earlier, _)| earlier != label).collect();
            let label = match held.get(&(question.key.clone(), key.into())) {
                Some(held) => format!("{label} ({held} more held by maybes or those waiting)"),
                None if is_offered => label.to_string(),
                None => format!("{label} (removed)"),
            };
            (is_offered || count > 0).then(|| Bar {
                label,
                count,
                capacity,
                earlier,
                filter: Some(format!("{}:is:{key}", question.key)),
            })
        };
        options.chain([(choice::OTHER, "Other", None, question.other)]).filter_map(bar).collect()
    }
}

/// A bar for each value or, if they are many, for each run of neighbours.
fn ranges(values: Vec<(String, i64)>) -> Vec<Bar> {
    let bar = |run: &[(String, i64)]| {
        let (first, last) = (&run[0].0, &run[run.len() - 1].0);
        let label = if first == last { first.clone() } else { format!("{first} to {last}") };
        Bar { label, count: run.iter().map(|(_, count)| count).sum(), ..Bar::default() }
    };
    values.chunks(values.len().div_ceil(MAX_BARS).max(1)).map(bar).collect()
}

fn over_time(days: &BTreeMap<Date, i64>) -> Vec<Bar> {
    let Some((first, last)) = days.keys().next().zip(days.keys().next_back()) else { return Vec::new() };
    let period = jiff::Span::new().days(first.duration_until(*last).as_hours() / 24 / MAX_PERIODS + 1);
    let bar = |start: Date| {
        let count = days.range(start..start.saturating_add(period)).map(|(_, count)| count).sum();
        Bar { label: start.strftime("%-d %b").to_string(), count, ..Bar::default() }
    };
    first.series(period).take_while(|start| start <= last).map(bar).collect()
}
