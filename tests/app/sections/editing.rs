//! The page editor, as a browser without scripts works it.

use super::*;

struct Editor {
    host: Host,
    event: Form,
    app: TestApp,
}

impl Editor {
    async fn open(sections: Value) -> Self {
        let app = TestApp::start().await;
        Self { host: app.host().await, event: app.event(json!({"sections": sections})).await, app }
    }

    async fn card(&self, key: &str) -> Page {
        self.host.get(&self.event.host_path(&format!("/page?open={key}"))).await.expect(200)
    }

    fn press(&self, typed: &Fields) -> Request {
        self.upload(typed, &[])
    }

    fn upload(&self, typed: &Fields, files: &[(&str, &str, &[u8])]) -> Request {
        send(&self.host, &self.event, typed, files)
    }

    async fn sections(&self) -> Value {
        self.event.definition().await["sections"].clone()
    }

    async fn keys(&self) -> Vec<Value> {
        self.sections().await.as_array().unwrap().iter().map(|section| section["key"].clone()).collect()
    }
}

#[tokio::test]
async fn sections_are_added_moved_removed_and_restored() {
    let editor = Editor::open(json!([{"key": "a", "kind": "text"}, {"key": "b", "kind": "countdown"}])).await;
    let added = editor.press(&fields("do=add:schedule")).await.expect(200).lacks("add:countdown");
    let typed = "do=add_row&item_label=19:00&item_text=Soup&item_label=18:00&item_text=Doors";
    let card = editor.press(&added.edited("heading", typed)).await.expect(200);
    editor.press(&card.edited("heading", "do=row:up:1")).await.expect(200);
    editor.event.page().await.says("18:00 Doors 19:00 Soup");
    let new = editor.keys().await[2].clone();

    let page = editor.press(&fields("do=down&key=a")).await.expect(200);
    assert_eq!(editor.keys().await, [json!("b"), json!("a"), new.clone()]);
    let removed = editor.press(&page.edited("key=a", "do=remove")).await.expect(200).says("Removed “Text”");
    assert_eq!(editor.keys().await, [json!("b"), new.clone()]);
    editor.press(&removed.edited("section", "do=restore")).await.expect(200);

    assert_eq!(editor.keys().await, [json!("b"), json!("a"), new]);
    editor.press(&fields("do=add:countdown")).await.expect(422).says("only one");
}

#[tokio::test]
async fn typing_is_only_previewed_and_no_refusal_loses_it() {
    let editor = Editor::open(json!([{"key": "a", "kind": "online"}])).await;
    let card = editor.card("a").await;

    editor.press(&card.edited("heading", "do=autosave&heading=Half a tho")).await.expect(200).says("Half a tho");
    editor.event.page().await.lacks("Half a tho");
    let refused = editor.press(&card.edited("heading", "do=done&url=no link&text=Mine")).await.expect(422);
    assert_eq!(
        (refused.form_with("heading").one("url"), refused.form_with("heading").one("text")),
        ("no link", "Mine")
    );

    editor.press(&card.edited("heading", "do=done&text=Theirs")).await.expect(200);
    let clash = editor.press(&card.edited("heading", "do=done&text=Mine")).await.expect(409).says("Someone else");
    assert_eq!(editor.sections().await[0]["text"], "Theirs");
    editor.event.rsvp("Ines", "").await;
    editor.press(&clash.edited("heading", "do=done&url=meet.example.org/a")).await.expect(200).says("Tell guests");
    assert_eq!(editor.sections().await[0]["text"], "Mine");
}

#[tokio::test]
async fn a_refused_picture_costs_neither_the_others_nor_the_cover() {
    let editor = Editor::open(json!([{"key": "a", "kind": "gallery"}])).await;
    let (photo, cover) = (files::photo(60, 40), fields("cover=yes&do=save"));
    let chosen = [("upload", "a.jpg", &photo[..]), ("upload", "menu.pdf", b"%PDF-1.4\n"), ("upload", "b.jpg", &photo)];

    let typed = editor.card("a").await.edited("heading", "do=done&heading=Last year");
    editor.upload(&typed, &chosen).await.expect(422).says("menu.pdf: That file is in the PDF format");
    editor.upload(&cover, &chosen[..1]).await.expect(200);
    editor.upload(&cover, &chosen[1..2]).await.expect(422).says("PDF format");

    let gallery = &editor.sections().await[0];
    assert_eq!((&gallery["heading"], gallery["pictures"].as_array().unwrap().len()), (&json!("Last year"), 2));
    get(&served(&editor.app, editor.event.definition().await["cover"].as_str().unwrap())).await.expect(200);
    editor.press(&fields("cover=yes&do=remove_cover")).await.expect(200);
    assert_eq!(editor.event.definition().await["cover"], Value::Null);
}
