//! "I lost my link" and "Message the host". Neither page says anything of the form, which may be private.

use actix_web::HttpResponse;
use actix_web::web::Payload;

use super::Prompt;
use super::public::published;
use crate::config::Policy;
use crate::db::Tx;
use crate::email::EmailAddress;
use crate::error::Problems;
use crate::fields::Fields;
use crate::forms::Form;
use crate::gate::{Gate, Pass, Scope};
use crate::limiter::Charge;
use crate::outbox::{Job, Notice};
use crate::text::{self, NAME_LENGTH};
use crate::web::{Visit, body};
use crate::words::Message;
use crate::{Error, Result};

pub(super) const EMAIL: [&str; 4] = ["email", "email", "your-email", "email"];

impl Visit {
    /// Admits a stranger's request for mail to the address in the field `email`, and queues it with `write`.
    pub async fn request_mail(
        &self,
        purpose: &str,
        fields: &Fields,
        write: impl FnOnce(&mut Tx, EmailAddress) -> Result<()> + Send + 'static,
    ) -> Result<EmailAddress> {
        self.require_mail()?;
        let (limiter, email) = (
            &self.app.limiter,
            EmailAddress::parse(fields.one("email")).map_err(|cause| Error::invalid("email", cause))?,
        );
        let policy = if purpose == Policy::Subscribe.name() { Policy::Subscribe } else { Policy::MailTo };
        let pass =
            self.admit_mail(limiter.charge(policy, &[purpose.as_bytes(), email.as_str().as_bytes()]), fields).await?;
        self.app.store.write(move |tx| pass.spend(tx).and_then(|()| write(tx, email.clone())).map(|()| email)).await
    }

    async fn admit_mail(&self, own: Charge, fields: &Fields) -> Result<Pass> {
        let (limiter, address) = (&self.app.limiter, self.address());
        let by_address =
            (!limiter.edge.allows(address)).then(|| limiter.charge(Policy::MailRequest, &[&address.key()]));
        let yielding = Vec::from_iter(by_address);
        Gate { scope: Scope::Mail, address, firm: vec![own], yielding, demands_proof: false }
            .admit(&self.app, fields, None)
            .await
    }

    fn require_mail(&self) -> Result<()> {
        self.app.config.mail.as_ref().map(drop).ok_or_else(|| Error::conflict(say!("needs-mail")))
    }
}

fn saying(form: &Form, title: &'static str, note: Message) -> Prompt {
    Prompt { title, note, links: vec![("back-to-page", form.path())], ..Prompt::default() }
}

async fn offer(visit: &Visit, prompt: Prompt, form: &Form) -> Result<HttpResponse> {
    if visit.app.config.mail.is_some() { prompt } else { saying(form, prompt.title, say!("needs-mail")) }
        .show(visit)
        .await
}

fn lost_prompt(form: &Form) -> Prompt {
    Prompt { inputs: vec![EMAIL], button: "lost-send", ..saying(form, "lost-link", say!("lost-note")) }
}

pub async fn lost_page(visit: Visit) -> Result<HttpResponse> {
    let form = published(&visit).await?;
    offer(&visit, lost_prompt(&form), &form).await
}

pub async fn lost(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    let (form, fields) = (published(&visit).await?, body::fields(&visit, payload).await?);
    let job = Job { language: Some(visit.language_for(&form)), ..Job::new(Notice::LostLink, Some(form.id), None) };
    match visit.request_mail("lost", &fields, move |tx, email| Job { recipient: Some(email), ..job }.enqueue(tx)).await
    {
        Ok(_) => saying(&form, "code-title", say!("lost-done")).show(&visit).await,
        Err(error) => lost_prompt(&form).refuse(&visit, fields, error).await,
    }
}

fn contact_prompt(form: &Form) -> Prompt {
    let inputs = vec![["text", "name", "your-name", "name"], EMAIL, ["textarea", "message", "contact-message", "off"]];
    Prompt { inputs, button: "contact-send", ..saying(form, "contact-host", say!("contact-note")) }
}

pub async fn contact_page(visit: Visit) -> Result<HttpResponse> {
    let form = published(&visit).await?;
    offer(&visit, contact_prompt(&form), &form).await
}

pub async fn contact(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    let (form, fields) = (published(&visit).await?, body::fields(&visit, payload).await?);
    match pass_on(&visit, &form, &fields).await {
        Ok(()) => saying(&form, "outcome-received", say!("contact-done")).show(&visit).await,
        Err(error) => contact_prompt(&form).refuse(&visit, fields, error).await,
    }
}

async fn pass_on(visit: &Visit, form: &Form, fields: &Fields) -> Result<()> {
    visit.require_mail()?;
    let mut problems = Problems::default();
    let filled = |text: String, blank| if text.is_empty() { Err(blank) } else { Ok(text) };
    let name = problems.check(
        "name",
        text::line_within(fields.one("name"), NAME_LENGTH).and_then(|name| filled(name, say!("name-required"))),
    );
    let email = problems.check("email", EmailAddress::parse(fields.one("email")));
    let message = problems.check(
        "message",
        text::paragraphs_within(fields.one("message"), 5000).and_then(|text| filled(text, say!("message-required"))),
    );
    let (Some(name), Some(email), Some(message)) = (name, email, message) else { return Err(Error::Invalid(problems)) };
    let own = visit.app.limiter.charge(Policy::Contact, &[&form.id.0.to_le_bytes(), &visit.address().key()]);
    let pass = visit.admit_mail(own, fields).await?;
    let job = Job::new(Notice::Contact { name, email, message }, Some(form.id), None);
    visit.app.store.write(move |tx| pass.spend(tx).and_then(|()| job.enqueue(tx))).await
}
