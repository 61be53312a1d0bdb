//! The one path of a submission: sanitize and validate, then the limiter actor, then the persistence actor.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use crate::app::App;
use crate::config::Policy;
use crate::error::Quota;
use crate::fields::Fields;
use crate::forms::Form;
use crate::gate::{self, Gate, Pass, Scope};
use crate::limiter::address::ClientAddress;
use crate::moment::Moment;
use crate::questions::{Attachment, Question, Rules};
use crate::responses::{self, Receipt, Response, Sender, Submission, spam};
use crate::series::joint;
use crate::{Error, Result, invitations, uploads};

/// Who is replying to what.
#[derive(Clone)]
pub struct Intake {
    pub form: Arc<Form>,
    pub address: ClientAddress,
    pub sender: Sender,
    /// The response being changed.
    pub earlier: Option<Response>,
}

pub struct Accepted {
    pub receipt: Receipt,
    /// A host's reply is counted against nothing.
    pub quota: Option<Quota>,
}

impl Intake {
    /// A stranger's new reply.
    pub fn new(form: Arc<Form>, address: ClientAddress) -> Self {
        Self { form, address, sender: Sender::default(), earlier: None }
    }

    /// For someone known by an invitation, a proved address or their private link: finds the rest of the three.
    pub async fn recognize(mut self, app: &App) -> Result<Self> {
        app.store.read(move |db| self.recognize_in(db).map(|()| self)).await
    }

    pub fn recognize_in(&mut self, db: &mut crate::db::Db) -> Result<()> {
        let (form, sender) = (self.form.id, &mut self.sender);
        if sender.invitation.is_none() {
            sender.invitation = match (self.earlier.as_ref().and_then(|earlier| earlier.invitation), &sender.verified) {
                (Some(id), _) => Some(invitations::find(db, form, id)?),
                (_, Some(email)) => invitations::find_by_email(db, form, email)?,
                _ => None,
            };
        }
        if self.earlier.is_none() {
            self.earlier = responses::find_own(db, form, sender.invitation.as_ref(), sender.verified.as_ref())?;
        }
        Ok(())
    }

    /// Whether they may make or change a reply. A private link always may.
    pub fn check_access(&self) -> Result<()> {
        if self.earlier.is_some() || !self.sender.is_guest() { Ok(()) } else { self.sender.check_access(&self.form) }
    }

    pub fn rules(&self) -> Rules {
        self.sender.rules(&self.form, self.earlier.as_ref())
    }

    /// The fields that the form starts from: the earlier reply, or else the invitation.
    pub fn earlier_fields(&self) -> Fields {
        let fill = |earlier: &Response| {
            let mut fields = earlier.reply.to_fields(earlier.attending(), &self.form.definition, &self.rules());
            fields.set("_shown", if earlier.shown { "yes" } else { "" });
            fields
        };
        let members = self.sender.invitation.iter().flat_map(|invitation| &invitation.invitee.members);
        let invited = || {
            members
                .clone()
                .take(1)
                .map(|name| ("name", name.clone()))
                .chain((0..members.clone().count()).map(|row| ("_members", row.to_string())))
                .collect()
        };
        self.earlier.as_ref().map_or_else(invited, fill)
    }

    /// An invalid try spends none of the guest's allowance.
    pub async fn submit(&self, app: &App, fields: Arc<Fields>) -> Result<Accepted> {
        match self.store(app, fields.clone()).await {
            // A flood must cost no query. A spent challenge, though, may be the second half of a double click.
            Err(refusal @ (Error::Limited(_) | Error::Challenged(..))) if !fields.has("_challenge") => Err(refusal),
            Err(refusal @ (Error::Unavailable | Error::Database(_))) => Err(refusal),
            Err(refusal) => {
                Ok(Accepted { receipt: self.stored_before(app, &fields).await.ok_or(refusal)?, quota: None })
            }
            accepted => accepted,
        }
    }

    async fn store(&self, app: &App, fields: Arc<Fields>) -> Result<Accepted> {
        let is_new_guest = self.sender.is_guest() && self.earlier.is_none();
        if is_new_guest {
            self.check_room(app)?;
        }
        let submission =
            Submission::read(self.form.clone(), fields.clone(), self.sender.clone(), self.earlier.as_ref())?;
        let pass = if self.sender.is_guest() { self.admit(app, &submission, &fields).await? } else { Pass::default() };
        let is_stranger = is_new_guest && self.sender.invitation.is_none() && self.sender.verified.is_none();
        let is_spam = is_stranger && !fields.one(spam::HONEYPOT).trim().is_empty();
        let (earlier, quota) = (self.earlier.as_ref().map(|earlier| earlier.id), pass.quota);
        let joint_with = (is_new_guest && !joint::ticked(&fields).is_empty()).then(|| self.form.clone());
        let write = app.store.write(move |tx| {
            pass.spend(tx)?;
            match (earlier, joint_with) {
                (Some(id), _) => responses::amend(tx, id, submission),
                _ if is_spam => spam::hold(tx, submission, &fields),
                (_, Some(form)) => joint::submit(tx, &form, submission, &joint::ticked(&fields)),
                _ => responses::submit(tx, submission),
            }
        });
        Ok(Accepted { receipt: write.await?, quota })
    }

    fn check_room(&self, app: &App) -> Result<()> {
        self.form.openness(Moment::now()).check()?;
        check_storage(app)
    }

    /// What a reply lacks can be given after the deadline.
    fn is_asked_again(&self, field: &str) -> bool {
        let asks = |earlier| responses::Asking::of(&self.form, earlier, &self.sender).asks(field);
        responses::missing::can_ask(&self.form, Moment::now()) && self.earlier.as_ref().is_some_and(asks)
    }

    /// A retry of a reply that got in is still a success, though the form has closed or changed since.
    async fn stored_before(&self, app: &App, fields: &Fields) -> Option<Receipt> {
        let (form, identity) =
            (self.form.id, Submission::identity_of(fields).ok()?.filter(|_| self.earlier.is_none())?);
        app.store.read(move |db| responses::earlier_receipt(db, form, Some(&identity))).await.ok()?
    }

    async fn admit(&self, app: &App, submission: &Submission, fields: &Fields) -> Result<Pass> {
        let (form, is_allowed) = (self.form.id.0.to_le_bytes(), app.limiter.edge.allows(self.address));
        let charge = |by: &[u8], key: &[u8]| vec![app.limiter.charge(Policy::Submit, &[&form, by, key])];
        let yielding = match (&self.earlier, &self.sender.invitation, &self.sender.verified) {
            (Some(earlier), ..) => charge(b"link", &earlier.id.0.to_le_bytes()),
            (_, Some(invitation), _) => charge(b"invitation", &invitation.id.0.to_le_bytes()),
            (_, _, Some(email)) => charge(b"email", email.as_str().as_bytes()),
            _ if is_allowed => Vec::new(),
            _ => vec![app.limiter.charge(Policy::Submit, &[&gate::allowance_of(&self.form), &self.address.key()])],
        };
        let demands_proof = self.form.settings.challenge && self.earlier.is_none() && !is_allowed;
        let gate =
            Gate { scope: Scope::Reply(&self.form), address: self.address, firm: Vec::new(), yielding, demands_proof };
        let Some(identity) = &submission.identity else { return gate.admit(app, fields, None).await };
        // Two edits sent in turn would each change the reply, so one that changes it repeats only its own revision.
        let revision = self
            .earlier
            .as_ref()
            .map_or(-1, |earlier| earlier.revision - i64::from(earlier.was_last_changed_by(identity)));
        let parts = [&form, identity.submission.as_bytes(), &identity.digest.to_le_bytes(), &revision.to_le_bytes()];
        gate.admit(app, fields, Some(&parts)).await
    }

    /// Stores a file for `field` until the form is submitted. The same file on the same form gets the same token,
    /// so that a double click is one submission.
    pub async fn hold_file(
        &self,
        app: &App,
        question: &Question,
        field: &str,
        submission: &str,
        name: &str,
        content: Vec<u8>,
    ) -> Result<Attachment> {
        let salt = if submission.len() < 22 { crate::tokens::random() } else { submission.to_string() };
        let token =
            app.signer.signature("file", &[&self.form.id.0.to_le_bytes(), salt.as_bytes(), field.as_bytes(), &content]);
        if self.sender.is_guest() {
            self.check_access().and(if self.is_asked_again(field) {
                check_storage(app)
            } else {
                self.check_room(app)
            })?;
        }
        if self.sender.is_guest() && !app.limiter.edge.allows(self.address) {
            let mut charge = app.limiter.charge(Policy::Upload, &[&self.address.key()]);
            // Each file also costs a row, so tiny ones are not free.
            charge.cost = (content.len() as u64).max(charge.rule.max / 5000);
            app.limiter.check(vec![charge], None).await?;
        }
        let attachment =
            uploads::identify(question, token, name, &content).map_err(|cause| Error::invalid(field, cause))?;
        let (form, field) = (self.form.clone(), field.to_string());
        app.store.write(move |tx| uploads::hold(tx, &form, &field, &attachment, &content).map(|()| attachment)).await
    }

    /// Looks up the stored files that `fields` name, so that reading them needs no I/O.
    pub async fn find_files(&mut self, app: &App, fields: &Fields) -> Result<()> {
        if self.form.definition.takes_files() {
            let is_file = |name: &str| self.file_question(name).is_some();
            let named = fields.pairs().filter(|(name, token)| token.len() == 22 && is_file(name));
            let (form, tokens): (_, Vec<_>) =
                (self.form.id, named.map(|(_, token)| crate::text::line(token)).take(1000).collect());
            self.sender.files = app.store.read(move |db| uploads::attachments(db, form, &tokens)).await?;
        }
        Ok(())
    }

    pub fn file_question(&self, field: &str) -> Option<&Question> {
        let question = self.form.definition.question(field.split('.').next()?)?;
        (question.kind == crate::questions::Kind::File).then_some(question)
    }
}

fn check_storage(app: &App) -> Result<()> {
    if app.is_storage_full.load(Relaxed) { Err(Error::conflict(say!("storage-full"))) } else { Ok(()) }
}
