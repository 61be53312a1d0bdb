//! What goes into a backup comes out again, in either database.

use std::cell::Cell;

use super::*;

const ANSWER: &str = "\"Zoë\" \\u0041 ليلى 👩‍👩‍👧 [1, {\"a\": null}]\n'); -- $1";

/// The exports of a form, and its uploaded files.
async fn exports(form: &Form) -> Vec<Vec<u8>> {
    let mut files = vec![form.api("GET", "/responses.csv").await.expect(200).body];
    for response in form.responses().await {
        let path =
            format!("/responses/{}/files/{}", response["id"], response["answers"]["scan"]["file"].as_str().unwrap());
        files.extend([form.api("GET", &path).await.expect(200).body, response["answers"].to_string().into_bytes()]);
    }
    files
}

#[tokio::test]
async fn a_backup_taken_under_load_moves_to_the_other_database_and_back() {
    let (second, third) = (Install::new(UNLIMITED).await, Install::sqlite(UNLIMITED));
    let first = TestApp::set_up(Install::sqlite(UNLIMITED)).await;
    let questions = json!([
        {"key": "scan", "kind": "file", "label": "Scan"}, {"key": "note", "kind": "long_text", "label": "Note"},
    ]);
    let quiet = first.event(json!({"slug": "quiet", "questions": questions})).await;
    let scan: Vec<u8> = b"%PDF-1.4\n".iter().copied().chain((0..=255).cycle().take(200_000)).collect();
    let mut links = Vec::new();
    for name in ["Ines", "Omar", "Noor"] {
        let typed = Fields::from_iter([("name", name), ("attending", "yes"), ("note", ANSWER)]);
        let sent = post(&quiet.url()).multipart(&typed, &[("scan.upload", "scan.pdf", &scan[..])]);
        links.push(quiet.guest(sent.await.expect(303)).url.replace(&first.url, ""));
    }
    let busy = first.event(json!({"slug": "busy"})).await;

    let (acknowledged, is_done) = (Cell::new(0), Cell::new(false));
    let guests = (0..4).map(async |_| {
        while !is_done.get() {
            busy.rsvp("Guest", "").await;
            acknowledged.set(acknowledged.get() + 1);
        }
    });
    let (_, before) = tokio::join!(futures_util::future::join_all(guests), async {
        eventually("guests are replying", async || acknowledged.get() >= 10).await;
        let before = acknowledged.get();
        let mut backup = first.install.spawn(&mut first.install.command(&["backup", "taken"]));
        assert!(backup.exit().await.success());
        is_done.set(true);
        before
    });
    assert_private(&first.install.path("taken"));
    let original = exports(&quiet).await;
    assert!(original[1] == scan);

    let (mut backup, mut busy_exports) = (fs::read(first.install.path("taken")).unwrap(), Vec::new());
    for install in [second, third] {
        restore(&install, &backup);
        let app = TestApp::on(install, &first.key).await;
        assert!(exports(&quiet.on(&app)).await == original);
        for link in &links {
            get(&app.at(link)).await.expect(200).says("scan.pdf");
        }
        let (busy, rows) = (busy.on(&app), app.install.rows(&format!("responses WHERE form_id = {}", busy.id)));
        assert!(rows >= before);
        assert_eq!(busy.count("going").await, rows, "the tally and the replies are of one moment");
        busy_exports.push(busy.api("GET", "/responses.csv").await.expect(200).text());
        backup = back_up(&app.install);
        let newcomer = busy.rsvp("Newcomer", "").await.stored().await["id"].as_i64().unwrap();
        assert!(newcomer > first.install.rows("responses"), "an id given out after the backup came again");
    }
    assert_eq!(busy_exports[0], busy_exports[1]);
}

#[tokio::test]
async fn no_table_column_or_row_is_missed() {
    let (first, second, third) = (Install::sqlite(""), Install::new("").await, Install::sqlite(""));
    restore(&first, &stored("headcount"));
    // A reference to a later row, in another batch.
    first.execute(
        "UPDATE forms SET parent_id = (SELECT MAX(id) FROM forms), draft = hex(zeroblob(200000))
         WHERE id = (SELECT MIN(id) FROM forms)",
    );
    let original = back_up(&first);
    restore(&second, &original);
    let moved = back_up(&second);
    restore(&third, &moved);

    let mut named = Vec::new();
    for ((table, rows), (_, rows_at_last)) in contents(&original).into_iter().zip(contents(&back_up(&third))) {
        let name = table["name"].as_str().unwrap();
        named.extend(table["columns"].as_array().unwrap().iter().map(|it| format!("{name}.{}", it.as_str().unwrap())));
        if name == "audit_entries" {
            // Each command adds a line to the log, or counts a repeat of its last.
            assert!(rows_at_last.len() >= rows.len() && rows_at_last.starts_with(&rows[..rows.len() - 1]));
        } else {
            assert!(rows == rows_at_last && second.rows(name) == rows.len() as i64, "{name}");
        }
    }
    named.sort();
    assert_eq!((columns(&first), columns(&second)), (named.clone(), named));
    assert!(connect(&second).execute("UPDATE responses SET form_id = -1").is_err(), "references are checked again");
}

#[tokio::test]
async fn a_backup_waits_for_no_write_and_leaves_out_an_unfinished_one() {
    let install = Install::new("").await;
    restore(&install, &stored("headcount"));
    let mut writer = install.lock(Role::Writer);
    writer.execute("UPDATE organization SET name = 'Unfinished'").unwrap();

    let mut backup = install.spawn(&mut install.command(&["backup", "taken"]));
    eventually("the file is there", async || install.path("taken").exists()).await;
    drop(writer);

    assert!(backup.exit().await.success());
    let text = String::from_utf8(unpacked(&fs::read(install.path("taken")).unwrap())).unwrap();
    assert!(text.contains("Alder Hall") && !text.contains("Unfinished"));
}
