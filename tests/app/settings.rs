//! Flags, variables and the settings file.

use std::process::Command;

use crate::support::*;

/// What a server that must not start says.
async fn refusal(install: &Install, command: &mut Command) -> String {
    let mut server = install.spawn(command);
    assert!(!server.exit().await.success());
    assert!(!server.log().contains("panicked"));
    server.log()
}

#[tokio::test]
async fn a_bad_setting_stops_the_start_and_is_named() {
    let install = Install::new("").await;

    for (settings, name) in [
        ("data_dri = 'data'", "data_dri"),
        ("base_url = 'example.org'", "base_url"),
        ("trusted_proxies = ['127.0.0.1', 'proxy']", "trusted_proxies"),
        ("write_queue = 0", "write_queue"),
        ("upload_storage = 'plenty'", "upload_storage"),
        ("[limits]\nstore_timeout = 5", "limits.store_timeout"),
        ("[limits.sumbit]\nmax = 5", "limits.sumbit"),
        ("[limits.submit]\nmaximum = 5", "maximum"),
        ("[limits.submit]\nmax = -1", "limits.submit.max"),
        ("[limits.submit]\nwindow = '0s'", "limits.submit.window"),
        ("not toml", "other.toml"),
    ] {
        std::fs::write(install.path("other.toml"), settings).unwrap();
        let said = refusal(&install, &mut install.command(&["--config", "other.toml"])).await;
        assert!(said.contains(name), "{said:?} should name {name}");
    }
    for (flag, value, name) in [
        ("--listen", "8080", "listen"),
        ("--config", "missing.toml", "missing.toml"),
        ("--database-url", "headcount.db", "database_url"),
    ] {
        let said = refusal(&install, &mut install.command(&[flag, value])).await;
        assert!(said.contains(name), "{said:?} should name {name}");
    }
}

#[tokio::test]
async fn a_port_in_use_is_named() {
    let app = TestApp::start().await;
    let address = app.url.trim_start_matches("http://");

    let said = refusal(&app.install, &mut app.install.command(&["--listen", address])).await;

    assert!(said.contains(address), "{said}");
}

#[tokio::test]
async fn a_flag_beats_a_variable_which_beats_the_file() {
    let install = Install::new("write_queue = 'from-file'").await;
    let variable = ("HEADCOUNT_WRITE_QUEUE", "from-variable");

    assert!(refusal(&install, &mut install.command(&[])).await.contains("from-file"));
    assert!(refusal(&install, install.command(&[]).envs([variable])).await.contains("from-variable"));
    let mut server = install.spawn(install.command(&["--write-queue", "9"]).envs([variable]));
    get(&format!("{}/healthz", server.printed_url("").await)).await.expect(200);
}

#[tokio::test]
async fn settings_that_imply_a_proxy_must_say_whether_to_trust_it() {
    let install = Install::new("").await;

    for base_url in ["https://rsvp.example", "http://rsvp.example"] {
        let said = refusal(&install, &mut install.command(&["--base-url", base_url])).await;
        assert!(said.contains("Set trusted_proxies"), "{said}");

        let mut server = install.spawn(&mut install.command(&["--base-url", base_url, "--trusted-proxies", "none"]));
        assert!(server.printed_url("/setup/").await.starts_with(base_url));
    }
}

#[tokio::test]
async fn links_come_from_the_settings_and_never_from_a_requests_headers() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let request =
        event.try_rsvp("Ines", "").header("Host", "other.example").header("X-Forwarded-Host", "other.example");

    assert!(event.guest(request.await.expect(201)).url.starts_with(&app.at("/r/")));
}
