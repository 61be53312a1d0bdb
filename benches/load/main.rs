//! Measures the release binary over HTTP on loopback. `docs/performance.md` gives the method.
//! A wrong status or a lost reply fails the run. A missed target is only reported, since a busy machine can cause one.

mod backup;
mod baselines;
mod connection;
mod door;
mod flood;
mod forms;
mod generator;
mod guest_lists;
mod guests;
mod process;
mod rates;
mod report;
mod results;
mod server;
mod sink;
mod sqlite;

use std::process::ExitCode;

use report::Report;

/// The server's allocator, since this program is also the baselines.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const SECTIONS: [&str; 8] = ["page", "rsvp", "forms", "results", "guests", "door", "flood", "backup"];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        [baselines::BARE, bytes] => baselines::serve_bare(bytes),
        [baselines::PLAIN, file] => baselines::serve_plain(file),
        // `cargo test --all-targets` also runs this program, unoptimized and without the flag.
        _ if !arguments.contains(&"--bench") => Ok(()),
        _ => measure(arguments.into_iter().filter(|argument| *argument != "--bench").collect()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("The benchmark failed: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn measure(chosen: Vec<&str>) -> Result<()> {
    if let Some(unknown) = chosen.iter().find(|name| !SECTIONS.contains(name)) {
        return Err(format!("there is no section {unknown}; choose among {}", SECTIONS.join(", ")).into());
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut report = Report::default();
    for section in SECTIONS.into_iter().filter(|name| chosen.is_empty() || chosen.contains(name)) {
        eprintln!("Measuring {section}");
        tokio::task::LocalSet::new().block_on(&runtime, async {
            match section {
                "page" => rates::page(&mut report).await,
                "rsvp" => rates::rsvp(&mut report).await,
                "forms" => rates::forms(&mut report).await,
                "results" => results::measure(&mut report).await,
                "door" => door::measure(&mut report).await,
                "flood" => flood::measure(&mut report).await,
                "backup" => backup::measure(&mut report).await,
                _ => guest_lists::measure(&mut report).await,
            }
        })?;
    }
    print!("{report}");
    Ok(())
}
