//! `headcount drill`, on loopback.

use std::process::Output;

use super::*;

const SMALL: &str =
    "edge.max = 40\napi_key = { max = 10, window = '1h' }\nsubmit = { min_interval = '100ms', max = 4 }";

fn drill(app: &TestApp) -> (Output, String) {
    let output = app.install.run(&["drill", "--base-url", &app.url], "");
    let report = String::from_utf8_lossy(&output.stdout).split_whitespace().collect::<Vec<_>>().join(" ");
    (output, report)
}

fn stored(app: &TestApp) -> [i64; 8] {
    let tables = [
        "forms",
        "form_versions",
        "responses",
        "deleted_responses",
        "spent_challenges",
        "api_keys",
        "outbox",
        "alerts",
    ];
    tables.map(|table| app.install.rows(table))
}

#[tokio::test]
async fn it_reaches_each_tier_and_leaves_nothing_behind() {
    for proxies in ["127.0.0.1", "none"] {
        let app = TestApp::with(&settings("", SMALL).replace("127.0.0.1", proxies)).await;
        let event = app.event(json!({})).await;
        let before = stored(&app);

        let (output, report) = drill(&app);

        assert!(output.status.success(), "{output:?}");
        for line in [
            "submit: floor 4 ",
            "submit: window 7 4 4 3 ok",
            "submit: forged address 3 0 0 3 ok",
            "challenge, sent twice 2 1 1 1 ok",
            "api_key 13 10 10 3 ok",
            "edge 43 40 40 3 ok",
            "edge: forged address 3 0 0 3 ok",
        ] {
            assert!(report.contains(line), "{line} in {report}");
        }
        assert_eq!(stored(&app), before);
        event.rsvp("Ines", "").await;
    }
}

#[tokio::test]
async fn it_fails_if_the_server_is_laxer_than_the_settings_or_believes_a_forged_address() {
    let app = TestApp::with(&settings("", &SMALL.replace("max = 40", "max = 42"))).await;
    std::fs::write(app.install.path("headcount.toml"), settings("", SMALL).replace("127.0.0.1", "none")).unwrap();
    let before = stored(&app);

    let (output, report) = drill(&app);

    assert_eq!(output.status.code(), Some(1));
    assert!(
        report.contains("edge 43 42 40 1 DIFFERS") && report.contains("forged address 3 3 0 0 DIFFERS"),
        "{report}"
    );
    assert_eq!(stored(&app), before);
}

#[tokio::test]
async fn it_says_so_if_nothing_is_serving() {
    let mut app = TestApp::start().await;
    app.server.signal("TERM");
    app.server.exit().await;

    let (output, _) = drill(&app);

    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("Is the server running?"));
}
