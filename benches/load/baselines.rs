//! The two servers that Headcount is measured against. Each is this program again, in a process of its own.

use std::path::Path;
use std::process::Command;

use actix_web::error::ErrorInternalServerError;
use actix_web::web::{self, Bytes, Data, ServiceConfig};
use actix_web::{App, HttpResponse, HttpServer};
use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::r2d2::{ConnectionManager, Pool};

use crate::Result;
use crate::forms::CAPACITY;
use crate::process::Process;

pub const BARE: &str = "--serve-bare";
pub const PLAIN: &str = "--serve-plain";

const SCHEMA: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE events (id INTEGER PRIMARY KEY, capacity BIGINT NOT NULL, taken BIGINT NOT NULL);
    CREATE TABLE replies (
        id INTEGER PRIMARY KEY, event_id BIGINT NOT NULL, name TEXT NOT NULL, email TEXT NOT NULL, answers TEXT NOT NULL
    );
    CREATE INDEX replies_by_email ON replies (event_id, email);";

diesel::table!(events { id -> BigInt, capacity -> BigInt, taken -> BigInt });
diesel::table!(replies { id -> BigInt, event_id -> BigInt, name -> Text, email -> Text, answers -> Text });

type Connections = Pool<ConnectionManager<SqliteConnection>>;

/// Answers with `bytes` fixed bytes.
pub fn bare(bytes: usize) -> Result<Process> {
    Process::start(Command::new(std::env::current_exe()?).args([BARE, &bytes.to_string()]))
}

/// Takes a seat and stores a row in one durable transaction a request, with no limiter and no validation.
pub fn plain(file: &Path) -> Result<Process> {
    Process::start(Command::new(std::env::current_exe()?).arg(PLAIN).arg(file))
}

pub fn serve_bare(bytes: &str) -> Result<()> {
    // Static bytes are shared without even a reference count.
    let page: &'static [u8] = vec![b'x'; bytes.parse()?].leak();
    let show = move || async move { HttpResponse::Ok().content_type("text/html; charset=utf-8").body(page) };
    serve(move |routes| _ = routes.route("/e/{slug}", web::get().to(show)))
}

pub fn serve_plain(file: &str) -> Result<()> {
    // SQLite has one writer at a time, and further connections would only sleep in its busy handler.
    // This one is never replaced, so it keeps the settings below.
    let pool = Pool::builder().max_size(1).max_lifetime(None).idle_timeout(None).test_on_check_out(false);
    let pool: Data<Connections> = Data::new(pool.build(ConnectionManager::new(file))?);
    pool.get()?.batch_execute(&format!("{SCHEMA} INSERT INTO events VALUES (1, {CAPACITY}, 0)"))?;
    serve(move |routes| _ = routes.app_data(pool.clone()).route("/e/{slug}", web::post().to(reply)))
}

async fn reply(pool: Data<Connections>, body: Bytes) -> actix_web::Result<HttpResponse> {
    let stored = web::block(move || store(&pool, &body).map_err(|cause| cause.to_string())).await?;
    stored.map_err(ErrorInternalServerError)?;
    Ok(HttpResponse::SeeOther().insert_header(("location", "/thanks")).finish())
}

fn store(pool: &Connections, body: &[u8]) -> Result<()> {
    let field = |name| form_urlencoded::parse(body).find(|(key, _)| key == name).unwrap_or_default().1;
    let row = (
        replies::event_id.eq(1),
        replies::name.eq(field("name")),
        replies::email.eq(field("email")),
        replies::answers.eq(str::from_utf8(body)?),
    );
    pool.get()?.immediate_transaction(|connection| {
        let with_room = events::table.find(1).filter(events::taken.lt(events::capacity));
        if diesel::update(with_room).set(events::taken.eq(events::taken + 1)).execute(connection)? == 0 {
            return Err("the event is full".into());
        }
        diesel::insert_into(replies::table).values(row).execute(connection)?;
        Ok(())
    })
}

fn serve(routes: impl Fn(&mut ServiceConfig) + Clone + Send + 'static) -> Result<()> {
    actix_web::rt::System::new().block_on(async {
        let server = HttpServer::new(move || App::new().configure(routes.clone())).bind("127.0.0.1:0")?;
        println!("Serving at http://{}", server.addrs()[0]);
        Ok(server.run().await?)
    })
}
