//! The challenge that lets a browser past a limit: a signed token, met by work or by waiting.
//!
//! The work is to find a hidden number from its hash. Unlike a search for leading zeros, that has a known end, so no
//! guest is unlucky for long. Nothing is stored until a challenge is met.

use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::fields::Fields;
use crate::moment::Moment;
use crate::tokens::{self, Signer};

pub const LIFETIME: Duration = Duration::from_secs(600);

/// What a page is given.
#[derive(Debug, Clone)]
pub struct Challenge {
    pub token: String,
    /// The first 128 bits of the token's hash, in hex.
    pub salt: String,
    /// The first 64 bits of the hash of the salt and the number, in hex.
    pub target: String,
    /// The number is below this.
    pub work: u32,
    /// What is left until it counts as a ticket.
    pub wait: Duration,
    /// The page sends itself again once it has the solution.
    pub resends: bool,
    /// The base URL's path, under which the solver is served.
    pub root: String,
}

/// The terms for one form or purpose. A challenge of one scope is worth nothing in another.
pub struct Terms<'a> {
    pub signer: &'a Signer,
    pub scope: &'a str,
    pub work: u32,
    pub wait: Duration,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Proof {
    pub id: String,
    pub expires_at: Moment,
    /// By work, and not by waiting.
    pub is_solved: bool,
}

impl Terms<'_> {
    /// The proof in a form's fields. Whether it was spent before is for the store to say.
    pub fn proof(&self, fields: &Fields, now: Moment) -> Option<Proof> {
        let token = fields.one("_challenge");
        let (id, issued_at) = self.open(token, now)?;
        let is_solved = fields.one("_solution").parse() == Ok(self.hidden_number(token));
        (is_solved || issued_at + self.wait <= now).then(|| Proof { id, expires_at: issued_at + LIFETIME, is_solved })
    }

    /// A ticket that was sent too early is given again, so that an impatient press does not restart the wait.
    pub fn issue(&self, fields: &Fields, now: Moment) -> Challenge {
        let sent = fields.one("_challenge");
        let (token, issued_at) = match self.open(sent, now).filter(|(_, issued_at)| now < *issued_at + self.wait) {
            Some((_, issued_at)) if !fields.has("_solution") => (sent.to_string(), issued_at),
            _ => (self.signer.seal(&self.purpose(), &format!("{} {now}", tokens::random())), now),
        };
        let salt = salt(&token);
        Challenge {
            salt: format!("{salt:032x}"),
            target: format!("{:016x}", hash(salt, self.hidden_number(&token))),
            token,
            work: self.work,
            wait: now.until(issued_at + self.wait),
            // If a solution did not help, sending the next by itself could go round for ever.
            resends: !fields.has("_solution"),
            root: String::new(),
        }
    }

    fn open(&self, token: &str, now: Moment) -> Option<(String, Moment)> {
        let text = self.signer.unseal(&self.purpose(), token)?;
        let (id, issued_at) = text.split_once(' ')?;
        let issued_at = Moment(issued_at.parse().ok()?);
        (now < issued_at + LIFETIME).then(|| (id.to_string(), issued_at))
    }

    fn hidden_number(&self, token: &str) -> u32 {
        (tokens::short(&self.signer.digest("hidden number", &[token.as_bytes()])) as u64 % u64::from(self.work)) as u32
    }

    fn purpose(&self) -> String {
        format!("challenge {}", self.scope)
    }
}

impl Challenge {
    /// What `static/scripts/challenge.js` does, from what a page shows.
    pub fn solve(salt: &str, target: &str, work: u32) -> Option<u32> {
        let (salt, target) = (u128::from_str_radix(salt, 16).ok()?, u64::from_str_radix(target, 16).ok()?);
        (0..work).find(|number| hash(salt, *number) == target)
    }

    pub fn wait_seconds(&self) -> u64 {
        self.wait.as_millis().div_ceil(1000) as u64
    }
}

fn salt(token: &str) -> u128 {
    Sha256::digest(token).iter().take(16).fold(0, |bits, byte| bits << 8 | u128::from(*byte))
}

fn hash(salt: u128, number: u32) -> u64 {
    tokens::short(&Sha256::new().chain_update(salt.to_be_bytes()).chain_update(number.to_be_bytes()).finalize()) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terms<'a>(signer: &'a Signer, scope: &'a str) -> Terms<'a> {
        Terms { signer, scope, work: 5000, wait: Duration::from_secs(5) }
    }

    fn sent(challenge: &Challenge, solution: impl ToString) -> Fields {
        [("_challenge", challenge.token.clone()), ("_solution", solution.to_string())].into_iter().collect()
    }

    #[test]
    fn a_solution_holds_only_for_its_scope_and_its_lifetime() {
        let signer = Signer::new(b"secret");
        let challenge = terms(&signer, "one").issue(&Fields::default(), Moment(0));
        let number = Challenge::solve(&challenge.salt, &challenge.target, challenge.work).unwrap();
        let proof = |scope, number, now| terms(&signer, scope).proof(&sent(&challenge, number), Moment(now));

        assert!(proof("one", number, 1).unwrap().is_solved);
        assert_eq!(proof("one", number + 1, 1), None);
        assert_eq!(proof("two", number, 1), None);
        assert_eq!(proof("one", number, 600_000), None);
    }

    #[test]
    fn a_ticket_ripens_and_an_early_press_does_not_restart_the_wait() {
        let signer = Signer::new(b"secret");
        let terms = terms(&signer, "one");
        let ticket = sent(&terms.issue(&Fields::default(), Moment(0)), "");

        assert_eq!(terms.proof(&ticket, Moment(4999)), None);
        let again = terms.issue(&ticket, Moment(3000));
        assert_eq!((again.token.as_str(), again.wait_seconds()), (ticket.one("_challenge"), 2));
        assert!(!terms.proof(&ticket, Moment(5000)).unwrap().is_solved);
    }
}
