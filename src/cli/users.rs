//! `headcount user …`. Each works while the server runs, and needs no admin who can still sign in.

use std::io::{IsTerminal, stdin};

use clap::{Subcommand, ValueEnum};

use crate::accounts::passwords::{self, PasswordHash};
use crate::accounts::{self, User};
use crate::app::App;
use crate::audit::{self, Actor, Entry, Kind};
use crate::config::Config;
use crate::db::{Db, Tx};
use crate::email::EmailAddress;
use crate::team::{self, role_phrase};
use crate::{Error, Result};

#[derive(Subcommand)]
pub enum UserCommand {
    /// Add a host. The password comes from a prompt, or from standard input when that is no terminal.
    Add {
        #[arg(value_parser = email)]
        email: EmailAddress,
        /// Let them manage every event and form, the team and the organization
        #[arg(long)]
        admin: bool,
    },
    /// Print the members, one on each line
    List,
    /// Set a member's password, read as for `add`, and sign them out everywhere
    Password {
        #[arg(value_parser = email)]
        email: EmailAddress,
    },
    /// Make a member an admin or a host
    Role {
        #[arg(value_parser = email)]
        email: EmailAddress,
        role: Role,
    },
    /// Let a member who has lost their authenticator app sign in with their password alone
    AuthenticatorOff {
        #[arg(value_parser = email)]
        email: EmailAddress,
    },
    /// Remove a member, with their sign-ins and keys
    Remove {
        #[arg(value_parser = email)]
        email: EmailAddress,
        /// The member who gets their events and forms
        #[arg(long, value_parser = email, value_name = "EMAIL")]
        hand_to: EmailAddress,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Role {
    Admin,
    Host,
}

pub fn email(typed: &str) -> Result<EmailAddress, String> {
    EmailAddress::parse(typed).map_err(|cause| cause.to_string())
}

pub fn member(db: &mut Db, email: &EmailAddress) -> Result<User> {
    let unknown = || Error::invalid("email", format!("{email} has no account. Add one with `headcount user add`."));
    Ok(accounts::find_by_email(db, email)?.ok_or_else(unknown)?.0)
}

impl UserCommand {
    pub async fn run(self, config: Config) -> Result<()> {
        let by = Actor::COMMAND;
        match self {
            Self::List => list(config).await,
            Self::Add { email, admin } => {
                let password = read_password().await?;
                change(config, move |tx| {
                    accounts::add(tx, &email, &password, admin)?;
                    let words = format!("Added {email} as {}", role_phrase(admin));
                    audit::record(tx, &Entry::command(Kind::Changed, &words)).map(|()| words)
                })
                .await
            }
            Self::Password { email } => {
                let password = read_password().await?;
                change(config, move |tx| {
                    member(tx, &email).and_then(|user| team::set_password(tx, &by, &user, &password))?;
                    Ok(format!("{email} has the new password, and is signed out everywhere"))
                })
                .await
            }
            Self::Role { email, role } => {
                change(config, move |tx| {
                    member(tx, &email).and_then(|user| team::set_admin(tx, &by, user.id, role == Role::Admin))?;
                    Ok(format!("{email} is {}", role_phrase(role == Role::Admin)))
                })
                .await
            }
            Self::AuthenticatorOff { email } => {
                change(config, move |tx| {
                    member(tx, &email).and_then(|user| team::switch_off_authenticator(tx, &by, &user))?;
                    Ok(format!("{email} now signs in with their password alone"))
                })
                .await
            }
            Self::Remove { email, hand_to } => {
                change(config, move |tx| {
                    let (user, heir) = (member(tx, &email)?, member(tx, &hand_to)?);
                    team::remove(tx, &by, user.id, heir.id)?;
                    Ok(format!("Removed {email}. {hand_to} has their events and forms"))
                })
                .await
            }
        }
    }
}

/// `work` says what it has done.
async fn change(config: Config, work: impl FnOnce(&mut Tx) -> Result<String> + Send + 'static) -> Result<()> {
    let app = App::start(config).await?;
    eprintln!("{}.", app.store.write(work).await?);
    app.store.drain().await
}

async fn list(config: Config) -> Result<()> {
    let app = App::start(config).await?;
    for member in app.store.read(team::members).await? {
        let role = if member.user.admin { "admin" } else { "host" };
        println!("{}\t{role}{}", member.user.email, if member.has_authenticator { "\tauthenticator" } else { "" });
    }
    app.store.drain().await
}

async fn read_password() -> Result<PasswordHash> {
    if !stdin().is_terminal() {
        let line = stdin().lines().next().transpose()?;
        return passwords::hash(&line.unwrap_or_default()).await;
    }
    let password = rpassword::prompt_password("Password: ")?;
    if password != rpassword::prompt_password("The same again: ")? {
        return Err(Error::invalid("password", "The two passwords differ."));
    }
    passwords::hash(&password).await
}
