//! Which days a series falls on. It knows days only, so a change of the clocks cannot move a date.

use jiff::Span;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

named!(Rhythm {
    Weekly = "weekly",
    /// A month that lacks the date has it on its last day.
    MonthlyDate = "monthly_date",
    /// Not every month has a fifth such weekday, so a fifth counts as the last.
    MonthlyWeekday = "monthly_weekday",
    MonthlyLastWeekday = "monthly_last_weekday",
});

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    pub rhythm: Rhythm,
    /// In weeks or months.
    pub every: u32,
    /// The day that the others are counted from, and its turn among them.
    pub anchor: Date,
    pub anchor_turn: i64,
}

impl Rule {
    /// `None` past the end of the calendar.
    pub fn day(&self, turn: i64) -> Option<Date> {
        let (steps, weekday) = ((turn - self.anchor_turn) * i64::from(self.every), self.anchor.weekday());
        // Always from the anchor, or the 31st would stay the 28th after February.
        let in_month = || self.anchor.checked_add(Span::new().try_months(steps).ok()?).ok();
        match self.rhythm {
            Rhythm::Weekly => self.anchor.checked_add(Span::new().try_weeks(steps).ok()?).ok(),
            Rhythm::MonthlyDate => in_month(),
            _ => in_month()?.nth_weekday_of_month(self.week_of_month(), weekday).ok(),
        }
    }

    /// Each turn from this one on, with its day.
    pub fn days_from(self, turn: i64) -> impl Iterator<Item = (i64, Date)> {
        (turn..).map_while(move |turn| Some((turn, self.day(turn)?)))
    }

    /// The same rhythm, counted from another day.
    pub fn anchored(self, anchor: Date, anchor_turn: i64) -> Self {
        let is_last = anchor.day() + 7 > anchor.days_in_month();
        let rhythm = match self.rhythm {
            Rhythm::MonthlyLastWeekday if !is_last => Rhythm::MonthlyWeekday,
            rhythm => rhythm,
        };
        Self { rhythm, anchor, anchor_turn, ..self }
    }

    /// From 1 to 4, or -1 for the last.
    fn week_of_month(&self) -> i8 {
        let week = (self.anchor.day() + 6) / 7;
        if week == 5 || self.rhythm == Rhythm::MonthlyLastWeekday { -1 } else { week }
    }

    /// For hosts: `Every 2 weeks on Tuesday`, `Every month on the last Friday`.
    pub fn describe(&self) -> String {
        let (weekday, day) = (self.anchor.strftime("%A"), self.anchor.day());
        let (unit, on) = match self.rhythm {
            Rhythm::Weekly => ("week", weekday.to_string()),
            Rhythm::MonthlyDate if day > 28 => ("month", format!("day {day}, or the last day of a shorter month")),
            Rhythm::MonthlyDate => ("month", format!("day {day}")),
            _ => {
                let place = ["last", "first", "second", "third", "fourth"][self.week_of_month().max(0) as usize];
                ("month", format!("the {place} {weekday}"))
            }
        };
        match self.every {
            1 => format!("Every {unit} on {on}"),
            every => format!("Every {every} {unit}s on {on}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn rule(rhythm: Rhythm, every: u32, first: Date) -> Rule {
        Rule { rhythm, every, anchor: first, anchor_turn: 0 }.anchored(first, 0)
    }

    #[test]
    fn each_rhythm_gives_the_days_that_a_host_expects() {
        for (rhythm, every, days, words) in [
            (Rhythm::Weekly, 2, "2031-12-23 2032-01-06 2032-01-20", "Every 2 weeks on Tuesday"),
            (Rhythm::MonthlyDate, 3, "2031-11-15 2032-02-15 2032-05-15", "Every 3 months on day 15"),
            (Rhythm::MonthlyDate, 1, "2032-01-31 2032-02-29 2032-03-31 2032-04-30", "Every month on day 31, or"),
            (Rhythm::MonthlyWeekday, 1, "2031-05-06 2031-06-03 2031-07-01", "Every month on the first Tuesday"),
            (Rhythm::MonthlyWeekday, 1, "2031-04-25 2031-05-23", "Every month on the fourth Friday"),
            (Rhythm::MonthlyWeekday, 1, "2031-05-30 2031-06-27", "Every month on the last Friday"),
            (Rhythm::MonthlyLastWeekday, 1, "2031-04-25 2031-05-30", "Every month on the last Friday"),
        ] {
            let days: Vec<Date> = days.split(' ').map(|day| day.parse().unwrap()).collect();
            let rule = rule(rhythm, every, days[0]);
            assert_eq!(rule.days_from(0).take(days.len()).map(|(_, day)| day).collect::<Vec<_>>(), days);
            assert!(rule.describe().starts_with(words), "{}", rule.describe());
        }
    }

    /// The rule in other words: a test of one day, with no arithmetic on months.
    fn falls_on(rule: &Rule, day: Date) -> bool {
        let (first, every) = (rule.anchor, i32::from(rule.every as u8));
        let is_its_month =
            i32::from((day.year() - first.year()) * 12 + i16::from(day.month() - first.month())) % every == 0;
        let (is_its_weekday, week) = (day.weekday() == first.weekday(), |day: Date| (day.day() - 1) / 7);
        match rule.rhythm {
            Rhythm::Weekly => (day - first).get_days() % (7 * every) == 0,
            Rhythm::MonthlyDate => is_its_month && day.day() == first.day().min(day.days_in_month()),
            Rhythm::MonthlyWeekday if week(first) < 4 => is_its_month && is_its_weekday && week(day) == week(first),
            _ => is_its_month && is_its_weekday && (day + Span::new().weeks(1)).month() != day.month(),
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(2031),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_rule_gives_the_days_that_a_walk_through_the_calendar_finds(
            rhythm in prop::sample::select(Rhythm::ALL),
            every in 1..=6_u32,
            offset in 0..3000,
            turn in 0..100_i64,
        ) {
            let first = Date::constant(2096, 1, 1) + Span::new().days(offset);
            let rule = rule(rhythm, every, first).anchored(first, turn);
            let walked: Vec<_> = first.series(Span::new().days(1)).filter(|day| falls_on(&rule, *day)).take(8).collect();
            prop_assert_eq!(walked[0], first);
            prop_assert_eq!(rule.days_from(turn).take(8).map(|(_, day)| day).collect::<Vec<_>>(), walked);
        }
    }
}
