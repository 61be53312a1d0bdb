//! Codes from an authenticator app (RFC 6238), and recovery codes. Each passes once. Wrong tries are counted here and
//! not by the limiter, which may fail open.

use std::time::Duration;

use diesel::prelude::*;
use totp_rs::{Builder, Secret, Totp};

use super::UserId;
use crate::db::schema::{authenticators, recovery_codes};
use crate::db::{Db, Tx};
use crate::moment::{DAY, MINUTE, Moment};
use crate::{Error, Result, tokens};

const FREE_TRIES: i64 = 5;
const RECOVERY_CODES: usize = 10;
/// About 59 bits.
const RECOVERY_LENGTH: usize = 12;

/// What an app and the server both know.
pub struct Key(Vec<u8>);

pub enum Verdict {
    Right,
    Wrong,
    /// Too many were wrong, so this one was not looked at.
    Wait(Duration),
}

impl Key {
    pub fn random() -> Self {
        Self(rand::random::<[u8; 20]>().into())
    }

    pub fn parse(text: &str) -> Option<Self> {
        Secret::try_from_base32(text).ok().map(|secret| Self(secret.to_vec()))
    }

    /// As an app lets one type it.
    pub fn text(&self) -> String {
        Secret::from(self.0.clone()).to_base32()
    }

    /// What the QR code holds. A colon parts the two names there, so neither may have one.
    pub fn url(&self, organization: &str, account: &str) -> Result<String> {
        let [issuer, account] = [organization, account].map(|name| name.replace(':', " "));
        self.totp(Builder::new().with_issuer(Some(issuer)).with_account_name(account))?
            .to_url()
            .map_err(Error::internal)
    }

    fn totp(&self, builder: Builder) -> Result<Totp> {
        builder.with_secret(self.0.clone()).with_skew(1).build().map_err(Error::internal)
    }

    /// The half minute whose code this is: the present one or a neighbour.
    fn step_of(&self, typed: &str, now: Moment) -> Result<Option<i64>> {
        Ok(self.totp(Builder::new())?.check(&bare(typed), now.0 as u64 / 1000).map(|step| step as i64))
    }
}

/// `code` proves that the app has the key. Returns the recovery codes.
pub fn switch_on(tx: &mut Tx, user: UserId, key: &Key, code: &str) -> Result<Vec<String>> {
    if recovery_codes_left(tx, user)?.is_some() {
        return Err(Error::conflict("You already use an authenticator app."));
    }
    let wrong = || Error::invalid("code", "That is not the code that your app shows now. Check your phone’s clock.");
    let row = (
        (authenticators::user_id.eq(user), authenticators::secret.eq(&key.0)),
        authenticators::last_step.eq(key.step_of(code, tx.now)?.ok_or_else(wrong)?),
        (authenticators::failures.eq(0), authenticators::next_try_at.eq(0)),
    );
    sql!(tx, |c| diesel::insert_into(authenticators::table).values(row).execute(c))?;
    renew_recovery_codes(tx, user)
}

pub fn switch_off(tx: &mut Tx, user: UserId) -> Result<()> {
    sql!(tx, |c| diesel::delete(authenticators::table.find(user)).execute(c))?;
    Ok(())
}

/// The earlier ones stop working. Only hashes are kept, so these can be shown once.
pub fn renew_recovery_codes(tx: &mut Tx, user: UserId) -> Result<Vec<String>> {
    recovery_codes_left(tx, user)?.ok_or_else(|| Error::conflict("Set up an authenticator app first."))?;
    sql!(tx, |c| diesel::delete(recovery_codes::table.filter(recovery_codes::user_id.eq(user))).execute(c))?;
    let add = |_| {
        let code = [(); 3].map(|()| tokens::readable(RECOVERY_LENGTH / 3)).join("-");
        let row = (recovery_codes::user_id.eq(user), recovery_codes::code_hash.eq(tokens::hash(bare(&code))));
        sql!(tx, |c| diesel::insert_into(recovery_codes::table).values(row).execute(c))?;
        Ok(code)
    };
    (0..RECOVERY_CODES).map(add).collect()
}

/// `None` for someone who uses no app.
pub fn recovery_codes_left(db: &mut Db, user: UserId) -> Result<Option<i64>> {
    let apps: i64 = sql!(db, |c| authenticators::table.find(user).count().get_result(c))?;
    let codes = recovery_codes::table.filter(recovery_codes::user_id.eq(user)).count();
    Ok(Some(sql!(db, |c| codes.get_result(c))?).filter(|_| apps > 0))
}

pub fn users(db: &mut Db) -> Result<Vec<UserId>> {
    Ok(sql!(db, |c| authenticators::table.select(authenticators::user_id).load(c))?)
}

/// A wrong code is a verdict and no error, so that its count is committed. A recovery code cannot be guessed, so it
/// passes during a wait: someone who knows the password cannot keep its owner out.
pub fn spend(tx: &mut Tx, user: UserId, typed: &str) -> Result<Verdict> {
    let (app, now) = (authenticators::table.find(user), tx.now);
    let row = sql!(tx, |c| app.get_result::<(UserId, Vec<u8>, i64, i64, Moment)>(c));
    let (_, key, last_step, failures, next_try) = row.optional()?.ok_or(Error::NotFound)?;
    let recovery = recovery_codes::table.find((user, tokens::hash(bare(typed))));
    let step = if sql!(tx, |c| diesel::delete(recovery).execute(c))? > 0 {
        Some(last_step)
    } else if now < next_try {
        return Ok(Verdict::Wait(now.until(next_try)));
    } else {
        Key(key).step_of(typed, now)?.filter(|step| *step > last_step)
    };
    let failures = if step.is_some() { 0 } else { failures + 1 };
    let changes = (
        authenticators::last_step.eq(step.unwrap_or(last_step)),
        authenticators::failures.eq(failures),
        authenticators::next_try_at.eq(wait_after(failures).map_or(Moment(0), |wait| now + wait)),
    );
    sql!(tx, |c| diesel::update(app).set(changes).execute(c))?;
    Ok(if step.is_some() { Verdict::Right } else { Verdict::Wrong })
}

/// Five minutes, and twice as long each further time, up to a day.
fn wait_after(failures: i64) -> Option<Duration> {
    (failures >= FREE_TRIES).then(|| (MINUTE * (5 << (failures - FREE_TRIES).min(9))).min(DAY))
}

fn bare(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase()
}
