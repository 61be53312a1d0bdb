//! Responses that are saved and never shown: exports and uploaded files.

use std::io::{self, BufWriter, Write};

use actix_web::http::header::{self, Charset, ContentDisposition, DispositionParam, DispositionType, ExtendedValue};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, HttpResponseBuilder};
use tokio::sync::mpsc;

use super::Visit;
use crate::accounts::User;
use crate::config::Policy;
use crate::forms::Form;
use crate::responses::ResponseId;
use crate::results::export::{Format, Rows};
use crate::results::{Filter, Results};
use crate::{Error, Result, uploads};

pub fn attachment(name: &str, media_type: &str) -> HttpResponseBuilder {
    let plain = name.replace(|c: char| !c.is_ascii_alphanumeric() && !"-_. ".contains(c), "_");
    let exact =
        ExtendedValue { charset: Charset::Ext("UTF-8".into()), language_tag: None, value: name.as_bytes().to_vec() };
    let parameters = vec![DispositionParam::Filename(plain), DispositionParam::FilenameExt(exact)];
    let mut response = HttpResponse::Ok();
    response
        .content_type(media_type)
        .insert_header(ContentDisposition { disposition: DispositionType::Attachment, parameters });
    response.insert_header((header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox"));
    response
}

/// The caller has checked that the visitor may see `response`.
pub async fn uploaded_file(visit: &Visit, response: ResponseId) -> Result<HttpResponse> {
    let token = visit.parameter("file").to_string();
    let (name, content) = visit.app.store.read(move |db| uploads::content(db, response.0, &token)).await?;
    Ok(attachment(&name, "application/octet-stream").body(content))
}

/// `form` is as the visitor may see it.
pub fn calendar(visit: &Visit, form: &Form) -> Result<HttpResponse> {
    let file = crate::forms::calendar::file(form, &visit.app.config.base_url, None).ok_or(Error::NotFound)?;
    Ok(attachment(&format!("{}.ics", form.settings.slug), "text/calendar; charset=utf-8").body(file))
}

/// Streams the responses that the query string selects.
pub async fn export(visit: &Visit, user: &User, form: Form) -> Result<HttpResponse> {
    let format = Format::named(visit.parameter("format")).ok_or(Error::NotFound)?;
    let query = visit.query();
    let rows = if query.has("rows") { Rows::named(query.one("rows")) } else { Some(Rows::Responses) };
    let rows = rows.ok_or_else(|| Error::invalid("rows", "Set rows to responses or people."))?;
    let name = format!("{}-{}.{format}", form.settings.slug, if format == Format::Zip { "files" } else { rows.name() });
    let results = visit.app.store.read(|db| Results::of(db, form)).await?;
    let filter = Filter::read(&results, &query)?;
    visit.app.limiter.hit(Policy::Export, &[&user.id.0.to_le_bytes(), &results.form.id.0.to_le_bytes()]).await?;
    let store = visit.app.store.clone();
    Ok(stream(&name, format.media_type(), move |out| format.write(&store, &results, &filter, rows, out)))
}

/// Sends what `write` writes on a thread of its own, no faster than the client reads.
pub fn stream(
    name: &str,
    media_type: &str,
    write: impl FnOnce(&mut BufWriter<Chunks>) -> Result<()> + Send + 'static,
) -> HttpResponse {
    let (sender, mut receiver) = mpsc::channel(4);
    tokio::task::spawn_blocking(move || {
        let mut out = BufWriter::with_capacity(64 << 10, Chunks(sender.clone()));
        let written = write(&mut out).and_then(|()| Ok(out.flush()?));
        if let Err(cause) = written
            && !sender.is_closed()
        {
            tracing::error!(%cause, "an export failed");
            // The error breaks the connection, so that half a file does not pass for a whole one.
            let _ = sender.blocking_send(Err(cause));
        }
    });
    attachment(name, media_type).streaming(futures_util::stream::poll_fn(move |context| receiver.poll_recv(context)))
}

pub struct Chunks(mpsc::Sender<Result<Bytes>>);

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.blocking_send(Ok(Bytes::copy_from_slice(bytes))).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
