//! Joining the team, changing role, and leaving it.

use super::*;

async fn invite(admin: &Host, typed: &str) -> String {
    admin.post("/host/team", &fields(typed)).await.expect(303);
    address_in(&admin.get("/host/team").await, "/join/")
}

fn join(link: &str, name: &str) -> Request {
    press(link, &format!("email={name}@example.org&password={PASSWORD}"))
}

#[tokio::test]
async fn a_mailed_invitation_makes_one_account_for_its_own_address() {
    let office = Office::start().await;
    invite(&office.host().await, "email=ada@example.org&role=admin").await;
    let link = office.smtp.mail("ada", 1).await.says(ADMIN).link("/join/");
    get(&link).await.expect(200).says("an admin");
    press(&link, "password=short").await.expect(422);

    let ada = Host::from(&office.url, join(&link, "mallory").await);

    ada.get("/host/team").await.expect(200).says("ada@example.org").lacks("mallory");
    get(&link).await.expect(404).says("This invitation has ended");
    ada.post("/host/team", &fields("email=ADA@example.org&role=host")).await.expect(422).says("already");
}

#[tokio::test]
async fn a_race_for_a_link_makes_one_host() {
    let app = TestApp::start().await;
    let link = invite(&app.host().await, "role=host").await;
    join(&link, "host").await.expect(422).says("already has an account");

    let pages = at_once(["ada", "ben", "cleo"].map(|name| join(&link, name))).await;

    assert_eq!((count_status(&pages, 303), app.install.rows("users WHERE NOT admin")), (1, 1));
}

#[tokio::test]
async fn an_invitation_ends_when_withdrawn_when_old_and_with_its_makers_role() {
    let app = TestApp::start().await;
    let (admin, ada) = (app.host().await, Member::add(&app, "ada", &["--admin"]).await);

    let withdrawn = invite(&admin, "role=host").await;
    ada.get("/host/team").await.lacks(&withdrawn);
    ada.post("/host/team", &fields("withdraw=1")).await.expect(303);
    join(&withdrawn, "ben").await.expect(404);

    let old = invite(&admin, "role=host").await;
    app.install.execute("UPDATE team_invitations SET expires_at = expires_at - 604800000");
    join(&old, "ben").await.expect(404);

    let adas = invite(&ada, "role=admin").await;
    admin.post(&ada.team_path(), &fields("do=host")).await.expect(303);
    join(&adas, "ben").await.expect(404);
    ada.get("/host/team").await.expect(403);
}

#[tokio::test]
async fn a_removed_member_loses_everything_at_once_on_every_instance_and_their_events_live_on() {
    let app = TestApp::start().await;
    let (ada, ben) = (Member::add(&app, "ada", &[]).await, Member::add(&app, "ben", &[]).await);
    let (event, other) = (ada.event(&app, json!({})).await, app.another().await);
    let guest = event.rsvp("Ines", "").await;
    let elsewhere = || get(&other.at("/api/v1/events")).bearer(&ada.key);
    elsewhere().await.expect(200);
    let (admin, removal) = (app.host().await, |heir: &Member| fields(&format!("do=remove&heir={}", heir.id)));
    admin.post(&ada.team_path(), &removal(&ada)).await.expect(422).says("Choose another member");

    admin.post(&ada.team_path(), &removal(&ben)).await.expect(303);

    assert!(!is_signed_in(&ada).await);
    elsewhere().await.expect(401);
    app.try_sign_in(&ada.email, PASSWORD).await.expect(422);
    ben.get(&event.host_path("/responses")).await.expect(200).says("Ines");
    guest.page().await;
    admin.get("/host/audit").await.says("Removed ada@example.org, and handed their events to ben@example.org");
}

#[tokio::test]
async fn the_last_admin_stays_one() {
    let app = TestApp::start().await;
    let (admin, ada) = (app.host().await, Member::add(&app, "ada", &[]).await);

    for typed in ["do=host".into(), format!("do=remove&heir={}", ada.id)] {
        admin.post("/host/team/1", &fields(&typed)).await.expect(409).says("is the last admin");
    }
    for arguments in ["role host@example.org host", "remove host@example.org --hand-to ada@example.org"] {
        assert!(user_command(&app, arguments, "").unwrap_err().contains("last admin"));
    }

    user_command(&app, "role ada@example.org admin", "").unwrap();
    user_command(&app, "remove host@example.org --hand-to ada@example.org", "").unwrap();
    assert_eq!(user_command(&app, "list", "").unwrap(), "ada@example.org\tadmin\n");
}

#[tokio::test]
async fn two_admins_who_depose_each_other_at_once_leave_one() {
    let app = TestApp::start().await;
    let (admin, ada) = (app.host().await, Member::add(&app, "ada", &["--admin"]).await);
    let other = app.another().await;
    let ada_elsewhere = Host::from(&other.url, other.try_sign_in(&ada.email, PASSWORD).await);

    for typed in ["do=host", "do=host", "do=host", "do=remove"] {
        app.install.execute("UPDATE users SET admin = TRUE");
        let one = admin.post(&ada.team_path(), &fields(&format!("{typed}&heir=1")));
        at_once([one, ada_elsewhere.post("/host/team/1", &fields(&format!("{typed}&heir={}", ada.id)))]).await;

        assert_eq!(app.install.rows("users WHERE admin"), 1);
    }
}
