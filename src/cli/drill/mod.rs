//! `headcount drill`: bounded traffic to this installation's own `base_url`, compared with what its settings promise.

mod caller;
mod finding;
mod tiers;

use crate::app::App;
use crate::config::{Config, Database};
use crate::forms::{self, Form, FormKind};
use crate::publishing::{self, Change};
use crate::{Error, Result, accounts, server};
use caller::Caller;
use finding::Finding;
use tiers::Tiers;

#[derive(clap::Args)]
pub struct Drill {
    /// How many instances answer at base_url; each has an edge and a floor of its own
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=16))]
    instances: u64,
}

impl Drill {
    pub async fn run(self, config: Config) -> Result<()> {
        if let Database::Sqlite { data_dir } = &config.database
            && !data_dir.is_dir()
        {
            return Err(Error::internal(format!(
                "data_dir: {} does not exist; use the server's settings",
                data_dir.display()
            )));
        }
        let stop = server::stop_signal()?;
        let app = App::start(config).await?;
        let caller = Caller::new(&app)?;
        caller.check_reach().await?;
        let [burst, paced] = app.store.write(|tx| Ok([throwaway_form(tx)?, throwaway_form(tx)?])).await?;
        println!("Drilling {}\n\n{}", app.config.base_url.join(""), Finding::HEADING);
        let tiers = Tiers { app: &app, caller, instances: self.instances, differences: 0 };
        let outcome = tokio::select! {
            outcome = tiers.run(&burst, &paced) => outcome,
            () = stop => Err(Error::internal("the drill was stopped")),
        };
        app.store.write(move |tx| [burst.id, paced.id].into_iter().try_for_each(|id| forms::delete(tx, id))).await?;
        app.store.drain().await?;
        match outcome? {
            0 => println!("\nEvery limit that was reached held."),
            count => {
                return Err(Error::internal(format!(
                    "{count} of the checks differ. Is the server running with these settings, is this machine's \
                     address in an allowed range, and is --instances right?"
                )));
            }
        }
        Ok(())
    }
}

/// Unlisted, at a link that nobody can guess, and with no mail or webhook to tell of it.
fn throwaway_form(tx: &mut crate::db::Tx) -> Result<Form> {
    let admin = accounts::admins(tx)?.into_iter().next();
    let admin = admin.map(|email| accounts::find_by_email(tx, &email)).transpose()?.flatten();
    let (admin, _) = admin.ok_or_else(|| Error::internal("the drill needs an admin; finish the set-up first"))?;
    let slug = format!("drill-{}", crate::tokens::readable(26));
    let definition = serde_json::json!({"title": "Drill", "slug": slug, "published": true, "notify": "none"});
    let form =
        publishing::create(tx, &admin, FormKind::Standalone, Change::from_json(definition.to_string().as_bytes())?)?;
    crate::webhooks::queue::mute(tx, form.id).map(|()| form)
}
