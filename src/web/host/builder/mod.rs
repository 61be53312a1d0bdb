//! The form builder. Every edit is a plain form post that gets the whole page back; a script swaps it in.

mod card;
mod dormant;
mod rules;

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::{Managed, gestures, overview};
use crate::db::Tx;
use crate::fields::Fields;
use crate::forms::arranging::{self, Edit};
use crate::forms::{self, Form, draft};
use crate::questions::{Definition, Kind, Question};
use crate::web::body;
use crate::web::replying::Filled;
use crate::web::views::{Controls, ReplyForm, Site};
use crate::{Error, Result, series};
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

type State = gestures::State<Question>;

impl BuilderPage<'_> {
    fn draft_seen(&self) -> String {
        draft::fingerprint(self.draft.questions())
    }

    fn has_changes(&self) -> bool {
        *self.draft != *self.host.form.definition
    }

    fn condition(&self, question: &Question) -> Option<String> {
        question.show_if.as_ref().map(|condition| rules::describe(condition, self.draft))
    }
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    render(&host, State::opened(host.query().one("open"), "c-label"), Fields::default(), None).await
}

pub async fn edit(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let fields = Fields::parse(&body::bytes(&host, payload, body::DEFINITION_CAP).await?);
    let (id, user, sent) = (host.form.id, host.user.clone(), fields.clone());
    let edited = host.app.store.write(move |tx| {
        if sent.one("do") == "publish" {
            return series::publish(tx, &user, id, sent.one("seen")).map(|_| None);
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
    if fields.one("do") == "discard" {
        return draft::clear(tx, form).map(|()| State::default());
    }
    let draft = draft::of(tx, form)?;
    let (edit, state) = gestures::read(draft.questions(), fields)?.map_or_else(|| read(form, &draft, fields), Ok)?;
    draft::edit(tx, form, edit).map(|()| state)
}

fn read(form: &Form, draft: &Definition, fields: &Fields) -> Result<(Edit<Question>, State)> {
    let (action, key) = (fields.one("do"), fields.one("key"));
    let (new, at) = match (action, action.strip_prefix("add:").and_then(Kind::named)) {
        (_, Some(kind)) => (card::new_question(kind), None),
        ("duplicate", _) => {
            let position = arranging::position(draft.questions(), key)?;
            (Question { key: card::new_key(), ..draft.questions()[position].clone() }, Some(position + 1))
        }
        _ => {
            let state = match action {
                "done" => State::focused("open", key),
                "add_option" | "paste" | "add_slots" => State::opened(key, "new-option"),
                _ => State::opened(key, ""),
            };
            return Ok((
                Edit::Replace { item: card::read(fields, form, draft)?, seen: fields.one("seen").into() },
                state,
            ));
        }
    };
    let state = State::opened(&new.key, "c-label");
    Ok((Edit::Insert(new, at), state))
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
