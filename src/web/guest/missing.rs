//! The page that asks a guest for what their reply lacks, and for nothing else.

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Payload;
use askama::Template;

use super::private;
use crate::fields::Fields;
use crate::forms::{self, Form};
use crate::intake::Intake;
use crate::moment::Moment;
use crate::questions::History;
use crate::responses::{self, Asking, Response, missing, places};
use crate::web::replying::{self, Filled};
use crate::web::views::{LackingForm, Purpose, ReplyForm, Site};
use crate::web::{Route, Visit};
use crate::{Error, Result};

pub fn routes() -> Vec<Route> {
    vec![Route::new(Method::GET, "/r/{link}/missing", show), Route::new(Method::POST, "/r/{link}/missing", answer)]
}

#[derive(Template)]
#[template(path = "guest/missing.html")]
struct MissingPage<'a> {
    site: &'a Site,
    form: &'a Form,
    response: &'a Response,
    history: History,
    questions: LackingForm<'a>,
}

impl MissingPage<'_> {
    /// A sentence for each chosen option that is gone.
    fn gone(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        for question in self.questions.asking.keys.iter().filter_map(|key| self.form.definition.question(key)) {
            for key in missing::gone(question, &self.response.reply) {
                let option = self.history.option_label(self.response.version, &question.key, key);
                let option = option.or_else(|| crate::questions::kinds::choice::other_text(key)).unwrap_or(key);
                let sentence =
                    self.site.words.say(&say!("missing-option-gone", option = option, question = &question.label));
                if !sentences.contains(&sentence) {
                    sentences.push(sentence);
                }
            }
        }
        sentences
    }
}

async fn show(visit: Visit) -> Result<HttpResponse> {
    ask(&visit, private::intake(&visit).await?, None, None).await
}

async fn answer(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    let (mut intake, mut sent) = (private::intake(&visit).await?, Fields::default());
    let read = replying::read_body(&visit, payload, &intake, &mut sent).await;
    let mut stored = read.and(intake.find_files(&visit.app, &sent).await);
    let response = intake.earlier.as_ref().ok_or(Error::NotFound)?;
    if stored.is_ok() {
        let (form, id, sender, sent) = (intake.form.clone(), response.id, intake.sender.clone(), sent.clone());
        stored = visit.app.store.write(move |tx| responses::supply(tx, form, id, &sender, &sent)).await;
    }
    match stored {
        Ok(()) => Ok(visit.redirect(&response.path())),
        Err(error) if visit.wants_json() => Err(error),
        Err(error) => ask(&visit, intake, Some(sent), Some(error)).await,
    }
}

/// With nothing left to ask, the guest gets their private page.
async fn ask(visit: &Visit, intake: Intake, sent: Option<Fields>, error: Option<Error>) -> Result<HttpResponse> {
    let (form, response) = (&*intake.form, intake.earlier.as_ref().ok_or(Error::NotFound)?);
    let asking = Asking::of(form, response, &intake.sender);
    if asking.keys.is_empty() || !missing::can_ask(form, Moment::now()) {
        return error.map_or_else(|| Ok(visit.redirect(&response.path())), Err);
    }
    let id = form.id;
    let (history, mut taken) =
        visit.app.store.read(move |db| Ok((forms::history(db, id)?, places::taken(db, id)?))).await?;
    places::count(&form.definition, response, -1, &mut taken);
    let site = visit.site_for(form).await?;
    let filled = Filled { error, ..Filled::with(asking.fields(sent.as_ref())) };
    // As in a preview, every page of the form is on show at once.
    let mut whole = ReplyForm::new(&form.definition, &asking.rules, &filled, &taken, Purpose::Preview, String::new());
    whole.words = site.words;
    let questions = LackingForm { form: whole, asking: &asking };
    filled.respond(visit, &MissingPage { site: &site, form, response, history, questions })
}
