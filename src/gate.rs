//! Limits that a browser can pass by meeting a challenge, so that a crowd behind one address is never locked out.

use crate::app::App;
use crate::challenge::{Proof, Terms};
use crate::config::Policy;
use crate::db::Tx;
use crate::error::Quota;
use crate::fields::Fields;
use crate::forms::{Form, FormId};
use crate::limiter::address::ClientAddress;
use crate::limiter::{self, Charge};
use crate::moment::Moment;
use crate::protection::spent;
use crate::{Error, Result};

/// A guess at a password costs the server a slow hash, so its challenge is harder.
const SIGN_IN_WORK: u32 = 4;

pub enum Scope<'a> {
    Reply(&'a Form),
    Mail,
    /// Tries at a printed card's code.
    Card,
    /// For the account with this address.
    SignIn(&'a str),
}

pub struct Gate<'a> {
    pub scope: Scope<'a>,
    pub address: ClientAddress,
    /// Charged with or without a proof.
    pub firm: Vec<Charge>,
    /// Those that a proof stands in for.
    pub yielding: Vec<Charge>,
    pub demands_proof: bool,
}

#[derive(Default)]
#[must_use = "its proof must be spent"]
pub struct Pass {
    pub quota: Option<Quota>,
    proof: Option<(Proof, Option<FormId>)>,
}

impl Gate<'_> {
    /// `identity` is the same for a request and its repeats.
    pub async fn admit(mut self, app: &App, fields: &Fields, identity: Option<&[&[u8]]>) -> Result<Pass> {
        if let Some(proof) = self.unspent_proof(app, fields).await? {
            self.firm.push(self.charge_for(app, &proof));
            // A proof is charged once, so replaying it cannot use up its neighbours' allowance.
            let quota = app.limiter.check(self.firm, Some(&[b"proof", proof.id.as_bytes()])).await?;
            let form = if let Scope::Reply(form) = self.scope { Some(form.id) } else { None };
            return Ok(Pass { quota: Some(quota), proof: Some((proof, form)) });
        }
        let charges = [&self.firm[..], &self.yielding].concat();
        let refusal = match () {
            _ if self.demands_proof => None,
            _ if charges.is_empty() => return Ok(Pass::default()),
            _ => match app.limiter.check(charges, identity).await {
                Err(Error::Limited(quota)) if self.yielding.iter().any(|charge| charge.rule.policy == quota.policy) => {
                    Some(quota)
                }
                checked => return Ok(Pass { quota: Some(checked?), proof: None }),
            },
        };
        let mut challenge = self.scope.with_terms(app, |terms| terms.issue(fields, Moment::now()));
        challenge.root = app.config.base_url.root().into();
        // A password is never put back into a page, so it must be typed again first.
        challenge.resends &= !matches!(self.scope, Scope::SignIn(_));
        Err(Error::Challenged(Box::new(challenge), refusal))
    }

    async fn unspent_proof(&self, app: &App, fields: &Fields) -> Result<Option<Proof>> {
        let sent =
            fields.has("_challenge").then(|| self.scope.with_terms(app, |terms| terms.proof(fields, Moment::now())));
        let Some(proof) = sent.flatten() else { return Ok(None) };
        app.store.read(move |db| Ok((!spent::holds(db, &proof)?).then_some(proof))).await
    }

    fn charge_for(&self, app: &App, proof: &Proof) -> Charge {
        let policy = if proof.is_solved { Policy::SubmitChallenged } else { Policy::SubmitWaited };
        let scope = self.scope.name();
        match self.scope {
            // Waiting costs a guesser with many addresses nothing, so all of them share one allowance of tickets.
            Scope::SignIn(_) if !proof.is_solved => app.limiter.charge(policy, &[scope.as_bytes()]),
            // Counted by the day, like the mail budget, which one address must not be able to use up.
            Scope::Mail => app.limiter.charge(Policy::MailChallenged, &[&self.address.key()]),
            Scope::Reply(form) => app.limiter.charge(policy, &[&allowance_of(form), &self.address.key()]),
            _ => app.limiter.charge(policy, &[scope.as_bytes(), &self.address.key()]),
        }
    }
}

/// The dates of a series share one, since a reply to one date can name all the others.
pub fn allowance_of(form: &Form) -> [u8; 8] {
    form.series.map_or(form.id.0, |series| -series.0).to_le_bytes()
}

impl Scope<'_> {
    pub fn with_terms<T>(&self, app: &App, action: impl FnOnce(&Terms) -> T) -> T {
        let guards = &app.config.guards;
        let work = guards.challenge_work.saturating_mul(if matches!(self, Self::SignIn(_)) { SIGN_IN_WORK } else { 1 });
        action(&Terms { signer: &app.signer, scope: &self.name(), work, wait: guards.challenge_wait })
    }

    fn name(&self) -> String {
        match self {
            Self::Reply(form) => format!("form {}", form.id),
            Self::Card => "card".into(),
            Self::Mail => "mail".into(),
            Self::SignIn(account) => format!("account {account}"),
        }
    }
}

impl Pass {
    /// For a guess, which is paid for before it is looked at.
    pub async fn spend_now(self, app: &App) -> Result<()> {
        if self.proof.is_some() { app.store.write(move |tx| self.spend(tx)).await } else { Ok(()) }
    }

    /// In the transaction of what it paid for, so that a proof is good once on all instances, whatever the window does.
    pub fn spend(&self, tx: &mut Tx) -> Result<()> {
        match &self.proof {
            Some((proof, form)) if !spent::add(tx, proof, *form)? => {
                let rule = tx.config.limits.rule(Policy::SubmitChallenged);
                Err(Error::Limited(limiter::refusal(rule, Moment(tx.now.0 + 1000), tx.now)))
            }
            _ => Ok(()),
        }
    }
}
