//! Where a new link starts. The host sees every tick before the link exists, so a wrong guess shows nothing.

use super::{HelperLink, LinkKind};
use crate::moment::{DAY, MINUTE, Moment};
use crate::questions::{Comparison, Kind, Question, Test};
use crate::results::{Results, Scope};
use crate::text;

/// A word of five letters or more also matches as the start of a longer one.
const FOOD: &str = "meal meals diet dietary food eat allerg intoleran course dish dishes menu dinner lunch breakfast \
                    brunch dessert starter vegan vegetarian drink portion";
const TRAVEL: &str = "pick pickup lift ride bus coach shuttle transport travel carpool collect";

named!(Preset { Custom = "custom", Cook = "cook", Driver = "driver", Door = "door" });

impl Preset {
    pub fn link(self, results: &Results, now: Moment) -> HelperLink {
        let asked = || results.offered_questions().filter(|question| !question.host_only);
        let key = |question: &Question| question.key.clone();
        let (label, scope) = match self {
            Self::Custom => ("", Scope::going(results.form.asks_name().then_some(Scope::NAME))),
            Self::Cook => ("Kitchen", Scope::going(asked().filter(|question| is_about(question, FOOD)).map(key))),
            Self::Driver => {
                let shown = asked().filter(|question| is_about(question, TRAVEL)).map(key);
                let mut scope = Scope::going([Scope::NAME.to_string()].into_iter().chain(shown));
                let needs_a_lift = asked().find(|question| is_about(question, TRAVEL) && question.kind != Kind::Phone);
                scope.tests.extend(
                    needs_a_lift
                        .map(|question| Test { question: key(question), comparison: Comparison::Answered(true) }),
                );
                ("Driver", scope)
            }
            Self::Door => ("Front door", Scope::default()),
        };
        let finished = results.form.schedule.finished().filter(|finished| *finished > now);
        HelperLink {
            form: results.form.id,
            kind: if self == Self::Door { LinkKind::Door } else { LinkKind::List },
            label: label.into(),
            scope,
            expires_at: finished.map_or(now + DAY * 7, |finished| finished + DAY).floor(MINUTE),
            ..HelperLink::default()
        }
    }
}

fn is_about(question: &Question, subject: &str) -> bool {
    let said = text::fold(&format!("{} {}", question.key, question.label));
    said.split(|letter: char| !letter.is_alphabetic()).any(|word| {
        subject.split_whitespace().any(|known| word == known || (known.len() >= 5 && word.starts_with(known)))
    })
}
