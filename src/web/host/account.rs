//! Setting up, signing in and signing out.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Payload;
use askama::Template;

use super::{Host, SIGN_IN_COOKIE};
use crate::accounts::{self, UserId, devices, organization, passwords, sign_ins};
use crate::config::Policy;
use crate::email::EmailAddress;
use crate::error::Problems;
use crate::fields::Fields;
use crate::gate::{Gate, Scope};
use crate::moment::DAY;
use crate::web::views::{Controls, Site};
use crate::web::{Visit, body};
use crate::{Error, Result, tokens};

/// Marks a browser in which this account has signed in. It grants nothing but an allowance of attempts.
const DEVICE_COOKIE: &str = "headcount_device";

#[derive(Template)]
#[template(path = "host/set_up.html")]
struct SetUpPage {
    site: Site,
    controls: Controls,
}

#[derive(Template)]
#[template(path = "host/sign_in.html")]
struct SignInPage {
    site: Site,
    controls: Controls,
    is_set_up: bool,
}

async fn check_set_up_link(visit: &Visit) -> Result<()> {
    let is_right = tokens::same(visit.parameter("token"), &organization::set_up_token(&visit.app.signer));
    if is_right && !visit.app.store.read(accounts::any_exist).await? { Ok(()) } else { Err(Error::NotFound) }
}

pub async fn set_up_page(visit: Visit) -> Result<HttpResponse> {
    check_set_up_link(&visit).await?;
    visit.page(&SetUpPage { site: visit.site().await?, controls: Controls::default() })
}

pub async fn set_up(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    visit.refuse_cross_site()?;
    check_set_up_link(&visit).await?;
    let fields = body::fields(&visit, payload).await?;
    match create_admin(&visit, &fields).await {
        Ok(user) => enter(&visit, user, "/host").await,
        Err(error) => {
            error.with_page(&SetUpPage { site: visit.site().await?, controls: Controls::refused(fields, &error) })
        }
    }
}

async fn create_admin(visit: &Visit, fields: &Fields) -> Result<UserId> {
    let mut problems = Problems::default();
    let name = problems.check("organization", organization::check_name(fields.one("organization")));
    let email = problems.check("email", EmailAddress::parse(fields.one("email")));
    let password = problems.check("password", passwords::check(fields.one("password")));
    let (Some(name), Some(email), Some(())) = (name, email, password) else { return Err(Error::Invalid(problems)) };
    let password = passwords::hash(fields.one("password")).await?;
    Ok(visit.app.store.write(move |tx| organization::set_up(tx, &name, &email, &password)).await?.id)
}

pub async fn sign_in_page(visit: Visit) -> Result<HttpResponse> {
    let is_set_up = visit.app.store.read(accounts::any_exist).await?;
    visit.page(&SignInPage { site: visit.site().await?, controls: Controls::of(visit.query()), is_set_up })
}

pub async fn sign_in(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    visit.refuse_cross_site()?;
    let fields = body::fields(&visit, payload).await?;
    match identify(&visit, &fields).await {
        Ok(user) => super::code::enter_or_ask(&visit, user, next_path(&fields)).await,
        Err(error) if visit.wants_json() => Err(error),
        Err(error) => error.with_page(&SignInPage {
            site: visit.site().await?,
            controls: Controls::refused(fields, &error),
            is_set_up: true,
        }),
    }
}

/// Only a path of ours, so that a link cannot send a host elsewhere after they sign in.
pub fn next_path(fields: &Fields) -> &str {
    let is_ours = |path: &&str| path.starts_with("/host") && path.bytes().all(|byte| byte.is_ascii_graphic());
    Some(fields.one("next")).filter(is_ours).unwrap_or("/host")
}

async fn identify(visit: &Visit, fields: &Fields) -> Result<UserId> {
    let email = EmailAddress::parse(fields.one("email")).map_err(|cause| Error::invalid("email", cause))?;
    admit(visit, email.as_str(), fields).await?;
    let (user, hash) = visit.app.store.read(move |db| accounts::find_by_email(db, &email)).await?.unzip();
    let is_right = passwords::verify(fields.one("password"), hash).await?;
    user.filter(|_| is_right)
        .map(|user| user.id)
        .ok_or_else(|| Error::invalid("password", "That email address and password do not match."))
}

/// Strangers share an allowance for each account, and past it pay for each guess with a challenge. A device that has
/// signed in before has an allowance of its own, so nothing that they do reaches it.
async fn admit(visit: &Visit, account: &str, fields: &Fields) -> Result<()> {
    let (app, address, name) = (&visit.app, visit.address(), account.as_bytes());
    let device = visit.cookie(DEVICE_COOKIE).and_then(|cookie| app.signer.unseal(&device_purpose(account), &cookie));
    if let Some(device) = device {
        return app.limiter.hit(Policy::SignIn, &[name, device.as_bytes()]).await.map(drop);
    }
    let firm = vec![app.limiter.charge(Policy::SignIn, &[name, &address.key()])];
    let yielding = [name, &address.key()].map(|key| app.limiter.charge(Policy::SignInUnknown, &[key])).into();
    let gate = Gate { scope: Scope::SignIn(account), address, firm, yielding, demands_proof: false };
    gate.admit(app, fields, None).await?.spend_now(app).await
}

fn device_purpose(account: &str) -> String {
    format!("device of {account}")
}

pub async fn enter(visit: &Visit, user: UserId, path: &str) -> Result<HttpResponse> {
    let signer = visit.app.signer.clone();
    let (name, address) = (devices::name(visit.header(header::USER_AGENT)), visit.address().0.to_string());
    let start = visit.app.store.write(move |tx| {
        let email = accounts::email_of(tx, user)?;
        Ok((sign_ins::start(tx, &signer, user, &name, &address)?, email))
    });
    let ((token, email), mut response) = (start.await?, visit.redirect(path));
    visit.set_cookie(&mut response, SIGN_IN_COOKIE, &token, "/", sign_ins::LIFETIME)?;
    let device = visit.app.signer.seal(&device_purpose(email.as_str()), &tokens::random());
    visit.set_cookie(&mut response, DEVICE_COOKIE, &device, "/sign-in", DAY * 365)?;
    Ok(response)
}

pub async fn sign_out(host: Host) -> Result<HttpResponse> {
    let token = host.cookie(SIGN_IN_COOKIE).unwrap_or_default();
    host.app.store.write(move |tx| sign_ins::end(tx, &token)).await?;
    let mut response = host.redirect("/sign-in");
    host.set_cookie(&mut response, SIGN_IN_COOKIE, "", "/", Duration::ZERO)?;
    Ok(response)
}
