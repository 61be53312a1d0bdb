//! Changing and resetting a password, and ending sign-ins.

use super::*;

const NEW: &str = "a new and longer password";

#[tokio::test]
async fn a_change_needs_the_present_password_and_ends_the_other_sign_ins() {
    let app = TestApp::start().await;
    let (laptop, phone) = (app.host().await, app.host().await);
    let change = |from: &str, to: &str| {
        laptop.post("/host/account", &fields(&format!("do=password&current={from}&password={to}")))
    };
    change("a wrong guess", NEW).await.expect(422).says("not your present password").lacks(NEW);
    change(PASSWORD, "short").await.expect(422);
    assert!(is_signed_in(&phone).await);

    change(PASSWORD, NEW).await.expect(303);

    assert!(is_signed_in(&laptop).await && !is_signed_in(&phone).await);
    app.try_sign_in(ADMIN, PASSWORD).await.expect(422);
    app.try_sign_in(ADMIN, NEW).await.expect(303);
}

#[tokio::test]
async fn the_command_line_and_an_admins_link_reset_a_password_without_mail() {
    let app = TestApp::start().await;
    let (admin, ada) = (app.host().await, Member::add(&app, "ada", &[]).await);
    assert!(user_command(&app, "password zoe@example.org", NEW).unwrap_err().contains("no account"));

    user_command(&app, "password ada@example.org", NEW).unwrap();
    assert!(!is_signed_in(&ada).await);
    app.try_sign_in(&ada.email, NEW).await.expect(303);

    let link = address_in(&admin.post(&ada.team_path(), &fields("do=reset")).await.expect(200), "/reset/");
    press(&link, "password=the third password").await.expect(303);
    get(&link).await.expect(404);
    app.try_sign_in(&ada.email, "the third password").await.expect(303);
}

#[tokio::test]
async fn a_member_sees_their_own_sign_ins_and_ends_any_of_them_and_nobody_elses() {
    let app = TestApp::start().await;
    let agent = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0";
    let phone = Host::from(&app.url, app.try_sign_in(ADMIN, PASSWORD).header("User-Agent", agent).await);
    let (laptop, ada) = (app.host().await, Member::add(&app, "ada", &[]).await);
    let page = laptop.get("/host/account").await.says("Firefox on Android").says("from 127.0.0.1").text();
    let end =
        fields(&format!("end={}", page.split("name=\"end\" value=\"").nth(1).unwrap().split('"').next().unwrap()));

    ada.get("/host/account").await.lacks("Firefox");
    ada.post("/host/account", &end).await.expect(303);
    assert!(is_signed_in(&phone).await);
    laptop.post("/host/account", &end).await.expect(303);
    assert!(!is_signed_in(&phone).await);

    let tablet = app.host().await;
    laptop.post("/host/account", &fields("do=end_others")).await.expect(303);
    assert!(!is_signed_in(&tablet).await && is_signed_in(&laptop).await && is_signed_in(&ada).await);
}

#[tokio::test]
async fn a_form_that_is_sent_after_its_sign_in_has_lapsed_gets_an_explanation() {
    let app = TestApp::start().await;
    let (event, host) = (app.event(json!({})).await, app.host().await);
    app.install.execute("UPDATE sign_ins SET expires_at = 0");

    let page = host.post(&event.host_path("/responses/new"), &fields("name=Ines&attending=yes")).await;

    page.expect(401).says("You have been signed out").says("not saved").link("/sign-in");
    assert!(event.responses().await.is_empty());
    host.post("/sign-out", &fields("")).await.expect(303);
}
