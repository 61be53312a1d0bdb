//! Asking to hear of future events, confirming that, and leaving. Only a pressed button changes anything.

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Payload;

use super::Prompt;
use super::help::EMAIL;
use crate::followers::{self, links::Reader};
use crate::moment::Moment;
use crate::web::{Route, Visit, body};
use crate::words::Message;
use crate::{Error, Result};

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/follow", ask_page),
        Route::new(Method::POST, "/follow", ask),
        Route::new(Method::GET, "/follow/{link}", confirm_page),
        Route::new(Method::POST, "/follow/{link}", confirm),
        Route::new(Method::GET, "/unfollow/{link}", leave_page),
        Route::new(Method::POST, "/unfollow/{link}", leave),
    ]
}

fn saying(title: &'static str, note: Message) -> Prompt {
    Prompt { title, note, links: vec![("home-link", "/".into())], ..Prompt::default() }
}

fn asking(note: Message) -> Prompt {
    Prompt { inputs: vec![EMAIL], button: "follow-send", action: "/follow".into(), ..saying("follow-title", note) }
}

async fn ask_page(visit: Visit) -> Result<HttpResponse> {
    visit.app.config.mail.as_ref().ok_or(Error::NotFound)?;
    asking(say!("follow-note")).show(&visit).await
}

async fn ask(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    visit.app.config.mail.as_ref().ok_or(Error::NotFound)?;
    let (fields, language) = (body::fields(&visit, payload).await?, visit.language());
    match visit.request_mail("subscribe", &fields, move |tx, email| followers::request(tx, email, language)).await {
        Ok(email) => saying("code-title", say!("follow-sent", email = email.as_str())).show(&visit).await,
        Err(error) => asking(say!("follow-note")).refuse(&visit, fields, error).await,
    }
}

fn reader(visit: &Visit, purpose: &str) -> Result<Reader> {
    Reader::of_link(&visit.app.signer, purpose, visit.parameter("link"), Moment::now()).ok_or(Error::NotFound)
}

async fn ask_afresh(visit: &Visit) -> Result<HttpResponse> {
    Ok(Error::NotFound.mark(asking(say!("follow-expired")).show(visit).await?))
}

async fn confirm_page(visit: Visit) -> Result<HttpResponse> {
    let Ok(reader) = reader(&visit, "follow") else { return ask_afresh(&visit).await };
    let note = say!("follow-confirm-note", email = reader.email.as_str());
    Prompt { button: "follow-confirm", ..saying("follow-title", note) }.show(&visit).await
}

async fn confirm(visit: Visit) -> Result<HttpResponse> {
    let Ok(reader) = reader(&visit, "follow") else { return ask_afresh(&visit).await };
    let note = say!("following-note", email = reader.email.as_str());
    visit.app.store.write(move |tx| followers::confirm(tx, &reader.email, reader.language)).await?;
    saying("following", note).show(&visit).await
}

async fn leave_page(visit: Visit) -> Result<HttpResponse> {
    let reader = reader(&visit, "unfollow")?;
    let (email, asked) = (reader.email.as_str(), reader.email.clone());
    let prompt = if visit.app.store.read(move |db| followers::is_following(db, &asked)).await? {
        Prompt { button: "unsubscribe", ..saying("subscribed", say!("unfollow-note", email = email)) }
    } else {
        let action = reader.follow_path(&visit.app.signer, Moment::now());
        Prompt { button: "undo", action, ..saying("unsubscribed", say!("unfollowed-note", email = email)) }
    };
    prompt.show(&visit).await
}

/// Answers with the page itself, since a mail program's one-click post must not be redirected.
async fn leave(visit: Visit) -> Result<HttpResponse> {
    let email = reader(&visit, "unfollow")?.email;
    visit.app.store.write(move |tx| followers::remove(tx, &email)).await?;
    leave_page(visit).await
}
