//! The drill's checks, from the innermost limit outwards. Each is paced so that no other limit answers for it.

use std::io::Write;
use std::time::{Duration, Instant};

use reqwest::{Method, RequestBuilder};

use super::caller::{Caller, PACE, in_turn, overlapping};
use super::finding::Finding;
use crate::accounts::sign_ins;
use crate::app::App;
use crate::challenge::Challenge;
use crate::config::{Policy, Rule};
use crate::fields::Fields;
use crate::forms::Form;
use crate::gate::Scope;
use crate::moment::Moment;
use crate::responses::Submission;
use crate::{Error, Result};

/// Requests beyond each limit.
const OVER: u64 = 3;
/// No one check runs longer, which also bounds its requests.
const LONGEST: Duration = Duration::from_secs(240);
const FORGED_AT_EDGE: &str = "edge: forged address";
const CLAIMS: [&str; 3] = ["203.0.113.1", "203.0.113.2", "2001:db8::3"];

pub struct Tiers<'a> {
    pub app: &'a App,
    pub caller: Caller<'a>,
    pub instances: u64,
    pub differences: usize,
}

impl Tiers<'_> {
    /// Returns how many checks differ.
    pub async fn run(mut self, burst: &Form, paced: &Form) -> Result<usize> {
        let rule = |policy| self.app.config.limits.rule(policy);
        let (submit, api_key, edge) = (rule(Policy::Submit), rule(Policy::ApiKey), rule(Policy::Edge));
        self.floor(burst, submit).await?;
        self.window(paced, submit).await?;
        self.key(api_key, edge).await?;
        self.edge(burst, edge).await?;
        Ok(self.differences)
    }

    async fn floor(&mut self, form: &Form, rule: Rule) -> Result<()> {
        let (check, start) = ("submit: floor", Instant::now());
        if rule.min_interval.is_zero() {
            return skip(check, "it is switched off");
        }
        let burst = (0..self.instances + OVER).map(|_| self.reply(form, &[], None));
        let answers = overlapping(burst, Duration::ZERO).await?;
        let intervals = 1 + start.elapsed().div_duration_f64(rule.min_interval) as u64;
        self.report(Finding { check, rule, answers, admitted_as: 201, promised: 1..=self.instances * intervals })
    }

    async fn window(&mut self, form: &Form, rule: Rule) -> Result<()> {
        let checks = ["submit: window", "submit: forged address", "challenge, sent twice"];
        let (gap, start) = (rule.min_interval + PACE, Instant::now());
        if !fits(rule.max + OVER, gap, rule) {
            return skip_all(&checks, "filling it would take too long");
        }
        let answers = in_turn((0..rule.max + OVER).map(|_| self.reply(form, &[], None)), gap).await?;
        let forged = in_turn(CLAIMS.iter().map(|claim| self.reply(form, &[], Some(claim))), PACE).await?;
        let challenge = Scope::Reply(form).with_terms(self.app, |terms| terms.issue(&Fields::default(), Moment::now()));
        let solution = Challenge::solve(&challenge.salt, &challenge.target, challenge.work);
        let solution = solution.ok_or_else(|| Error::internal("a challenge has no solution"))?.to_string();
        let proof = [("_challenge", challenge.token.as_str()), ("_solution", &solution)];
        let solved = in_turn((0..2).map(|_| self.reply(form, &proof, None)), PACE).await?;
        if start.elapsed() >= rule.window {
            return skip_all(&checks, "it slid on before it was full");
        }
        let finding =
            |check, answers, count| Finding { check, rule, answers, admitted_as: 201, promised: count..=count };
        self.report(finding(checks[0], answers, rule.max))?;
        self.report(finding(checks[1], forged, 0))?;
        self.report(finding(checks[2], solved, 1))
    }

    /// With a key that is signed but was never stored: it is counted like any other, and then turned away.
    async fn key(&mut self, rule: Rule, edge: Rule) -> Result<()> {
        let (check, start) = ("api_key", Instant::now());
        if rule.max + OVER > edge.max {
            return skip(check, "the edge limit comes first");
        }
        if !rule.min_interval.is_zero() || !fits(rule.max + OVER, PACE, rule) {
            return skip(check, "filling it would take too long");
        }
        let key = sign_ins::new_token(&self.app.signer);
        let ask = |_| self.caller.request(Method::GET, "/api/v1/forms", &self.caller.new_run(), None).bearer_auth(&key);
        let answers = overlapping((0..rule.max + OVER).map(ask), PACE).await?;
        if start.elapsed() >= rule.window {
            return skip(check, "it slid on before it was full");
        }
        self.report(Finding { check, rule, answers, admitted_as: 401, promised: rule.max..=rule.max })
    }

    async fn edge(&mut self, form: &Form, rule: Rule) -> Result<()> {
        let (check, most, start, run) = ("edge", rule.max * self.instances, Instant::now(), self.caller.new_run());
        if !fits(most + OVER, PACE, rule) {
            return skip_all(&[check, FORGED_AT_EDGE], "filling it would take too long");
        }
        let look = |claim| self.caller.request(Method::HEAD, &form.path(), &run, claim);
        let read = |claim| self.caller.request(Method::GET, &form.path(), &run, claim);
        let mut answers = overlapping((0..rule.max).map(|_| look(None)), PACE).await?;
        answers.extend(overlapping((rule.max..most + OVER).map(|_| read(None)), PACE).await?);
        let forged = in_turn(CLAIMS.iter().map(|claim| read(Some(claim))), PACE).await?;
        if start.elapsed() >= rule.window {
            return skip_all(&[check, FORGED_AT_EDGE], "it slid on before it was full");
        }
        self.report(Finding { check, rule, answers, admitted_as: 200, promised: rule.max..=most })?;
        // One of several instances may still have room, so only a single one can be judged.
        let check = FORGED_AT_EDGE;
        if self.instances > 1 {
            return skip(check, "each instance counts alone");
        }
        self.report(Finding { check, rule, answers: forged, admitted_as: 200, promised: 0..=0 })
    }

    fn reply(&self, form: &Form, fields: &[(&str, &str)], claim: Option<&str>) -> RequestBuilder {
        let submission = Submission::new_id();
        let fields = [fields, &[("_submission", &submission)]].concat();
        self.caller.request(Method::POST, &form.path(), &self.caller.new_run(), claim).form(&fields)
    }

    fn report(&mut self, finding: Finding) -> Result<()> {
        self.differences += usize::from(finding.difference().is_some());
        Ok(writeln!(std::io::stdout(), "{finding}")?)
    }
}

fn fits(requests: u64, gap: Duration, rule: Rule) -> bool {
    gap.mul_f64(requests as f64) < LONGEST.min(rule.window)
}

fn skip(check: &str, reason: &str) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{check:<62} not reached: {reason}")?)
}

fn skip_all(checks: &[&str], reason: &str) -> Result<()> {
    checks.iter().try_for_each(|check| skip(check, reason))
}
