//! Guessing from many addresses is slowed, and the account's owner still gets in.

use super::*;

async fn under_attack(top: &str, limits: &str) -> (TestApp, String) {
    let limits = format!("sign_in = {{ min_interval = '0s', window = '1h' }}\nsign_in_unknown.max = 6\n{limits}");
    let app = TestApp::with(&settings(top, &limits)).await;
    let device = app.try_sign_in(ADMIN, PASSWORD).await.expect(303).cookie_named("headcount_device");
    let guess = |number| app.try_sign_in(ADMIN, "a wrong guess").forwarded_for(&format!("198.51.100.{number}"));
    let pages = at_once((0..30).map(guess)).await;
    assert_eq!((count_status(&pages, 422), count_status(&pages, 429)), (5, 25));
    (app, device)
}

#[tokio::test]
async fn a_known_device_is_untouched_even_at_the_guessers_address() {
    let (app, device) = under_attack("", "").await;

    app.try_sign_in(ADMIN, PASSWORD).header("Cookie", &device).forwarded_for("198.51.100.1").await.expect(303);

    app.install.add_user("omar@example.org", &[]);
    let omars = app.try_sign_in("omar@example.org", PASSWORD).await.cookie_named("headcount_device");
    app.try_sign_in(ADMIN, "a wrong guess").header("Cookie", &omars).await.expect(429);
}

#[tokio::test]
async fn a_new_device_gets_in_with_a_challenge_and_each_guess_needs_its_own() {
    let (app, _) = under_attack("", "").await;
    let send = |page: &Page, password: &str| {
        let mut form = solved(page);
        form.set("password", password);
        post(&app.at("/sign-in")).form(&form)
    };
    let page = app.try_sign_in(ADMIN, PASSWORD).await.expect(429).lacks(PASSWORD).lacks("data-resends");

    send(&page, "a wrong guess").await.expect(422);
    let page = send(&page, PASSWORD).await.expect(429);

    send(&page, PASSWORD).await.expect(303);
}

#[tokio::test]
async fn all_guessers_share_one_allowance_of_tickets() {
    let (app, _) = under_attack("challenge_wait = '0s'", "submit_waited.max = 2").await;
    let mut statuses = Vec::new();

    for address in ["203.0.113.1", "203.0.113.2", "203.0.113.3"] {
        let ticket = app.try_sign_in(ADMIN, "").await.expect(429).edited("_challenge", "password=a wrong guess");
        statuses.push(post(&app.at("/sign-in")).form(&ticket).forwarded_for(address).await.status);
    }

    assert_eq!(statuses, [422, 422, 429]);
}

#[tokio::test]
async fn one_address_cannot_try_account_after_account() {
    let app = TestApp::with(&settings("", "sign_in_unknown.max = 3")).await;

    let pages = at_once((0..10).map(|number| app.try_sign_in(&format!("host{number}@example.org"), PASSWORD))).await;

    assert_eq!((count_status(&pages, 422), count_status(&pages, 429)), (3, 7));
}
