//! Ways in: proving an email address, and typing the code from a printed card.

use actix_web::HttpResponse;
use actix_web::web::Payload;

use super::Prompt;
use super::public::published;
use crate::config::Policy;
use crate::email::EmailAddress;
use crate::forms::{self, Access, Form};
use crate::gate::{Gate, Scope};
use crate::moment::{DAY, Moment};
use crate::web::{Visit, body};
use crate::{Error, Result, invitations, verification};

pub const VERIFIED: &str = "headcount_verified";

pub fn verified_email(visit: &Visit) -> Option<EmailAddress> {
    let text = visit.app.signer.unseal("verified", &visit.cookie(VERIFIED)?)?;
    let (expires, email) = text.split_once(' ')?;
    (Moment::now() < Moment(expires.parse().ok()?)).then(|| EmailAddress::stored(email.into()))
}

fn let_in(visit: &Visit, form: &Form, email: &str) -> Result<HttpResponse> {
    let (mut response, lifetime) = (visit.redirect(&form.path()), DAY * 365);
    let proof = visit.app.signer.seal("verified", &format!("{} {email}", Moment::now() + lifetime));
    visit.set_cookie(&mut response, VERIFIED, &proof, "/", lifetime)?;
    Ok(response)
}

fn address_prompt(form: &Form) -> Prompt {
    let (inputs, links) = (vec![["email", "email", "your-email", "email"]], vec![("back-to-page", form.path())]);
    Prompt {
        title: "mail-code-heading",
        note: say!("verify-note"),
        inputs,
        button: "send-code",
        links,
        ..Prompt::default()
    }
}

fn code_prompt(form: &Form, email: &EmailAddress) -> Prompt {
    Prompt {
        title: "code-title",
        note: say!("code-note", email = email.as_str()),
        inputs: vec![["number", "code", "code-label", "one-time-code"]],
        hidden: vec![("email", email.to_string())],
        button: "confirm-address",
        links: vec![("send-code-again", format!("{}/verify", form.path()))],
        ..Prompt::default()
    }
}

async fn verifying_form(visit: &Visit) -> Result<std::sync::Arc<Form>> {
    Some(published(visit).await?).filter(|form| form.settings.access == Access::Verified).ok_or(Error::NotFound)
}

pub async fn code_page(visit: Visit) -> Result<HttpResponse> {
    let form = verifying_form(&visit).await?;
    address_prompt(&form).show(&visit).await
}

/// With an address alone it mails a code, and with both it checks the code.
pub async fn verify(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    visit.refuse_cross_site()?;
    let (form, fields) = (verifying_form(&visit).await?, body::fields(&visit, payload).await?);
    let (id, language, typed) = (form.id, visit.language_for(&form), fields.one("code").to_string());
    let Some(email) = EmailAddress::parse(fields.one("email")).ok().filter(|_| !fields.all("code").is_empty()) else {
        let requested =
            visit.request_mail("code", &fields, move |tx, email| verification::request(tx, id, email, language));
        return match requested.await {
            Ok(email) => code_prompt(&form, &email).show(&visit).await,
            Err(Error::Limited(quota)) if quota.policy == Policy::MailTo && !visit.wants_json() => {
                let email = EmailAddress::parse(fields.one("email")).map_err(|cause| Error::invalid("email", cause))?;
                let prompt =
                    Prompt { note: say!("code-sent-already", email = email.as_str()), ..code_prompt(&form, &email) };
                visit.app.store.write(move |tx| verification::renew_newest(tx, id, &email)).await?;
                Ok(Error::Limited(quota).mark(prompt.show(&visit).await?))
            }
            Err(error) => address_prompt(&form).refuse(&visit, fields, error).await,
        };
    };
    let tried = email.clone();
    match visit.app.store.write(move |tx| verification::try_code(tx, id, &tried, &typed)).await {
        Ok(true) => let_in(&visit, &form, email.as_str()),
        outcome => {
            code_prompt(&form, &email)
                .refuse(&visit, fields, outcome.err().unwrap_or_else(|| Error::invalid("code", say!("code-wrong"))))
                .await
        }
    }
}

/// A mail scanner follows links, so only the button spends one.
pub async fn link_page(visit: Visit) -> Result<HttpResponse> {
    let link = visit.parameter("link").to_string();
    let verification = visit.app.store.read(move |db| verification::find_by_link(db, &link, Moment::now())).await?;
    visit.fix_language(visit.app.form(verification.form).await?.settings.language);
    let note = say!("confirm-note", email = verification.email);
    Prompt { title: "mail-code-heading", note, button: "confirm-address", ..Prompt::default() }.show(&visit).await
}

pub async fn use_link(visit: Visit) -> Result<HttpResponse> {
    visit.refuse_cross_site()?;
    let link = visit.parameter("link").to_string();
    let spent = visit.app.store.write(move |tx| {
        let now = tx.now;
        let verification = verification::find_by_link(tx, &link, now)?;
        verification::spend(tx, &verification)?;
        Ok((forms::find(tx, verification.form)?, verification.email))
    });
    let (form, email) = spent.await?;
    let_in(&visit, &form, &email)
}

fn card_prompt() -> Prompt {
    let (note, inputs) = (say!("card-note"), vec![["text", "code", "card-label", "off"]]);
    Prompt { title: "card-title", note, inputs, button: "open-invitation", action: "/code".into(), ..Prompt::default() }
}

/// What a stranger sees of a form that is by invitation: nothing of the form.
pub(super) fn gate(visit: &Visit, form: &Form) -> Prompt {
    let links = visit.app.config.mail.iter().map(|_| ("lost-link", format!("{}/lost", form.path()))).collect();
    Prompt { title: "gate-title", links, ..card_prompt() }
}

pub async fn card_page(visit: Visit) -> Result<HttpResponse> {
    card_prompt().show(&visit).await
}

pub async fn open_card(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&visit, payload).await?;
    let find = async {
        let (app, address) = (&visit.app, visit.address());
        let yielding = vec![app.limiter.charge(Policy::Code, &[&address.key()])];
        let gate = Gate { scope: Scope::Card, address, firm: Vec::new(), yielding, demands_proof: false };
        gate.admit(app, &fields, None).await?.spend_now(app).await?;
        let code = fields.one("code").to_string();
        visit
            .app
            .store
            .read(move |db| invitations::find_by_code(db, &code))
            .await?
            .ok_or_else(|| Error::invalid("code", say!("card-code-wrong")))
    };
    match find.await {
        Ok(invitation) => Ok(visit.redirect(&invitation.path())),
        Err(error) => card_prompt().refuse(&visit, fields, error).await,
    }
}
