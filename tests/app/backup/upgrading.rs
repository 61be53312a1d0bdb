//! Databases and backups of earlier and later releases.

use super::*;

/// As a release with only the first migration would have left it.
fn make_old(install: &Install) -> Vec<String> {
    let versions = migrations::known().unwrap()[..1].to_vec();
    migrations::apply(&mut connect(install), &versions).unwrap();
    install
        .execute("INSERT INTO users (email, password_hash, admin, created_at) VALUES ('old@example.org', '', TRUE, 0)");
    versions
}

fn applied(install: &Install) -> Vec<String> {
    migrations::applied(&mut connect(install)).unwrap()
}

#[tokio::test]
async fn sqlite_is_copied_before_an_upgrade_and_the_copy_is_the_way_back() {
    let install = Install::sqlite("");
    let (versions, copy) = (make_old(&install), install.path("data/before-upgrade.db"));
    let before = contents(&back_up(&install));

    install.add_user(ADMIN, &["--admin"]);
    assert_eq!((applied(&install), install.rows("users")), (migrations::known().unwrap(), 2));
    assert_private(&copy);

    for name in ["headcount.db", "headcount.db-wal", "headcount.db-shm"] {
        let _ = fs::remove_file(install.path("data").join(name));
    }
    fs::rename(copy, install.path("data/headcount.db")).unwrap();
    assert_eq!((applied(&install), contents(&back_up(&install))), (versions, before));
}

#[tokio::test]
async fn without_its_copy_a_database_is_not_upgraded() {
    let install = Install::sqlite("");
    let versions = make_old(&install);
    fs::create_dir(install.path("data/before-upgrade.db")).unwrap();

    fails(&install, &["key", "create", "old@example.org"], "so it was not upgraded");

    assert_eq!(applied(&install), versions);
}

#[tokio::test]
async fn instances_that_start_together_migrate_once() {
    let install = Install::new("").await;
    make_old(&install);

    let mut servers: Vec<_> = (0..3).map(|_| install.spawn(&mut install.command(&[]))).collect();
    for server in &mut servers {
        server.printed_url("127.0.0.1").await;
    }

    let copies = servers.iter().filter(|server| server.log().contains("copying the database")).count();
    assert_eq!(copies, usize::from(matches!(connect(&install), Db::Sqlite(_))));
    assert_eq!((applied(&install), install.rows("organization")), (migrations::known().unwrap(), 1));
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused() {
    let install = Install::new("").await;
    make_old(&install);
    install.execute(&format!("INSERT INTO {} (version) VALUES ('29990101000000')", migrations::LEDGER));

    let mut server = install.spawn(&mut install.command(&[]));

    assert!(!server.exit().await.success() && server.log().contains("the database is from a newer release"));
    fails(&install, &["backup", "taken"], "the database is from a newer release");
    assert_eq!(applied(&install).len(), 2);
}

#[tokio::test]
async fn a_backup_of_an_older_schema_is_brought_up_to_date() {
    let (old, new) = (Install::sqlite(""), Install::new("").await);
    make_old(&old);

    restore(&new, &back_up(&old));

    assert_eq!((applied(&new), new.rows("users WHERE admin")), (migrations::known().unwrap(), 1));
}

#[tokio::test]
async fn the_stored_database_opens_whole() {
    let install = Install::sqlite(UNLIMITED);
    fs::create_dir(install.path("data")).unwrap();
    fs::write(install.path("data/headcount.db"), unpacked(&stored("db.gz"))).unwrap();
    assert_whole(install).await;
}

#[tokio::test]
async fn the_stored_backup_restores_whole() {
    let install = Install::new(UNLIMITED).await;
    restore(&install, &stored("headcount"));
    assert_whole(install).await;
}

async fn assert_whole(install: Install) {
    migrations::migrate(&install.database).unwrap();
    let tables = contents(&stored("headcount"));
    for (table, rows) in &tables {
        assert!(install.rows(table["name"].as_str().unwrap()) >= rows.len() as i64, "{table}");
    }
    let (forms, replies) = (
        connect(&install).texts("SELECT id || ' ' || kind || ' ' || slug FROM forms").unwrap(),
        install.rows("responses"),
    );
    let key = install.add_user("later@example.org", &["--admin"]);
    let app = TestApp::on(install, &key).await;
    let host = Host::from(&app.url, app.try_sign_in("later@example.org", PASSWORD).await);
    let mut listed = 0;
    for form in forms {
        let [id, kind, slug] = form.split(' ').collect::<Vec<_>>()[..] else { panic!("{form}") };
        for part in ["", "/settings", "/questions", "/responses", "/export.csv"] {
            host.get(&format!("/host/forms/{id}{part}")).await.expect(200);
        }
        let path = format!("/{}/{slug}/responses?limit=1000", if kind == "event" { "events" } else { "forms" });
        listed += app.api("GET", &path).await.expect(200).json()["items"].as_array().unwrap().len() as i64;
    }
    assert!(replies > 20 && listed == replies, "{listed} of {replies}");
    let links = String::from_utf8(stored("links")).unwrap();
    assert!(links.lines().count() > 2);
    for link in links.lines() {
        get(&app.at(link)).await.expect(200).says("Alder Hall");
    }
}
