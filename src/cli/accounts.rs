//! `key create`. It works while the server runs.

use clap::Subcommand;

use super::users::{email, member};
use crate::Result;
use crate::accounts::sign_ins;
use crate::app::App;
use crate::audit::{self, Entry, Kind};
use crate::config::Config;
use crate::email::EmailAddress;

#[derive(Subcommand)]
pub enum KeyCommand {
    /// Print a new API key that acts as this user
    Create {
        #[arg(value_parser = email)]
        email: EmailAddress,
    },
}

impl KeyCommand {
    pub async fn run(self, config: Config) -> Result<()> {
        let Self::Create { email } = self;
        let app = App::start(config).await?;
        let signer = app.signer.clone();
        let key = app.store.write(move |tx| {
            let user = member(tx, &email)?;
            audit::record(tx, &Entry::command(Kind::Changed, format!("Made an API key for {email}")))?;
            sign_ins::create_key(tx, &signer, user.id)
        });
        println!("{}", key.await?);
        app.store.drain().await
    }
}
