//! The running parts that every entry point shares.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::accounts::organization::{self, Organization};
use crate::config::Config;
use crate::db::{self, Fresh, Store, Topic};
use crate::forms::{self, Form, FormId, FormKind, Tally};
use crate::limiter::Limiter;
use crate::tokens::Signer;
use crate::{Error, Result};

pub struct App {
    pub config: Arc<Config>,
    pub store: Store,
    pub limiter: Limiter,
    pub signer: Signer,
    /// As last measured.
    pub is_storage_full: AtomicBool,
    pub names: crate::checkin::Names,
    forms: Fresh<(FormKind, String), Arc<Form>>,
    organization: Fresh<(), Arc<Organization>>,
}

impl App {
    /// Migrates the database and starts both actors.
    pub async fn start(config: Config) -> Result<Self> {
        db::migrate(&config.database)?;
        let config = Arc::new(config);
        let store = Store::start(config.clone());
        let signer = store.write(organization::signer).await?;
        let limiter = Limiter::start(config.clone(), signer.clone());
        Ok(Self {
            config,
            store,
            limiter,
            signer,
            is_storage_full: false.into(),
            names: Default::default(),
            forms: Fresh::new(500),
            organization: Fresh::new(1),
        })
    }

    /// A form that guests may see.
    pub async fn published_form(&self, kind: FormKind, slug: &str) -> Result<Arc<Form>> {
        let load = async |known: Option<Arc<Form>>| {
            let slug = slug.to_string();
            let read = move |db: &mut db::Db| {
                let id = forms::find_by_slug(db, kind, &slug)?;
                let Some(known) = known.filter(|known| known.id == id) else {
                    return forms::find(db, id).map(Arc::new);
                };
                let tally = Tally::of(db, id)?;
                forms::refresh(db, known, &tally)
            };
            self.store.read(read).await
        };
        let form = self.forms.get(&self.store, &(kind, slug.to_string()), &[Topic::SETTINGS], load).await?;
        if form.settings.published { Ok(form) } else { Err(Error::NotFound) }
    }

    pub async fn form(&self, id: FormId) -> Result<Form> {
        self.store.read(move |db| forms::find(db, id)).await
    }

    pub async fn organization(&self) -> Result<Arc<Organization>> {
        let load = async |_| Ok(self.store.read(organization::find).await?.into());
        self.organization.get(&self.store, &(), &[Topic::SETTINGS], load).await
    }
}
