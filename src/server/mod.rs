//! Start-up and orderly shutdown.

mod socket;

use std::future::ready;
use std::net::TcpListener;
use std::time::Duration;

use actix_http::HttpService;
use actix_http::error::DispatchError;
use actix_service::{ServiceFactoryExt, fn_service, map_config};
use actix_web::dev::{AppConfig, Server};
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{Data, scope};

use crate::accounts::{self, organization};
use crate::app::App;
use crate::config::Config;
use crate::protection::{ranges, watch};
use crate::{Error, Result, api, web, workers};
use socket::Socket;

/// For a request's head, and between two requests.
const IDLE: Duration = Duration::from_secs(5);

pub async fn serve(config: Config) -> Result<()> {
    serve_prepared(config, async |_| Ok(String::new())).await
}

/// `prepare` runs before the first request is answered, and returns something to print once the server is up.
pub async fn serve_prepared(config: Config, prepare: impl AsyncFnOnce(&App) -> Result<String>) -> Result<()> {
    config.check_proxy().map_err(Error::Internal)?;
    let stop = stop_signal()?;
    let listener = socket::listen(config.listen)
        .map_err(|cause| Error::internal(format!("listen: cannot use {}: {cause}", config.listen)))?;
    let address = listener.local_addr()?;
    let app = Data::new(App::start(config.bound_to(address).map_err(Error::Internal)?).await?);
    let greeting = prepare(&app).await?;
    ranges::load(&app).await?;
    watch::look(&app).await?;
    let server = http_server(app.clone(), listener)?;
    let handle = server.handle();
    actix::spawn(async move {
        stop.await;
        handle.stop(true).await;
    });
    announce(&app).await?;
    print!("{greeting}");
    let chores = actix::spawn(workers::run(app.clone().into_inner()));
    server.await?;
    chores.abort();
    app.store.drain().await
}

/// What `HttpServer` would put together, but on a [`Socket`].
fn http_server(app: Data<App>, listener: TcpListener) -> Result<Server> {
    let (pages, places) = (Data::new(web::PageCache::default()), socket::places());
    let workers = std::thread::available_parallelism().map_or(2, usize::from);
    let builder =
        Server::build().workers(workers).max_concurrent_connections(socket::most_connections()?.div_ceil(workers));
    let stopping = builder.graceful_shutdown_signal();
    let connections = move || {
        let routes = |config: &mut _| web::register(config, web::routes().into_iter().chain(api::routes()));
        let site = actix_web::App::new()
            .app_data(app.clone())
            .app_data(pages.clone())
            .wrap(from_fn(web::every_request))
            .wrap(from_fn(web::compression::exempt))
            .wrap(Compress::default())
            .wrap(from_fn(web::compression::tidy));
        // A proxy may pass the base URL's path on, or strip it.
        let root = app.config.base_url.root();
        let site = if root.is_empty() { site } else { site.service(scope(root).configure(routes)) };
        let site = site.configure(routes).default_service(actix_web::web::to(api::unrouted));
        let (stopping, places) = (stopping.clone(), places.clone());
        let http = HttpService::build()
            .keep_alive(IDLE)
            .client_request_timeout(IDLE)
            .client_disconnect_timeout(Duration::from_secs(1))
            .graceful_shutdown_signal(move || {
                let stopping = stopping.clone();
                async move { stopping.notified().await }
            })
            .on_connect_ext(|_, data| drop(data.insert(web::large::KeptBody::default())))
            .h1(map_config(site, |()| AppConfig::default()));
        fn_service(move |stream| ready(Socket::accept(stream, places.clone()).map_err(DispatchError::Io)))
            .and_then(http)
    };
    // With actix-web's own signal handling, the actors would stop before they drained.
    Ok(builder.disable_signals().shutdown_timeout(10).listen("http", listener, connections)?.run())
}

async fn announce(app: &App) -> Result<()> {
    let base_url = &app.config.base_url;
    let is_set_up = app.store.read(accounts::any_exist).await?;
    println!("Headcount is serving at http://{}", app.config.listen);
    if !is_set_up {
        let link = base_url.join(&format!("/setup/{}", organization::set_up_token(&app.signer)));
        println!("\nOpen this one-time link to create your organization and its first admin:\n\n    {link}\n");
    }
    Ok(())
}

#[cfg(unix)]
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
