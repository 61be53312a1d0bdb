//! Links that lead on to a series' next date.

use super::*;

async fn series_link(host: &Host, date: &Form) -> String {
    let page = host.get(&date.host_path("/series")).await.text();
    page.split("id=\"next\" readonly value=\"").nth(1).unwrap().split('"').next().unwrap().into()
}

async fn leads_to(link: &str) -> String {
    get(link).await.expect(303).location()
}

#[tokio::test]
async fn skipping_asks_first_and_the_series_link_outlives_the_date_that_it_was_copied_from() {
    let app = TestApp::start().await;
    let (dates, host) = (weekly(&app, 3, json!({})).await, app.host().await);
    let link = series_link(&host, &dates[0]).await;
    assert_eq!(leads_to(&link).await, dates[0].url());

    let ask = format!("/series?skip={}", dates[0].id);
    assert!(!host.get(&dates[1].host_path("/series")).await.text().contains("skip_date"));
    host.get(&dates[1].host_path(&ask)).await.says("6 May 2131?").says("Its own link and QR code stop working");
    act(&host, &dates[1], &format!("skip_date={}", dates[0].id)).await.expect(303);

    assert_eq!(leads_to(&format!("{link}?name=Ines")).await, format!("{}?name=Ines", dates[1].url()));
    get(&link.replace("/next", "2/next")).await.expect(404);
}

#[tokio::test]
async fn the_share_tab_offers_a_code_a_poster_and_an_embed_that_last() {
    let app = TestApp::start().await;
    let (dates, host) = (weekly(&app, 2, json!({})).await, app.host().await);
    let link = series_link(&host, &dates[0]).await;
    let share = |rest: &str| host.get(&dates[0].host_path(&format!("/page/share{rest}")));

    assert!(!share("").await.says("Always the next date").text().contains(&link));
    let page = share("?for=series").await;

    assert_eq!(page.text().matches(&link).count(), 3, "the link and two embeds");
    page.link("poster?for=series");
    share("/poster?for=series").await.says("Find the next date").says(&link).lacks("May");
    assert_ne!(share("/qr.svg?for=series").await.expect(200).text(), share("/qr.svg").await.text());
}

#[tokio::test]
async fn a_date_that_has_closed_leads_on_to_one_that_is_open_and_no_more_private() {
    let app = TestApp::start().await;
    let dates = weekly(&app, 4, json!({"listed": true})).await;
    dates[0].page().await.lacks("Next date");
    dates[0].patch(json!({"closes_at": "2020-01-01"})).await;
    dates[1].patch(json!({"listed": false})).await;
    dates[2].patch(json!({"access": "invited"})).await;

    let led = leads_to(&format!("{}/next?name=Ines", dates[0].url())).await;

    assert_eq!(led, format!("{}?name=Ines", dates[3].url()));
    assert_eq!(leads_to(&series_link(&app.host().await, &dates[1]).await).await, dates[3].url());
    dates[0].page().await.says("Next date: 27 May");
}

#[tokio::test]
async fn a_series_by_invitation_leads_on_too() {
    let app = TestApp::start().await;
    let old = app.event(json!({"starts_at": "2020-05-06T18:00", "access": "invited", "repeat": {"count": 2}})).await;
    old.patch(json!({"repeat": {"count": 3}})).await;
    let dates = dates_of(&app, &old).await;
    // The first may be today's.
    dates[0].patch(json!({"cancelled": true})).await;

    for link in [format!("{}/next", old.url()), series_link(&app.host().await, &old).await] {
        assert_eq!(leads_to(&link).await, dates[1].url());
    }
}
