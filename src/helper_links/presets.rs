//! Where a new link starts. The host sees every tick before the link exists, so a wrong guess shows nothing.

use super::{HelperLink, LinkKind};
use crate::moment::{DAY, MINUTE, Moment};
use crate::questions::{Choice, Comparison, Kind, Literal, Question, Test};
use crate::results::{Results, Scope};
use crate::text;

/// A word of five letters or more also matches as the start of a longer one.
const FOOD: &str = "meal meals food eat course dish dishes menu dinner supper lunch breakfast brunch buffet dessert \
                    starter drink portion";
const DIET: &str = "diet diets dietary allerg intoleran vegan vegetarian gluten coeliac celiac halal kosher";
const TRAVEL: &str = "pick pickup lift ride bus coach shuttle transport travel carpool collect";

named!(Preset { Custom = "custom", Cook = "cook", Driver = "driver", Door = "door" });

impl Preset {
    pub fn link(self, results: &Results, now: Moment) -> HelperLink {
        // Earlier answers count as much as today's.
        let asked = || results.offered_answers().map(|column| &column.question).filter(|question| !question.host_only);
        let key = |question: &Question| question.key.clone();
        let (label, scope) = match self {
            Self::Custom => ("", Scope::going(results.form.asks_name().then_some(Scope::NAME))),
            Self::Cook => ("Kitchen", Scope::going(asked().filter(|question| is_for_the_cook(question)).map(key))),
            Self::Driver => {
                let shown = asked().filter(|question| is_about(question, TRAVEL)).map(key);
                let mut scope = Scope::going([Scope::NAME.to_string()].into_iter().chain(shown));
                let lifts = || asked().filter(|question| is_about(question, TRAVEL) && question.kind != Kind::Phone);
                // A filter would leave out whoever answered an earlier question.
                if lifts().all(|question| results.form.definition.question(&question.key).is_some()) {
                    scope.tests = lifts().next().map(wants_a_lift).unwrap_or_default();
                }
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

/// What guests type near the word "dinner" may be about anything, so it takes a word of diet to show it.
fn is_for_the_cook(question: &Question) -> bool {
    let is_counted = question.kind.is_choice() || matches!(question.kind, Kind::Number | Kind::Consent);
    is_about(question, DIET) || (is_counted && is_about(question, FOOD))
}

/// Those who chose its one Yes, or else any answer but a No.
fn wants_a_lift(question: &Question) -> Vec<Test> {
    let starting = |words: &[&str]| -> Vec<Literal> {
        let starts = |option: &&Choice| {
            let label = text::fold(&option.label);
            // "No. 5 bus stop" is no refusal.
            !label.starts_with("no. ")
                && label
                    .split(|letter: char| !letter.is_alphabetic())
                    .next()
                    .is_some_and(|first| words.contains(&first))
        };
        question.options.iter().filter(starts).map(|option| Literal::Text(option.key.clone())).collect()
    };
    let comparisons = match starting(&["yes"]).as_slice() {
        [yes] => vec![Comparison::Is(yes.clone())],
        _ => [Comparison::Answered(true)]
            .into_iter()
            .chain(starting(&["no", "none"]).into_iter().map(Comparison::IsNot))
            .collect(),
    };
    comparisons.into_iter().map(|comparison| Test { question: question.key.clone(), comparison }).collect()
}

fn is_about(question: &Question, subject: &str) -> bool {
    let said = text::fold(&format!("{} {}", question.key, question.label));
    said.split(|letter: char| !letter.is_alphabetic()).any(|word| {
        subject.split_whitespace().any(|known| word == known || (known.len() >= 5 && word.starts_with(known)))
    })
}
