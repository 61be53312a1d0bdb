//! CSV and XLSX.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use crate::support::*;

/// Rows of cells, the headings first.
struct Table(Vec<Vec<Data>>);

impl Table {
    fn of(download: Page) -> Self {
        let body = download.expect(200).body;
        if let Some(csv) = body.strip_prefix("\u{feff}".as_bytes()) {
            let records = csv::ReaderBuilder::new().has_headers(false).from_reader(csv).into_records();
            return Self(
                records.map(|row| row.unwrap().iter().map(|cell| Data::String(cell.into())).collect()).collect(),
            );
        }
        let mut workbook = Xlsx::new(Cursor::new(body)).expect("a workbook, or a CSV file with a byte-order mark");
        Self(workbook.worksheet_range_at(0).unwrap().unwrap().rows().map(<[Data]>::to_vec).collect())
    }

    /// The cells under the first heading that starts with `heading`.
    #[track_caller]
    fn cells(&self, heading: &str) -> Vec<Data> {
        let column = self.0[0].iter().position(|cell| cell.to_string().starts_with(heading));
        let column = column.unwrap_or_else(|| panic!("no {heading} among {:?}", self.0[0]));
        self.0[1..].iter().map(|row| row[column].clone()).collect()
    }

    #[track_caller]
    fn column(&self, heading: &str) -> Vec<String> {
        self.cells(heading).iter().map(Data::to_string).collect()
    }
}

/// The CSV and the XLSX.
async fn both(form: &Form) -> [Table; 2] {
    [Table::of(form.api("GET", "/responses.csv").await), Table::of(form.api("GET", "/responses.xlsx").await)]
}

async fn asking(app: &TestApp, kind: &str) -> Form {
    app.event(json!({"questions": [{"key": "answer", "kind": kind, "label": "Answer"}]})).await
}

#[tokio::test]
async fn any_script_and_any_punctuation_survive_an_export() {
    let app = TestApp::start().await;
    let event = asking(&app, "long_text").await;
    event.rsvp("Ελένη", "answer=One, \"two\";\nليلى 👩‍👩‍👧").await;

    for table in both(&event).await {
        assert_eq!(table.column("Name"), ["Ελένη"]);
        assert_eq!(table.column("Answer"), ["One, \"two\";\nليلى 👩‍👩‍👧"]);
    }
    let download = event.api("GET", "/responses.csv").await;
    assert!(download.header("Content-Type").starts_with("text/csv"));
    assert!(download.header("Content-Disposition").starts_with("attachment"));
}

#[tokio::test]
async fn nothing_that_was_typed_runs_in_a_spreadsheet_or_turns_into_a_number() {
    let app = TestApp::start().await;
    let event = app.event(json!({"questions": [{"key": "answer", "kind": "short_text", "label": "=Answer"}]})).await;
    let typed = ["=555 555 5555", "07700900123", "+SUM(A1)", "-2+3", "@cmd"];
    for text in typed {
        event.submit(&Fields::from_iter([("name", text), ("attending", "yes"), ("answer", text)])).await.expect(303);
    }

    let [csv, xlsx] = both(&event).await;

    assert_eq!(xlsx.cells("=Answer"), typed.map(|text| Data::String(text.into())));
    for cell in csv.0.iter().flatten() {
        assert!(!cell.to_string().starts_with(['=', '+', '-', '@']), "{cell}");
    }
    assert!(csv.column("Name").iter().zip(typed).all(|(cell, text)| cell.ends_with(text)));
}

#[tokio::test]
async fn a_number_is_a_number_in_both_formats() {
    let app = TestApp::start().await;
    let event = asking(&app, "number").await;
    event.rsvp("Ines", "answer=-2,5").await;

    let [csv, xlsx] = both(&event).await;

    assert_eq!((csv.column("Answer"), xlsx.cells("Answer")), (vec!["-2.5".into()], vec![Data::Float(-2.5)]));
}

#[tokio::test]
async fn ticks_are_told_apart_even_when_a_label_has_a_comma() {
    let app = TestApp::start().await;
    let diet =
        json!({"key": "diet", "kind": "checkboxes", "label": "Diet", "options": options(&["Vegan", "Nuts, seeds"])});
    let event = app.event(json!({"questions": [diet]})).await;
    event.rsvp("Ines", "diet=vegan&diet=nuts_seeds").await;

    for table in both(&event).await {
        assert_eq!(table.column("Diet"), ["Vegan\nNuts, seeds"]);
    }
}

#[tokio::test]
async fn a_date_given_in_tokyo_is_the_same_date_in_los_angeles() {
    let app = TestApp::start().await;
    let tokyo = app.another_with(&[("TZ", "Asia/Tokyo")]).await;
    let event = asking(&tokyo, "date").await;
    event.patch(json!({"time_zone": "Asia/Tokyo"})).await;
    let ines = event.rsvp("Ines", "answer=2015-03-01").await;

    let los_angeles = app.another_with(&[("TZ", "America/Los_Angeles")]).await;
    let event = event.on(&los_angeles);
    event.patch(json!({"time_zone": "America/Los_Angeles"})).await;

    assert_eq!(event.each("answers").await, [json!({"answer": "2015-03-01"})]);
    get(&los_angeles.at(&format!("/r/{}", ines.token()))).await.says("1 March 2015");
    for (path, date) in [(event.host_path("/responses"), "2015-03-01"), (ines.host_path("").await, "1 March 2015")] {
        los_angeles.host().await.get(&path).await.says(date);
    }
    for table in both(&event).await {
        match &table.cells("Answer")[0] {
            Data::DateTime(date) => assert_eq!(date.to_ymd_hms_milli(), (2015, 3, 1, 0, 0, 0, 0)),
            text => assert_eq!(text, "2015-03-01"),
        }
    }
}

#[tokio::test]
async fn answers_to_removed_questions_and_options_outlive_a_guests_edit() {
    let app = TestApp::start().await;
    let diet = |labels| json!({"key": "diet", "kind": "checkboxes", "label": "Diet", "options": options(labels)});
    let song = json!({"key": "song", "kind": "short_text", "label": "Song"});
    let event = app.event(json!({"questions": [diet(&["Vegan", "Halal"]), song]})).await;
    let ines = event.rsvp("Ines", "diet=vegan&diet=halal&song=Jolene").await;
    event.patch(json!({"questions": [diet(&["Vegan"]), {"key": "town", "kind": "short_text", "label": "Town"}]})).await;

    let mut form = ines.edit_page().await.filled("");
    form.set("town", "Bath");
    post(&ines.url).form(&form).await.expect(303);

    for table in both(&event).await {
        assert_eq!(
            ["Diet", "Song", "Town"].map(|heading| table.column(heading)),
            [["Vegan\nHalal"], ["Jolene"], ["Bath"]]
        );
    }
    let host = app.host().await;
    for path in [event.host_path(""), event.host_path("/responses"), ines.host_path("").await] {
        host.get(&path).await.expect(200).says("Song").says("Jolene").says("Halal");
    }
}

#[tokio::test]
async fn renaming_an_option_does_not_relabel_an_answer_already_given() {
    let app = TestApp::start().await;
    let day =
        |label| json!([{"key": "day", "kind": "radio", "label": "Day", "options": [{"key": "a", "label": label}]}]);
    let event = app.event(json!({"questions": day("Monday")})).await;
    let ines = event.rsvp("Ines", "day=a").await;

    event.patch(json!({"questions": day("Friday")})).await;
    event.rsvp("Omar", "day=a").await;

    ines.page().await.says("Monday");
    for table in both(&event).await {
        assert_eq!(table.column("Day"), ["Monday", "Friday"]);
    }
}

#[tokio::test]
async fn an_export_has_a_row_a_response_or_a_row_a_person_and_follows_the_filter() {
    let app = TestApp::start().await;
    let meal = json!({"key": "meal", "kind": "radio", "label": "Meal", "per_person": true, "options": options(&["Fish", "Salad"])});
    let (event, host) = (app.event(json!({"max_guests": 1, "questions": [meal]})).await, app.host().await);
    event.rsvp("Ines", "guests=Omar&meal=fish&meal.1=salad").await;
    event.rsvp("Zoë", "attending=no").await;

    for format in ["csv", "xlsx"] {
        let export = async |query| Table::of(host.get(&event.host_path(&format!("/export.{format}?{query}"))).await);
        assert_eq!(export("").await.column("Name"), ["Ines", "Zoë"]);
        assert_eq!(export("q=zoe").await.column("Name"), ["Zoë"]);
        assert_eq!(export("q=nobody").await.0.len(), 1);
        let people = export("rows=people&status=going").await;
        assert_eq!([people.column("Name"), people.column("Meal")], [["Ines", "Omar"], ["Fish", "Salad"]]);
    }
}

#[tokio::test]
async fn totals_charts_and_exports_count_more_responses_than_any_page_holds() {
    let app = TestApp::start().await;
    let drink = json!({"key": "drink", "kind": "radio", "label": "Drink", "options": options(&["Tea"])});
    let (event, host) = (app.event(json!({"questions": [drink]})).await, app.host().await);
    let names: Vec<_> = (0..1001).map(|number| format!("Guest {number:04}")).collect();
    for crowd in names.chunks(100) {
        at_once(crowd.iter().map(|name| event.try_rsvp(name, "drink=tea"))).await;
    }

    assert_eq!(event.count("going").await, 1001);
    host.get(&event.host_path("")).await.expect(200).says("Tea 1001");
    assert!(!event.api("GET", "/responses?limit=1000").await.expect(200).json()["next"].is_null());
    for table in both(&event).await {
        let mut exported = table.column("Name");
        exported.sort();
        assert!(exported == names);
    }
}
