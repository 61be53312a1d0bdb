//! What other hosts have shared with a user.

use std::collections::HashMap;
use std::sync::Arc;

use diesel::prelude::*;

use super::User;
use crate::Result;
use crate::db::schema::shares;
use crate::db::{self, Db};

named!(Role { Viewer = "viewer", CoHost = "co_host" });

/// Roles by form id.
pub type Shares = Arc<HashMap<i64, Role>>;

impl Role {
    pub fn title(self) -> &'static str {
        match self {
            Self::Viewer => "Viewer",
            Self::CoHost => "Co-host",
        }
    }
}

impl User {
    /// Until this is called, a user has the rights to their own forms alone.
    pub fn with_shares(self, db: &mut Db) -> Result<Self> {
        if self.admin {
            return Ok(self);
        }
        let theirs = shares::table.filter(shares::user_id.eq(self.id)).select((shares::form_id, shares::role));
        let rows: Vec<(i64, String)> = sql!(db, |c| theirs.load(c))?;
        let roles = rows.into_iter().map(|(form, role)| Ok((form, db::known(Role::named(&role))?)));
        Ok(Self { shares: Arc::new(roles.collect::<Result<_>>()?), ..self })
    }
}
