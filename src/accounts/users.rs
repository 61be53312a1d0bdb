//! The people who sign in.

use diesel::backend::Backend;
use diesel::deserialize::FromStaticSqlRow;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Text};

use super::passwords::PasswordHash;
use super::shares::Shares;
use crate::db::schema::users;
use crate::db::{Db, Tx};
use crate::email::EmailAddress;
use crate::{Error, Result};

integer!(UserId);

#[derive(Debug, Clone)]
pub struct User {
    pub id: UserId,
    pub email: String,
    /// An admin manages every event and form. Other hosts manage their own.
    pub admin: bool,
    pub shares: Shares,
}

impl<B: Backend> Queryable<(BigInt, Text, Bool), B> for User
where
    (UserId, String, bool): FromStaticSqlRow<(BigInt, Text, Bool), B>,
{
    type Row = (UserId, String, bool);

    fn build((id, email, admin): Self::Row) -> diesel::deserialize::Result<Self> {
        Ok(Self { id, email, admin, shares: Shares::default() })
    }
}

pub(super) const USER: (users::id, users::email, users::admin) = (users::id, users::email, users::admin);

pub fn add(tx: &mut Tx, email: &EmailAddress, password: &PasswordHash, admin: bool) -> Result<User> {
    let row = (
        users::email.eq(email.as_str()),
        users::password_hash.eq(&password.0),
        users::admin.eq(admin),
        users::created_at.eq(tx.now),
    );
    let user = sql!(tx, |c| diesel::insert_into(users::table)
        .values(row)
        .on_conflict_do_nothing()
        .returning(USER)
        .get_result(c));
    user.optional()?.ok_or_else(|| Error::invalid("email", format!("{email} already has an account.")))
}

pub fn any_exist(db: &mut Db) -> Result<bool> {
    Ok(sql!(db, |c| diesel::select(diesel::dsl::exists(users::table.select(users::id))).get_result(c))?)
}

pub fn all(db: &mut Db) -> Result<Vec<User>> {
    Ok(sql!(db, |c| users::table.select(USER).order(users::email).load(c))?)
}

pub fn find(db: &mut Db, id: UserId) -> Result<User> {
    sql!(db, |c| users::table.find(id).select(USER).get_result::<User>(c))
        .optional()?
        .ok_or(Error::NotFound)?
        .with_shares(db)
}

pub fn find_by_email(db: &mut Db, email: &EmailAddress) -> Result<Option<(User, PasswordHash)>> {
    let query = users::table.filter(users::email.eq(email.as_str())).select((USER, users::password_hash));
    Ok(sql!(db, |c| query.first(c)).optional()?.map(|(user, hash)| (user, PasswordHash(hash))))
}

pub fn email_of(db: &mut Db, id: UserId) -> Result<EmailAddress> {
    Ok(EmailAddress::stored(find(db, id)?.email))
}

pub fn admins(db: &mut Db) -> Result<Vec<EmailAddress>> {
    let emails = users::table.filter(users::admin).order(users::id).select(users::email);
    Ok(sql!(db, |c| emails.load(c))?.into_iter().map(EmailAddress::stored).collect())
}

impl User {
    /// The first and last id of the users whose keys and webhooks they see: their own or, for an admin, everyone's.
    pub fn overseen(&self) -> (UserId, UserId) {
        if self.admin { (UserId(0), UserId(i64::MAX)) } else { (self.id, self.id) }
    }
}
