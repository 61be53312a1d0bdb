//! The sealed links in a follower's mail.

use crate::email::EmailAddress;
use crate::moment::{DAY, Moment};
use crate::tokens::Signer;
use crate::words::Language;

/// Whom a link was sent to.
pub struct Reader {
    pub email: EmailAddress,
    pub language: Language,
}

impl Reader {
    /// It works for a week, and asking again leaves it working.
    pub fn follow_path(&self, signer: &Signer, asked_at: Moment) -> String {
        format!("/follow/{}", self.seal(signer, "follow", asked_at + DAY * 7))
    }

    pub fn unfollow_path(&self, signer: &Signer) -> String {
        format!("/unfollow/{}", self.seal(signer, "unfollow", Moment(i64::MAX)))
    }

    /// `purpose` is the first part of the link's path.
    pub fn of_link(signer: &Signer, purpose: &str, link: &str, now: Moment) -> Option<Self> {
        let text = signer.unseal(purpose, link)?;
        let [expires, language, email] = text.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
        let reader = Self { email: EmailAddress::stored(email.into()), language: Language::named(language)? };
        (now < Moment(expires.parse().ok()?)).then_some(reader)
    }

    fn seal(&self, signer: &Signer, purpose: &str, expires: Moment) -> String {
        signer.seal(purpose, &format!("{expires} {} {}", self.language, self.email))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_that_confirms_lasts_a_week_and_the_one_that_leaves_for_good() {
        let (signer, asked) = (Signer::new(b"secret"), Moment(0));
        let reader = Reader { email: EmailAddress::stored("ines@example.org".into()), language: Language::French };
        let opens = |path: &str, purpose, days| {
            Reader::of_link(&signer, purpose, path.rsplit('/').next().unwrap(), asked + DAY * days).is_some()
        };
        let (follow, unfollow) = (reader.follow_path(&signer, asked), reader.unfollow_path(&signer));
        assert!(opens(&follow, "follow", 6) && !opens(&follow, "follow", 7));
        assert!(opens(&unfollow, "unfollow", 40_000) && !opens(&unfollow, "follow", 0));
    }
}
