//! Files that guests attach.

use std::io::{Cursor, Read};

use crate::support::*;

const MIB: usize = 1 << 20;

fn png(bytes: usize) -> Vec<u8> {
    let mut content = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec();
    content.resize(bytes, 7);
    content
}

fn photo() -> Value {
    json!({"ask_name": true, "questions": [
        {"key": "photo", "kind": "file", "label": "Photo", "accept": "images", "required": true},
    ]})
}

fn upload(form: &Form, name: &str, content: &[u8]) -> Request {
    post(&form.url()).multipart(&fields(&format!("name={name}")), &[("photo.upload", "Zoë.png", content)])
}

#[tokio::test]
async fn a_file_is_served_to_its_host_and_never_as_a_page() {
    let app = TestApp::start().await;
    let (form, host) = (app.form(photo()).await, app.host().await);
    let ines = form.guest(upload(&form, "Ines", &png(300_000)).await.expect(303));
    ines.page().await.says("Zoë.png");
    let token = ines.stored().await["answers"]["photo"]["file"].as_str().unwrap().to_string();
    let link = host.get(&ines.host_path("").await).await.expect(200).link(&token);

    let file = get(&link).header("Cookie", &host.cookie).await.expect(200);

    assert!(file.body == png(300_000));
    assert!(file.header("Content-Disposition").starts_with("attachment"));
    assert_eq!(file.header("X-Content-Type-Options"), "nosniff");
    assert_ne!(get(&link).await.status, 200);
}

#[tokio::test]
async fn a_files_type_is_judged_by_its_content() {
    let app = TestApp::start().await;
    let form = app.form(photo()).await;

    for content in ["<html><script>alert(1)</script>", "<svg xmlns='http://www.w3.org/2000/svg'/>", "%PDF-1.7\n"] {
        let refused = upload(&form, "Ines", content.as_bytes()).accept_json().await.expect(422);
        assert!(refused.problem("photo").contains("not a picture"), "{}", refused.text());
    }

    assert_eq!((form.responses().await.len(), app.install.rows("files")), (0, 0));
}

#[tokio::test]
async fn an_error_elsewhere_in_the_form_does_not_lose_the_file() {
    let app = TestApp::start().await;
    let form = app.form(photo()).await;
    let refused = upload(&form, "", &png(1000)).await.expect(422).says("Enter your name.").says("Zoë.png");

    // A browser sends an empty part for a file input that was left alone.
    post(&form.url()).multipart(&refused.filled("name=Ines"), &[("photo.upload", "", b"")]).await.expect(303);

    let photo = form.each("answers").await[0]["photo"].clone();
    assert_eq!((&photo["name"], &photo["size"]), (&json!("Zoë.png"), &json!(1000)));
}

#[tokio::test]
async fn a_submitted_file_stays_through_its_owners_edit_and_nobody_else_can_claim_it() {
    let app = TestApp::start().await;
    let form = app.form(photo()).await;
    let ines = form.guest(upload(&form, "Ines", &png(1000)).await.expect(303));
    let photo = ines.stored().await["answers"]["photo"].clone();

    form.try_rsvp("Mallory", &format!("photo={}", photo["file"].as_str().unwrap())).await.expect(422);
    post(&ines.url).multipart(&ines.edit_page().await.form_with("name"), &[]).await.expect(303);

    assert_eq!(form.each("answers").await, [json!({"photo": photo})]);
}

#[tokio::test]
async fn a_double_click_with_a_file_is_one_response() {
    let app = TestApp::start().await;
    let form = app.form(photo()).await;
    let filled = form.page().await.filled("name=Ines");
    let click = |()| post(&form.url()).multipart(&filled, &[("photo.upload", "a.png", &png(1000))]);

    let pages = at_once([(); 2].map(click)).await;

    assert_eq!((count_status(&pages, 303), form.responses().await.len()), (2, 1));
}

#[tokio::test]
async fn a_file_of_ten_mebibytes_passes_and_a_larger_one_leaves_the_form_filled_in() {
    let app = TestApp::start().await;
    let form = app.form(photo()).await;

    upload(&form, "Ines", &png(10 * MIB)).await.expect(303);
    let refused = upload(&form, "Omar", &png(10 * MIB + 1)).await.says("over 10 MiB");

    assert_eq!(refused.filled("").one("name"), "Omar");
    assert_eq!(form.each("name").await, ["Ines"]);
}

#[tokio::test]
async fn a_form_and_the_install_each_cap_their_files() {
    let app = TestApp::with(&format!("upload_storage = '2MiB'\n{UNLIMITED}")).await;
    let (small, other) = (app.form(photo()).await, app.form(photo()).await);
    small.patch(json!({"upload_limit_mib": 1})).await;

    upload(&small, "Ines", &png(MIB)).await.expect(303);
    upload(&small, "Omar", &png(100)).await.says("no room");
    upload(&other, "Omar", &png(MIB)).await.expect(303);
    upload(&other, "Zoë", &png(100)).await.says("no room");

    assert_eq!(app.install.rows("responses"), 2);
}

#[tokio::test]
async fn files_not_yet_submitted_have_a_quota_of_their_own() {
    let app = TestApp::with(&format!("pending_upload_storage = '1500'\n{UNLIMITED}")).await;
    let form = app.form(photo()).await;
    let waiting = upload(&form, "", &png(1000)).await.expect(422);

    upload(&form, "", &png(1001)).await.says("no room for uploads");

    form.submit(&waiting.filled("name=Ines")).await.expect(303);
    upload(&form, "Omar", &png(1001)).await.expect(303);
}

#[tokio::test]
async fn uploaded_bytes_count_against_the_address_whether_submitted_or_not() {
    let app = TestApp::with(&format!("{UNLIMITED}upload.max = '150KB'")).await;
    let form = app.form(photo()).await;
    upload(&form, "", &png(100_000)).await.expect(422);

    let refused = upload(&form, "Ines", &png(100_001)).await.expect(429);

    assert_eq!(refused.filled("").one("name"), "Ines");
    assert_eq!(app.install.rows("files"), 1);
}

#[tokio::test]
async fn the_archive_holds_every_submitted_file_under_a_safe_name_of_its_own() {
    let app = TestApp::start().await;
    let form = app.form(photo()).await;
    for (name, size) in [("../Ines", 100), ("../Ines", 200), ("", 300)] {
        let file = ("photo.upload", "../../same.png", &png(size)[..]);
        post(&form.url()).multipart(&fields(&format!("name={name}")), &[file]).await;
    }

    let download = app.host().await.get(&form.host_path("/export.zip")).await.expect(200);

    let mut archive = zip::ZipArchive::new(Cursor::new(download.body)).unwrap();
    assert_eq!(archive.len(), 2);
    for (index, size) in [100, 200].into_iter().enumerate() {
        let (mut entry, mut content) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut content).unwrap();
        assert!(entry.enclosed_name().is_some() && content == png(size));
    }
}

#[tokio::test]
async fn deleting_a_form_deletes_its_files() {
    let app = TestApp::start().await;
    let form = app.form(photo()).await;
    upload(&form, "Ines", &png(100)).await.expect(303);
    assert_eq!(app.install.rows("file_contents"), 1);

    form.api("DELETE", "").await.expect(204);

    assert_eq!(app.install.rows("file_contents"), 0);
}

#[tokio::test]
async fn a_file_that_was_never_submitted_expires_and_a_submitted_one_stays() {
    let app = TestApp::start().await;
    let form = app.form(photo()).await;
    upload(&form, "Ines", &png(100)).await.expect(303);
    let abandoned = upload(&form, "", &png(200)).await.expect(422);
    let mut db = app.install.lock(headcount::db::Role::Writer);
    db.execute("UPDATE files SET created_at = 0").and_then(|()| db.commit()).unwrap();

    // A server does its chores as it starts.
    let _other = app.another().await;
    eventually("one file is left", async || app.install.rows("file_contents") == 1).await;

    form.submit(&abandoned.filled("name=Omar")).await.expect(422).says("Attach it again.");
    assert_eq!(app.install.rows("files WHERE size = 100"), 1);
}
