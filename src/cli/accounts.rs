//! `user add` and `key create`. Both work while the server runs.

use std::io::{IsTerminal, stdin};

use clap::Subcommand;

use crate::accounts::{self, passwords, sign_ins};
use crate::app::App;
use crate::config::Config;
use crate::email::EmailAddress;
use crate::{Error, Result};

#[derive(Subcommand)]
pub enum UserCommand {
    /// Add a host. The password comes from a prompt, or from standard input when that is no terminal.
    Add {
        #[arg(value_parser = email)]
        email: EmailAddress,
        /// Let them manage every event and form, and the organization
        #[arg(long)]
        admin: bool,
    },
}

#[derive(Subcommand)]
pub enum KeyCommand {
    /// Print a new API key that acts as this user
    Create {
        #[arg(value_parser = email)]
        email: EmailAddress,
    },
}

fn email(typed: &str) -> Result<EmailAddress, String> {
    EmailAddress::parse(typed).map_err(|cause| cause.to_string())
}

impl UserCommand {
    pub async fn run(self, config: Config) -> Result<()> {
        let Self::Add { email, admin } = self;
        let password = passwords::hash(&read_password()?).await?;
        let app = App::start(config).await?;
        let user = app.store.write(move |tx| accounts::add(tx, &email, &password, admin)).await?;
        eprintln!("Added {} as {}.", user.email, if admin { "an admin" } else { "a host" });
        app.store.drain().await
    }
}

impl KeyCommand {
    pub async fn run(self, config: Config) -> Result<()> {
        let Self::Create { email } = self;
        let app = App::start(config).await?;
        let signer = app.signer.clone();
        let key = app.store.write(move |tx| {
            let unknown =
                || Error::invalid("email", format!("{email} has no account. Add one with `headcount user add`."));
            let (user, _) = accounts::find_by_email(tx, &email)?.ok_or_else(unknown)?;
            sign_ins::create_key(tx, &signer, user.id)
        });
        println!("{}", key.await?);
        app.store.drain().await
    }
}

fn read_password() -> Result<String> {
    if !stdin().is_terminal() {
        return Ok(stdin().lines().next().transpose()?.unwrap_or_default());
    }
    let password = rpassword::prompt_password("Password: ")?;
    if password != rpassword::prompt_password("The same again: ")? {
        return Err(Error::invalid("password", "The two passwords differ."));
    }
    Ok(password)
}
