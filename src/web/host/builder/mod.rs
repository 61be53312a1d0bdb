//! The form builder. Every edit is a plain form post that gets the whole page back; a script swaps it in.

mod card;
mod dormant;
mod rules;

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::{Managed, overview};
use crate::db::Tx;
use crate::fields::Fields;
use crate::forms::draft::{self, Edit};
use crate::forms::{self, Form};
use crate::questions::{Definition, Kind, Question};
use crate::web::body;
use crate::web::replying::Filled;
use crate::web::views::{Controls, ReplyForm, Site};
use crate::{Error, Result, publishing};
use card::Card;
pub use rules::{comparison_title, describe_test};

#[derive(Template)]
#[template(path = "host/builder.html")]
struct BuilderPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    draft: &'a Definition,
    preview: ReplyForm<'a>,
    card: Option<Card<'a>>,
    state: &'a State,
    /// A refusal that belongs to no open card.
    controls: Controls,
}

/// How the page stands after an edit.
#[derive(Default)]
struct State {
    /// The key of the question whose card is open.
    open: String,
    /// The id of the element that takes the focus.
    focus: String,
    /// A question that was just removed, and where it stood.
    removed: Option<(Question, usize)>,
}

impl BuilderPage<'_> {
    fn seen(&self, question: &Question) -> String {
        draft::fingerprint(std::slice::from_ref(question))
    }

    fn draft_seen(&self) -> String {
        draft::fingerprint(self.draft.questions())
    }

    fn has_changes(&self) -> bool {
        *self.draft != *self.host.form.definition
    }

    fn condition(&self, question: &Question) -> Option<String> {
        question.show_if.as_ref().map(|condition| rules::describe(condition, self.draft))
    }

    fn json(&self, question: &Question) -> String {
        serde_json::to_string(question).unwrap_or_default()
    }
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    let open = host.query().one("open").to_string();
    let focus = if open.is_empty() { String::new() } else { "c-label".into() };
    render(&host, State { focus, open, removed: None }, Fields::default(), None).await
}

pub async fn edit(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let fields = Fields::parse(&body::bytes(&host, payload, body::DEFINITION_CAP).await?);
    let (id, user, sent) = (host.form.id, host.user.clone(), fields.clone());
    let edited = host.app.store.write(move |tx| {
        if sent.one("do") == "publish" {
            return publishing::publish(tx, &user, id, sent.one("seen")).map(|_| None);
        }
        let form = forms::find(tx, id)?;
        apply(tx, &form, &sent).map(Some)
    });
    match edited.await {
        Ok(None) => Ok(host.to_tab("")),
        Ok(Some(state)) => render(&host, state, fields, None).await,
        Err(error) => {
            let open = if fields.has("kind") { fields.one("key").to_string() } else { String::new() };
            render(&host, State { open, ..State::default() }, fields, Some(error)).await
        }
    }
}

fn apply(tx: &mut Tx, form: &Form, fields: &Fields) -> Result<State> {
    let (action, key, seen) = (fields.one("do"), fields.one("key").to_string(), fields.one("seen").to_string());
    let draft = draft::of(tx, form)?;
    let position = draft.position(&key).unwrap_or_default();
    let opened = |key: &str, focus: &str| State { open: key.into(), focus: focus.into(), removed: None };
    let focused = |part: &str, key: &str| opened("", &format!("{part}-{key}"));
    let (edit, state) = match (action, action.strip_prefix("add:").and_then(Kind::named)) {
        (_, Some(kind)) => {
            let question = card::new_question(kind);
            let state = opened(&question.key, "c-label");
            (Edit::Insert(Box::new(question), None), state)
        }
        ("duplicate", _) => {
            let twin = Question { key: card::new_key(), ..draft.question(&key).ok_or_else(draft::gone)?.clone() };
            let state = opened(&twin.key, "c-label");
            (Edit::Insert(Box::new(twin), Some(position + 1)), state)
        }
        ("restore", _) => {
            let question: Question = serde_json::from_str(fields.one("question")).map_err(|_| Error::NotFound)?;
            let state = focused("open", &question.key);
            (Edit::Insert(Box::new(question), fields.one("to").parse().ok()), state)
        }
        ("remove", _) => {
            let removed = draft.question(&key).map(|question| (question.clone(), position));
            (Edit::Remove { key, seen }, State { removed, ..opened("", "undo") })
        }
        ("up", _) => (Edit::Move { to: position.saturating_sub(1), key: key.clone() }, focused("up", &key)),
        ("down", _) => (Edit::Move { to: position + 1, key: key.clone() }, focused("down", &key)),
        ("move", _) => {
            (Edit::Move { to: fields.one("to").parse().unwrap_or(position), key: key.clone() }, focused("open", &key))
        }
        ("discard", _) => (Edit::Discard, State::default()),
        _ => {
            let question = Box::new(card::read(fields, form, &draft)?);
            let state = match action {
                "done" => focused("open", &key),
                "add_option" | "paste" | "add_slots" => opened(&key, "new-option"),
                _ => opened(&key, ""),
            };
            (Edit::Replace { question, seen }, state)
        }
    };
    draft::edit(tx, form, edit).map(|()| state)
}

async fn render(host: &Managed, state: State, sent: Fields, error: Option<Error>) -> Result<HttpResponse> {
    let (guest_page, blank) = (overview::draft_page(host).await?, Filled::default());
    let draft = &*guest_page.form.definition;
    let mut controls = error.as_ref().map(|error| Controls::refused(sent.clone(), error)).unwrap_or_default();
    let card = draft.question(&state.open).map(|question| {
        let controls =
            if error.is_some() { std::mem::take(&mut controls) } else { Controls::of(card::to_fields(question)) };
        Card::new(&host.site, &host.form, draft, question, controls, &sent)
    });
    let page = BuilderPage {
        site: &host.site,
        host,
        draft,
        preview: guest_page.reply_form(&blank),
        card,
        state: &state,
        controls,
    };
    error.map_or_else(|| host.page(&page), |error| error.with_page(&page))
}
