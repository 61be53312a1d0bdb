//! How much of each budget is used. They bound the harm of what gets past every rate limit.

use diesel::prelude::*;

use super::alerts::Trouble;
use crate::config::Config;
use crate::db::Db;
use crate::db::schema::tallies;
use crate::forms::{self, FormId};
use crate::moment::Moment;
use crate::outbox::budget;
use crate::{Result, text, uploads};

named!(Budget { Mail = "mail_per_day", Storage = "storage", Uploads = "upload_storage", Responses = "responses_per_form" });

pub struct Usage {
    pub budget: Budget,
    /// The form, for a budget that each one has.
    form: Option<(FormId, String)>,
    pub used: u64,
    pub cap: u64,
}

/// Each budget, with the fullest form and any other that is nearly full.
pub fn measure(db: &mut Db, config: &Config, now: Moment) -> Result<Vec<Usage>> {
    let (guards, usage) = (&config.guards, |budget, used, cap| Usage { budget, form: None, used, cap });
    let mut all = vec![
        usage(Budget::Mail, budget::used(db, now)?, guards.mail_per_day),
        usage(Budget::Storage, db.stored_bytes()?, guards.storage),
        usage(Budget::Uploads, uploads::submitted_bytes(db)?, config.upload_storage),
    ];
    let fullest = tallies::table.select((tallies::form_id, tallies::responses)).order(tallies::responses.desc());
    let fullest: Vec<(FormId, i64)> = sql!(db, |c| fullest.limit(20).load(c))?;
    for (rank, (form, responses)) in fullest.into_iter().enumerate() {
        let usage = usage(Budget::Responses, responses as u64, guards.responses_per_form);
        if rank == 0 || usage.is_high() {
            all.push(Usage { form: Some((form, forms::find(db, form)?.settings.title)), ..usage });
        }
    }
    Ok(all)
}

impl Usage {
    pub fn is_high(&self) -> bool {
        self.used * 5 >= self.cap * 4
    }

    pub fn is_spent(&self) -> bool {
        let unusable = match self.budget {
            // A file that does not fit is refused, so the last bytes are never used.
            Budget::Uploads => (uploads::MAX_SIZE as u64).min(self.cap / 20),
            Budget::Mail => budget::reserve(self.cap),
            Budget::Storage | Budget::Responses => 0,
        };
        self.used + unusable >= self.cap
    }

    pub fn label(&self) -> String {
        match (self.budget, &self.form) {
            (_, Some((_, title))) => format!("Replies to “{title}”"),
            (Budget::Mail, _) => "Mail in 24 hours".into(),
            (Budget::Uploads, _) => "Guests’ files".into(),
            _ => "Stored data".into(),
        }
    }

    /// `412 of 5,000`
    pub fn figures(&self) -> String {
        let show = if matches!(self.budget, Budget::Storage | Budget::Uploads) { text::size } else { text::grouped };
        format!("{} of {}", show(self.used), show(self.cap))
    }

    pub fn trouble(&self) -> Option<Trouble> {
        let (severe, setting) = (self.is_spent(), self.budget);
        let (consequence, remedy) = match self.budget {
            Budget::Mail => ("further mail waits until there is room; none is dropped", ""),
            Budget::Storage => ("guests’ new replies and files are refused", "Delete old events or spam, or "),
            Budget::Uploads => ("guests’ files are refused", "Delete replies with files, or "),
            Budget::Responses => ("guests’ new replies to it are refused", "Delete spam, or "),
        };
        let raise = if remedy.is_empty() { "To send more, raise" } else { "raise" };
        let (state, when) = if severe { ("is used up", "Now") } else { ("is 80% used", "At the cap,") };
        self.is_high().then(|| Trouble {
            subject: format!("{setting} {}", self.form.as_ref().map_or(0, |(form, _)| form.0)),
            severe,
            title: format!("{}: the budget {state}.", self.label()),
            advice: format!(
                "It stood at {}. {when} {consequence}. {remedy}{raise} the setting {setting}.",
                self.figures()
            ),
        })
    }
}
