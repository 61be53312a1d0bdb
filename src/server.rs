//! Start-up and orderly shutdown.

use std::net::{SocketAddr, TcpListener};

use actix_web::HttpServer;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{Data, scope};

use crate::accounts::{self, organization};
use crate::app::App;
use crate::config::Config;
use crate::protection::{ranges, watch};
use crate::{Error, Result, api, web, workers};

const MOST_CONNECTIONS: u64 = 10_000;
const SPARE_FILES: u64 = 128;

pub async fn serve(config: Config) -> Result<()> {
    config.check_proxy().map_err(Error::Internal)?;
    let stop = stop_signal()?;
    let listener = listen(config.listen)
        .map_err(|cause| Error::internal(format!("listen: cannot use {}: {cause}", config.listen)))?;
    let address = listener.local_addr()?;
    let app = Data::new(App::start(config.bound_to(address).map_err(Error::Internal)?).await?);
    ranges::load(&app).await?;
    watch::look(&app).await?;
    let (shared, pages) = (app.clone(), Data::new(web::PageCache::default()));
    let server = HttpServer::new(move || {
        let routes = |config: &mut _| web::register(config, web::routes().into_iter().chain(api::routes()));
        let site =
            actix_web::App::new().app_data(shared.clone()).app_data(pages.clone()).wrap(from_fn(web::every_request));
        let site = site
            .wrap(from_fn(web::compression::exempt))
            .wrap(Compress::default())
            .wrap(from_fn(web::compression::tidy));
        // A proxy may pass the base URL's path on, or strip it.
        let root = shared.config.base_url.root();
        let site = if root.is_empty() { site } else { site.service(scope(root).configure(routes)) };
        site.configure(routes).default_service(actix_web::web::to(web::not_found))
    });
    let workers = std::thread::available_parallelism().map_or(2, usize::from);
    let server = server.workers(workers).max_connections((connections()? / workers).max(1));
    // With actix-web's own signal handling, the actors would stop before they drained.
    let server = server.tcp_nodelay(true).disable_signals().shutdown_timeout(10).listen(listener)?.run();
    let handle = server.handle();
    actix::spawn(async move {
        stop.await;
        handle.stop(true).await;
    });
    announce(&app).await?;
    let chores = actix::spawn(workers::run(app.clone().into_inner()));
    server.await?;
    chores.abort();
    app.store.drain().await
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let listener = TcpListener::bind(address)?;
    let socket = socket2::SockRef::from(&listener);
    // The standard library's backlog is short, and a crowd arrives all at once.
    socket.listen(4096)?;
    // Connections inherit it. actix-web itself would wait for ever for a client that stops reading.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(crate::moment::MINUTE))?;
    Ok(listener)
}

/// How many to hold at once. Further ones wait in the backlog, so that the database never lacks a file.
fn connections() -> std::io::Result<usize> {
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + SPARE_FILES)?;
    Ok(files.saturating_sub(SPARE_FILES).clamp(64, MOST_CONNECTIONS) as usize)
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
fn stop_signal() -> Result<impl Future<Output = ()>> {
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
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
