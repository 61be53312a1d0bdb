//! Automatic backups, and the admin's page.

use headcount::backup::automatic::list;

use super::*;

#[tokio::test]
async fn sqlite_is_backed_up_unasked_and_only_old_automatic_backups_are_removed() {
    let install = Install::sqlite(&format!("backup_every = '1s'\nbackup_keep = 2\n{UNLIMITED}"));
    let folder = install.path("data/backups");
    fs::create_dir_all(&folder).unwrap();
    let (old, leftover) = (folder.join("automatic-20200101T000000Z.headcount"), folder.join(".headcount-partial-x"));
    for path in [&old, &leftover, &folder.join("mine.headcount")] {
        fs::File::create(path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    let app = TestApp::set_up(install).await;

    eventually("the oldest is gone", async || !old.exists()).await;
    drop(app.server);

    let kept = list(&folder).unwrap();
    // It may have been stopped between writing one and removing another.
    assert!((2..=3).contains(&kept.len()) && folder.join("mine.headcount").exists() && !leftover.exists());
    assert_private(&kept[0].path);
    let other = Install::sqlite("");
    restore(&other, &fs::read(&kept[0].path).unwrap());
    assert_eq!(other.rows("users"), 1);
}

#[tokio::test]
async fn a_full_disk_raises_an_alert_and_costs_no_earlier_backup() {
    let settings = "backup_dir = 'safe'\nbackup_every = '1s'\nbackup_keep = 1\nbackup_reserve = '9000000GiB'";
    let install = Install::new(&format!("{settings}\n{UNLIMITED}")).await;
    let old = install.path("safe/automatic-20200101T000000Z.headcount");
    fs::create_dir(install.path("safe")).unwrap();
    fs::write(&old, "kept").unwrap();
    let app = TestApp::set_up(install).await;

    eventually("there is an alert", async || app.install.rows("alerts WHERE subject = 'backup'") == 1).await;

    let host = app.host().await;
    host.get("/host/protection").await.says("would leave less than");
    let page = host.get("/host/backups").await.says("The automatic backup failed.").says("Overdue");
    let download = get(&page.says("1 January 2020").link("/kept/")).header("Cookie", &host.cookie).await;
    assert_eq!(download.expect(200).text(), "kept");
    host.get("/host/backups/kept/..%2Fheadcount.toml").await.expect(404);
}

#[tokio::test]
async fn an_admin_sees_the_version_and_the_last_backup_and_downloads_one() {
    let app = TestApp::start().await;
    app.event(json!({})).await.rsvp("Ines", "").await;
    let host = app.host().await;
    host.get("/host/backups").await.says(concat!("Headcount ", env!("CARGO_PKG_VERSION"))).says("None yet");

    let download = host.get("/host/backups/now").await.expect(200);

    assert!(restore(&Install::sqlite(""), &download.body).contains("1 event or form with 1 reply"));
    assert!(!app.install.path("data/backups").exists());
    back_up(&app.install);
    host.get("/host/backups").await.says("Recent").lacks("None yet");
    host.get("/host/audit").await.says("Downloaded a new backup").says("Made a backup");

    app.install.add_user("member@example.org", &[]);
    let member = Host::from(&app.url, app.try_sign_in("member@example.org", PASSWORD).await);
    for path in ["/host/backups", "/host/backups/now", "/host/backups/kept/any"] {
        member.get(path).await.expect(403);
    }
}
