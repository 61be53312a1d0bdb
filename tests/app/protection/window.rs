//! The sliding window against a simple model, through two connections that take turns.

use std::collections::HashMap;
use std::time::Duration;

use headcount::config::{Policy, Rule};
use headcount::limiter::window::Window;
use headcount::limiter::{Charge, Check};
use headcount::moment::Moment;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

/// Every admitted hit, by key.
#[derive(Default)]
struct Model(HashMap<i64, Vec<(Moment, u64)>>);

impl Model {
    fn used(&self, charge: &Charge, now: Moment) -> u64 {
        let hits = self.0.get(&charge.key).into_iter().flatten();
        hits.filter(|(at, _)| *at <= now && now < *at + charge.rule.window).map(|(_, cost)| cost).sum()
    }

    fn admits(&self, check: &Check, now: Moment) -> bool {
        check.charges.iter().all(|charge| self.used(charge, now) + charge.cost <= charge.rule.max)
    }

    fn record(&mut self, check: &Check, now: Moment) {
        check.charges.iter().for_each(|charge| self.0.entry(charge.key).or_default().push((now, charge.cost)));
    }
}

#[tokio::test]
async fn the_window_admits_exactly_what_the_model_does() {
    let install = Install::new("").await;
    let mut windows = [(); 2].map(|()| Window::new(install.database.clone()));
    for seed in 0..12 {
        let mut random = StdRng::seed_from_u64(seed);
        let keys: [Charge; 3] = std::array::from_fn(|_| {
            let (max, window) = (random.random_range(2..8), Duration::from_millis(random.random_range(500..5000)));
            let rule = Rule { policy: Policy::Submit, min_interval: Duration::ZERO, max, window };
            Charge { rule, key: random.random(), cost: 1 }
        });
        let (mut model, mut now, mut retries) = (Model::default(), Moment(1_000_000), 0);
        for step in 0..80 {
            now = Moment(now.0 + random.random_range(0..400));
            let new_check = |random: &mut StdRng| {
                let chosen = keys.iter().skip(random.random_range(0..3)).take(random.random_range(1..3));
                let charges = chosen.map(|charge| Charge { cost: random.random_range(1..3), ..*charge }).collect();
                Check { charges, mark: random.random() }
            };
            let batch: Vec<_> = (0..random.random_range(1..5)).map(|_| new_check(&mut random)).collect();
            let window = &mut windows[step % 2];
            let verdicts = window.decide(&batch, || now).unwrap();
            // A refusal is left out of the model, so agreeing with it shows that refusals use up nothing.
            for (check, verdict) in batch.iter().zip(&verdicts) {
                assert_eq!(!verdict.quota.is_refusal(), model.admits(check, now), "seed {seed}, step {step}");
                if !verdict.quota.is_refusal() {
                    model.record(check, now);
                }
            }
            let (last, quota) = (&batch[batch.len() - 1..], verdicts.last().unwrap().quota);
            if quota.is_refusal() && random.random_bool(0.3) {
                assert!(
                    !model.admits(&last[0], Moment((now + quota.retry_after).0 - 1)),
                    "seed {seed}: it waits too long"
                );
                now = now + Duration::from_secs(quota.retry_seconds());
                assert!(!window.decide(last, || now).unwrap()[0].quota.is_refusal(), "seed {seed}: a retry is refused");
                model.record(&last[0], now);
                retries += 1;
            }
            window.prune(now).unwrap();
        }
        assert!(retries > 0, "seed {seed} never filled a window");
        for charge in &keys {
            assert!(
                model.0[&charge.key].iter().all(|(at, _)| model.used(charge, *at) <= charge.rule.max),
                "seed {seed}"
            );
        }
    }
}
