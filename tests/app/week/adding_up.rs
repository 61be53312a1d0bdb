//! After any run of replies, edits, withdrawals and deletions, the marked totals plus the reported changes are today's.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const SEEDS: u64 = 4;
const STEPS: usize = 60;

/// By option, with `People` and `Total`, and with no zeros. No two questions share an option.
#[derive(Debug, Default, Clone, PartialEq)]
struct Counts(BTreeMap<String, i64>);

impl Counts {
    fn add(&mut self, label: &str, count: i64) {
        *self.0.entry(label.to_lowercase()).or_default() += count;
        self.0.retain(|label, count| *count != 0 && label != "no answer");
    }

    /// Answers in words, as a page gives them.
    fn add_said(&mut self, said: &str, times: i64) {
        match said.parse::<i64>() {
            Ok(number) => self.add("Total", number * times),
            Err(_) => said.split("; ").for_each(|label| self.add(label, times)),
        }
    }

    /// From the API, apart from all that makes the page.
    async fn recount(event: &Form, keeps: fn(&Value) -> bool) -> Self {
        let mut counts = Self::default();
        for response in event.responses().await.iter().filter(|response| response["status"] == "going") {
            let people = response["people"].as_array().unwrap().iter();
            let people: Vec<_> = people.filter(|person| person["coming"] == true && keeps(person)).collect();
            counts.add("People", people.len() as i64);
            people.iter().filter_map(|person| person["answers"]["meal"].as_str()).for_each(|meal| counts.add(meal, 1));
            if !people.is_empty() {
                let answers = &response["answers"];
                answers["extras"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .for_each(|extra| counts.add(extra.as_str().unwrap(), 1));
                answers["bus"].as_str().inspect(|bus| counts.add(bus, people.len() as i64));
                counts.add("Total", answers["chairs"].as_i64().unwrap_or_default());
            }
        }
        counts
    }

    /// A page's columns "Was" and "Now".
    fn stated(page: &str) -> [Self; 2] {
        let [mut was, mut now] = [Self::default(), Self::default()];
        let number = |markup, start| between(markup, start, "<").next().unwrap().parse().unwrap();
        let headcount = page.split("class=\"headcount\"").nth(1).unwrap();
        was.add("People", number(headcount, ">was "));
        now.add("People", number(headcount, "<b>"));
        for row in between(page, "<th scope=\"row\"><bdi>", "</tr>") {
            was.add(row.split('<').next().unwrap(), number(row, "class=\"then\">"));
            now.add(row.split('<').next().unwrap(), number(row, "<b>"));
        }
        [was, now]
    }

    /// With each change that a page lists.
    fn plus_reported(mut self, page: &str) -> Self {
        for group in between(page, "class=\"card changes ", "</section>") {
            let sign = [("added", 1), ("changed", 0), ("removed", -1)]
                .iter()
                .find(|(kind, _)| group.starts_with(kind))
                .unwrap()
                .1;
            for change in between(group, "<li>", "</li>") {
                let who = between(change, "<bdi>", "<").next().unwrap();
                let people: i64 = who.split(' ').next().unwrap().parse().unwrap_or(1);
                self.add("People", sign * people);
                let is_counted = |detail: &&str| !detail.starts_with("Name<") && !detail.contains("(for their party)");
                for detail in between(change, "<dt><bdi>", "</dd>").filter(is_counted) {
                    let said = detail.split("<dd>").nth(1).unwrap();
                    let (after, before) = said.split_once("class=\"then\"").unwrap_or((said, ""));
                    between(after, "<bdi>", "<")
                        .for_each(|said| self.add_said(said, if sign == 0 { people } else { sign * people }));
                    between(before, "<bdi>", "<").for_each(|said| self.add_said(said, -people));
                }
            }
        }
        self
    }
}

fn any_answers(random: &mut StdRng) -> String {
    let mut pick = |values: &[&'static str]| *values.choose(random).unwrap();
    let mut answers = format!("attending={}", pick(&["yes", "yes", "yes", "yes", "maybe", "no"]));
    for suffix in ["", ".1", ".2"] {
        answers += &format!("&meal{suffix}={}", pick(&["beef", "fish", "vegan", ""]));
    }
    answers += &format!("&guests={}&guests={}", pick(&["", "Ada", "Bo"]), pick(&["", "", "Cy"]));
    answers += &format!("&extras={}&extras={}", pick(&["", "wine"]), pick(&["", "cake"]));
    answers + &format!("&bus={}&chairs={}", pick(&["", "early", "late"]), pick(&["", "1", "3"]))
}

async fn any_step(random: &mut StdRng, host: &Host, event: &Form, guests: &mut Vec<Guest>) {
    let (name, answers) = (format!("Guest{}", random.random_range(0..1000)), any_answers(random));
    if guests.len() < 3 {
        return guests.push(event.rsvp(&name, &answers).await);
    }
    let chosen = random.random_range(1..guests.len());
    match random.random_range(0..12) {
        0..4 => guests.push(event.rsvp(&name, &answers).await),
        4..8 => assert!([200, 409].contains(&guests[chosen].change(&name, &answers).await.status)),
        8 => guests[chosen].withdraw().await,
        9 => act_on(host, event, &guests[chosen], "do=seat").await,
        10 => act_on(host, event, &guests.remove(chosen), "do=delete").await,
        _ => act_on(host, event, &guests[0], &format!("do=merge&other={}", guests[chosen].stored().await["id"])).await,
    }
    let stored = event.each("url").await;
    guests.retain(|guest| stored.iter().any(|url| url.as_str().unwrap().ends_with(guest.token())));
}

#[tokio::test]
async fn the_marked_totals_plus_the_reported_changes_are_today_s_totals() {
    let app = TestApp::start().await;
    let (host, mut kinds) = (app.host().await, std::collections::BTreeSet::new());
    let questions = json!([
        {"key": "meal", "kind": "radio", "label": "Meal", "per_person": true, "options": options(&["Beef", "Fish", "Vegan"])},
        {"key": "extras", "kind": "checkboxes", "label": "Extras", "options": options(&["Wine", "Cake"])},
        {"key": "bus", "kind": "radio", "label": "Bus", "places_count": "person", "options": options(&["Early", "Late"])},
        {"key": "chairs", "kind": "number", "label": "Chairs", "whole": true},
    ]);
    let everyone: fn(&Value) -> bool = |_| true;
    let no_fish: fn(&Value) -> bool = |person| person["answers"]["meal"] != "fish";
    for seed in 0..SEEDS {
        let event = app.event(json!({"max_guests": 2, "capacity": 14, "waitlist": true, "questions": questions})).await;
        let (mut random, mut guests, mut marked) = (StdRng::seed_from_u64(seed), Vec::new(), Vec::new());
        let scope = "label=Kitchen&column=meal&column=extras&column=bus&column=chairs&answer=meal:is_not:fish";
        let link = make_link(&host, &event, "custom", scope).await.replace(&app.url, "") + "/changes";
        for step in 1..=STEPS {
            any_step(&mut random, &host, &event, &mut guests).await;
            if step == STEPS / 4 || step == STEPS / 2 {
                let path = mark(&host, &event, &format!("Step {step}")).await;
                // The link follows the latest mark.
                marked.retain(|(path, ..): &(String, _, _)| *path != link);
                marked.push((path, everyone, Counts::recount(&event, everyone).await));
                marked.push((link.clone(), no_fish, Counts::recount(&event, no_fish).await));
            }
            for (path, keeps, then) in marked.iter().filter(|_| step % 5 == 0) {
                let (page, today) = (host.get(path).await.expect(200).text(), Counts::recount(&event, *keeps).await);
                assert_eq!(Counts::stated(&page), [then.clone(), today.clone()], "seed {seed}, step {step}, {path}");
                assert_eq!(then.clone().plus_reported(&page), today, "seed {seed}, step {step}, {path}");
                kinds.extend(
                    ["more people", " changed<", " cancelled<", "off this list", "was deleted", "Now maybe"]
                        .into_iter()
                        .filter(|kind| page.contains(kind)),
                );
            }
        }
    }
    assert_eq!(kinds.len(), 6, "the runs met only {kinds:?}");
}
