//! The members of the team, and what admins and the command line do to them. Each operation writes its own audit
//! entry, and none leaves the organization without an admin.

pub mod invitations;

use std::collections::HashMap;

use diesel::prelude::*;

use crate::accounts::passwords::PasswordHash;
use crate::accounts::{self, Role, User, UserId, authenticators, resets, sign_ins};
use crate::audit::{self, Actor, Kind};
use crate::db::schema::users;
use crate::db::{Db, Tx};
use crate::email::EmailAddress;
use crate::forms::{self, FormId, sharing};
use crate::tokens::Signer;
use crate::{Error, Result};

pub struct Member {
    pub user: User,
    /// How many events and forms they own.
    pub owned: i64,
    pub has_authenticator: bool,
}

/// What an owner can make of another member.
pub enum Standing {
    Owner,
    Shared(Role),
    Outside,
}

pub fn members(db: &mut Db) -> Result<Vec<Member>> {
    let (counts, guarded): (HashMap<_, _>, _) =
        (sharing::counts(db)?.into_iter().collect(), authenticators::users(db)?);
    let member = |user: User| Member {
        owned: counts.get(&user.id).copied().unwrap_or_default(),
        has_authenticator: guarded.contains(&user.id),
        user,
    };
    Ok(accounts::all(db)?.into_iter().map(member).collect())
}

pub fn role_phrase(admin: bool) -> &'static str {
    if admin { "an admin" } else { "a host" }
}

pub fn set_admin(tx: &mut Tx, by: &Actor, id: UserId, admin: bool) -> Result<()> {
    let user = accounts::find(tx, id)?;
    if !admin {
        require_another_admin(tx, &user)?;
        invitations::withdraw_all_of(tx, id)?;
    }
    sql!(tx, |c| diesel::update(users::table.find(id)).set(users::admin.eq(admin)).execute(c))?;
    audit::record(tx, &by.did(Kind::Changed, format!("Made {} {}", user.email, role_phrase(admin))))
}

/// Their sign-ins, keys, shares and open invitations go with their row. `heir` gets their events and forms.
pub fn remove(tx: &mut Tx, by: &Actor, id: UserId, heir: UserId) -> Result<()> {
    let user = accounts::find(tx, id)?;
    require_another_admin(tx, &user)?;
    let heir = accounts::all(tx)?.into_iter().find(|other| other.id == heir && heir != id);
    let heir = heir.ok_or_else(|| Error::invalid("heir", "Choose another member to take over their events."))?;
    sharing::hand_over_all(tx, id, heir.id)?;
    sql!(tx, |c| diesel::delete(users::table.find(id)).execute(c))?;
    let words = format!("Removed {}, and handed their events to {}", user.email, heir.email);
    audit::record(tx, &by.did(Kind::Deleted, words))
}

fn require_another_admin(tx: &mut Tx, user: &User) -> Result<()> {
    if user.admin && accounts::admins(tx)?.len() == 1 {
        return Err(Error::conflict(format!("{} is the last admin. Make someone else an admin first.", user.email)));
    }
    Ok(())
}

/// Also signs them out everywhere.
pub fn set_password(tx: &mut Tx, by: &Actor, user: &User, password: &PasswordHash) -> Result<()> {
    resets::set_password(tx, user.id, password, None)?;
    audit::record(tx, &by.did(Kind::Changed, format!("Reset the password of {}", user.email)))
}

/// The path of a link to pass on by hand.
pub fn offer_reset(tx: &mut Tx, by: &Actor, signer: &Signer, user: &User) -> Result<String> {
    let now = tx.now;
    audit::record(tx, &by.did(Kind::Changed, format!("Made a password link for {}", user.email)))?;
    resets::path(tx, signer, &EmailAddress::stored(user.email.clone()), now)
}

/// For someone who has lost their phone, on which they may still be signed in.
pub fn switch_off_authenticator(tx: &mut Tx, by: &Actor, user: &User) -> Result<()> {
    authenticators::switch_off(tx, user.id)?;
    sign_ins::end_all(tx, user.id, None)?;
    audit::record(tx, &by.did(Kind::Changed, format!("Switched off the authenticator app of {}", user.email)))
}

/// For a further form, this is decided of its event.
pub fn share(tx: &mut Tx, owner: &User, form: FormId, member: UserId, standing: Standing) -> Result<()> {
    let id = forms::find(tx, form)?.parent.unwrap_or(form);
    let (form, member) = (forms::find(tx, id)?.owned_by(owner)?, accounts::find(tx, member)?);
    if member.id == form.owner {
        return Err(Error::conflict(format!("{} owns this. Make someone else its owner first.", member.email)));
    }
    let (done, words) = match standing {
        Standing::Owner => (sharing::hand_over(tx, &form, member.id), format!("Handed it to {}", member.email)),
        Standing::Shared(role) => (
            sharing::share(tx, &form, member.id, Some(role)),
            format!("Made {} a {}", member.email, role.title().to_lowercase()),
        ),
        Standing::Outside => {
            (sharing::share(tx, &form, member.id, None), format!("Stopped sharing with {}", member.email))
        }
    };
    done.and_then(|()| audit::record(tx, &Actor::on_page(owner).did(Kind::Changed, words).about(&form)))
}
