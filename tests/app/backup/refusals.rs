//! What `backup` and `restore` refuse, and that a refusal changes nothing.

use super::*;

#[tokio::test]
async fn a_bad_file_is_refused_before_anything_is_written() {
    let (install, good) = (Install::new("").await, stored("headcount"));
    let flipped = |place: usize| {
        let mut bytes = good.clone();
        bytes[place] ^= 0x10;
        bytes
    };
    for (file, words) in [
        (Vec::new(), "is not a Headcount backup"),
        (b"name,email\n".to_vec(), "is not a Headcount backup"),
        (stored("db.gz"), "is not a Headcount backup"),
        (good[..good.len() / 2].to_vec(), "damaged or cut short"),
        (good[..good.len() - 1].to_vec(), "damaged or cut short"),
        (flipped(good.len() / 2), "damaged or cut short"),
        (flipped(good.len() - 6), "damaged or cut short"),
        ([&good[..], &good[..]].concat(), "damaged or cut short"),
        (rewritten(&good, "format 1", "format 2"), "newer release"),
        (rewritten(&good, "\"migrations\":[", "\"migrations\":[\"29990101000000\","), "newer release"),
        (rewritten(&good, "\"password_hash\"", "\"other\""), "tables are not those of its release"),
    ] {
        fs::write(install.path("bad"), file).unwrap();
        fails(&install, &["restore", "bad"], words);
        assert!(!install.path("data").exists());
    }
    fails(&install, &["restore", "missing"], "cannot read missing");
    assert!(columns(&install).is_empty());
}

#[tokio::test]
async fn a_restore_that_fails_at_its_end_leaves_the_database_empty() {
    let (install, good) = (Install::new("").await, stored("headcount"));
    let ownerless = rewritten(&good, "\n[1,\"host@example.org\",\"$argon2", "\n[2,\"host@example.org\",\"$argon2");
    fs::write(install.path("bad"), ownerless).unwrap();

    fails(&install, &["restore", "bad"], "the database is still empty");

    assert!(columns(&install).is_empty());
    assert!(restore(&install, &good).contains("Restored"));
}

#[tokio::test]
async fn a_server_that_was_only_started_can_be_restored_into_once_it_is_stopped() {
    let mut app = TestApp::on(Install::new("").await, "").await;
    fs::write(app.install.path("given"), stored("headcount")).unwrap();
    fails(&app.install, &["restore", "given"], "the database is in use");

    app.server.signal("TERM");
    app.server.exit().await;

    // PostgreSQL takes a moment to notice that the server has gone.
    eventually("it is restored", async || app.install.run(&["restore", "given"], "").status.success()).await;
    let replies = app.install.rows("responses");
    fails(&app.install, &["restore", "given"], "the database is not empty");
    assert!(replies > 0 && app.install.rows("responses") == replies);
}

#[tokio::test]
async fn a_backup_replaces_only_a_backup_and_only_with_a_whole_one() {
    let install = Install::new("# settings").await;
    fails(&install, &["backup", "taken"], "there is no Headcount database here");
    assert!(!install.path("data").exists() && !install.path("taken").exists());
    install.add_user(ADMIN, &["--admin"]);
    let (first, second) = (back_up(&install), back_up(&install));
    assert!(first != second);

    fails(&install, &["backup", "headcount.toml"], "it exists and is not a backup");
    fails(&install, &["backup", "."], "it exists and is not a backup");
    fails(&install, &["backup", "nowhere/taken"], "cannot back up to nowhere/taken");
    fails(&install, &["backup", "taken", "--backup-reserve", "9000000GiB"], "would leave less than");

    assert!(fs::read(install.path("taken")).unwrap() == second);
    assert_eq!(fs::read_to_string(install.path("headcount.toml")).unwrap(), "# settings");
    assert!(fs::read_dir(install.path("")).unwrap().all(|file| !format!("{file:?}").contains("partial")));
}
