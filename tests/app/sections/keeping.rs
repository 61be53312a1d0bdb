//! A page's cover and sections last through other changes, and a picture for as long as something shows it.

use super::*;

async fn dressed_event(app: &TestApp) -> (Form, Value) {
    let gallery =
        json!({"key": "hall", "kind": "gallery", "pictures": [{"picture": picture(app).await, "description": ""}]});
    let page = json!({"cover": picture(app).await, "sections": [gallery, {"key": "who", "kind": "guests"}]});
    (app.event(page.clone()).await, page)
}

fn page_of(definition: &Value) -> Value {
    json!({"cover": definition["cover"], "sections": definition["sections"]})
}

/// Ends every picture's hour of grace, and starts a server, which tidies at once.
async fn prune(app: &TestApp, left: i64) {
    app.install.execute("UPDATE pictures SET kept_until = 0");
    let _tidier = app.another().await;
    eventually("unused pictures are deleted", async || app.install.rows("pictures") <= left).await;
    assert_eq!((app.install.rows("pictures"), app.install.rows("picture_contents")), (left, left));
}

#[tokio::test]
async fn saving_the_settings_keeps_the_page_even_if_it_changed_meanwhile() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    let open = host.get(&event.host_path("/settings")).await.expect(200).edited("seen", "title=Summer supper");
    let page = dressed_event(&app).await.1;
    event.patch(page.clone()).await;

    host.post(&event.host_path("/settings"), &open).await.expect(303);

    let definition = event.definition().await;
    assert_eq!((&definition["title"], page_of(&definition)), (&json!("Summer supper"), page));
}

#[tokio::test]
async fn a_copy_keeps_the_page_and_its_pictures_outlive_the_original() {
    let app = TestApp::start().await;
    let (host, (event, page)) = (app.host().await, dressed_event(&app).await);
    let stray = picture(&app).await;

    host.post(&event.host_path(""), &fields("do=copy")).await.expect(303);
    event.api("DELETE", "").await.expect(204);
    prune(&app, 2).await;

    let copy = app.api("GET", "/events").await.expect(200).json()["items"][0].clone();
    assert_eq!(page_of(&copy), page);
    get(&served(&app, page["cover"].as_str().unwrap())).await.expect(200);
    get(&served(&app, &stray)).await.expect(404);
    let copy = Form::new(&app, "events", &copy);
    copy.api("PATCH", "").json(&json!({"cover": stray})).await.expect(422).says("Upload it again");
    copy.patch(json!({"cover": null})).await;
    prune(&app, 1).await;
    copy.api("DELETE", "").await.expect(204);
    prune(&app, 0).await;
}

#[tokio::test]
async fn a_definition_is_imported_without_the_pictures_that_are_not_here() {
    let app = TestApp::start().await;
    let (host, (event, page)) = (app.host().await, dressed_event(&app).await);
    let cover = page["cover"].as_str().unwrap();
    let exported = host.get(&event.host_path("/definition.json")).await.expect(200).text();
    let foreign = exported.replace(&cover[..26], &"a".repeat(26));

    let request = post(&app.at("/host/import")).header("Cookie", &host.cookie);
    let imported = request.multipart(&fields(""), &[("file", "supper.json", foreign.as_bytes())]).await.expect(303);

    get(&imported.location()).header("Cookie", &host.cookie).await.expect(200).says("without its pictures");
    let copy = app.api("GET", "/events").await.expect(200).json()["items"][0].clone();
    assert_eq!(page_of(&copy), json!({"cover": null, "sections": page["sections"]}));
}

#[tokio::test]
async fn the_logo_is_kept_though_no_form_shows_it() {
    let app = TestApp::start().await;
    let request = post(&app.at("/host/organization/theme")).header("Cookie", &app.host().await.cookie);
    request.multipart(&fields("theme=dusk"), &[("logo", "logo.jpg", &files::photo(60, 40))]).await.expect(303);
    picture(&app).await;

    prune(&app, 1).await;

    get(&app.event(json!({})).await.page().await.link("/p/")).await.expect(200);
    assert_eq!(app.install.rows("pictures"), 1);
}
