//! One line of the drill's report.

use std::fmt;
use std::ops::RangeInclusive;

use super::caller::Answer;
use crate::config::Rule;
use crate::moment::Moment;

pub struct Finding {
    pub check: &'static str,
    pub rule: Rule,
    pub answers: Vec<Answer>,
    /// The status of an admitted request.
    pub admitted_as: u16,
    pub promised: RangeInclusive<u64>,
}

impl Finding {
    pub const HEADING: &str = "Check                      Sent  Admitted  Promised  Refused  Result";

    pub fn count(&self, status: u16) -> u64 {
        self.answers.iter().filter(|answer| answer.status == status).count() as u64
    }

    pub fn difference(&self) -> Option<String> {
        if let Some(odd) = self.answers.iter().find(|answer| ![self.admitted_as, 429].contains(&answer.status)) {
            return Some(format!("a request got status {}", odd.status));
        }
        if !self.promised.contains(&self.count(self.admitted_as)) {
            return Some("admitted and promised do not agree".into());
        }
        let mut refusals = self.answers.iter().filter(|answer| answer.status == 429);
        refusals.find_map(|answer| self.wrong_part(answer)).map(|part| format!("a 429 has no right {part}"))
    }

    fn wrong_part(&self, refusal: &Answer) -> Option<&'static str> {
        let number = |name| refusal.headers.get(name)?.to_str().ok()?.parse::<u64>().ok();
        let longest = self.rule.window.max(self.rule.min_interval).as_secs() + 1;
        let now = Moment::now().0 as u64 / 1000;
        let headers = [
            ("Retry-After", 1..=longest),
            ("X-RateLimit-Limit", self.rule.max..=self.rule.max),
            ("X-RateLimit-Remaining", 0..=0),
            // The answer is a few minutes old at most, and the two clocks may differ.
            ("X-RateLimit-Reset", now - 600..=now + longest + 60),
        ];
        let wrong =
            headers.into_iter().find(|(name, right)| !number(*name).is_some_and(|value| right.contains(&value)));
        wrong.map(|(name, _)| name).or((refusal.body["retryAfter"].as_u64() != number("Retry-After")).then_some("body"))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = self.promised.clone().into_inner();
        let promised = if least == most { least.to_string() } else { format!("{least}-{most}") };
        let (sent, admitted, refused) = (self.answers.len(), self.count(self.admitted_as), self.count(429));
        let result = self.difference().map_or("ok".into(), |difference| format!("DIFFERS: {difference}"));
        write!(f, "{:<24} {sent:>6} {admitted:>9} {promised:>9} {refused:>8}  {result}", self.check)
    }
}
