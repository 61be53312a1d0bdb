//! What guests get: pages served and replies stored a second.

use crate::forms::Form;
use crate::generator::{Load, compare};
use crate::guests::Guests;
use crate::process::folder_on_disk;
use crate::report::{Report, Target, Unit};
use crate::server::Server;
use crate::{Result, baselines, sqlite};

pub async fn page(report: &mut Report) -> Result<()> {
    let (server, event) = (Server::start()?, Form::event(4));
    server.publish(&event).await?;
    let bytes = page_bytes(&server, &event).await?;
    let idle = server.process.memory();

    let bare = baselines::bare(bytes)?;
    let mut bare_visits = Load::of(Guests::looking(bare.address, &event.path()));
    let rates = compare(&mut server.visits(&event), &mut bare_visits).await?;

    report.ratio("Event page, against *bare*", Unit::Rate, rates, Some(Target::AtLeast(0.4)));
    let mut packed = Load::of(Guests::looking(server.process.address, &event.path()).accepting_gzip());
    report.ratio(
        "The same compressed, against *bare*",
        Unit::Rate,
        compare(&mut packed, &mut bare_visits).await?,
        None,
    );
    report.figure("Size of that page", Unit::Bytes, Some(bytes as f64), None);
    report.figure("Memory, idle", Unit::Bytes, idle, None);
    report.figure("Peak memory, serving pages", Unit::Bytes, server.process.peak_memory(), None);
    Ok(())
}

pub async fn rsvp(report: &mut Report) -> Result<()> {
    let (server, event) = (Server::start()?, Form::event(4));
    server.publish(&event).await?;
    let folder = folder_on_disk()?;
    let plain_file = folder.path().join("plain.db");
    let plain = baselines::plain(&plain_file)?;

    let mut replies = server.replies(&event);
    let mut plain_replies = Load::of(Guests::replying(plain.address, &event.path(), event.answers()));
    let rates = compare(&mut replies, &mut plain_replies).await?;
    let latencies = (replies.lone_latency().await?, plain_replies.lone_latency().await?);
    server.expect_stored(&event, replies.acknowledged).await?;
    sqlite::expect_rows(&plain_file, "replies", plain_replies.acknowledged)?;

    report.ratio("RSVPs stored, against *plain*", Unit::Rate, rates, Some(Target::AtLeast(2.0)));
    report.ratio("One lone RSVP, against *plain*", Unit::Seconds, latencies, None);
    report.figure("Peak memory, storing RSVPs", Unit::Bytes, server.process.peak_memory(), None);
    Ok(())
}

pub async fn forms(report: &mut Report) -> Result<()> {
    let (long, short) = (Form::standalone(60), Form::standalone(4));
    // Each has a database of its own, so that neither pays for the other's rows.
    let (long_server, short_server) = (Server::start()?, Server::start()?);
    long_server.publish(&long).await?;
    short_server.publish(&short).await?;
    let sizes = (page_bytes(&long_server, &long).await? as f64, page_bytes(&short_server, &short).await? as f64);

    let served = compare(&mut long_server.visits(&long), &mut short_server.visits(&short)).await?;
    let (mut long_replies, mut short_replies) = (long_server.replies(&long), short_server.replies(&short));
    let stored = compare(&mut long_replies, &mut short_replies).await?;
    long_server.expect_stored(&long, long_replies.acknowledged).await?;
    short_server.expect_stored(&short, short_replies.acknowledged).await?;

    let a_third = Some(Target::AtLeast(1.0 / 3.0));
    report.ratio("60 questions served, against 4", Unit::Rate, served, a_third);
    report.ratio("60 questions stored, against 4", Unit::Rate, stored, a_third);
    report.ratio("Size of their pages", Unit::Bytes, sizes, None);
    Ok(())
}

/// Also makes sure that the page holds the open form, and not some shorter notice.
async fn page_bytes(server: &Server, form: &Form) -> Result<usize> {
    let page = server.get(&form.path()).await?.text().await?;
    let definition = form.definition();
    let keys = definition["questions"].as_array().into_iter().flatten().filter_map(|question| question["key"].as_str());
    match keys.chain(["_submission"]).find(|key| !page.contains(&format!("name=\"{key}\""))) {
        Some(key) => Err(format!("{} has no field {key}", form.path()).into()),
        None => Ok(page.len()),
    }
}
