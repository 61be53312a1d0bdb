//! Mail to a guest of several dates.

use super::*;
use crate::mail::support::Office;

#[tokio::test]
async fn a_confirmation_holds_an_entry_for_each_seat_and_later_subjects_name_their_date() {
    let office = Office::start().await;
    let dates = weekly(&office, 3, json!({"capacity": 1, "venue": "Cellar", "hide_venue": true})).await;
    dates[1].rsvp("First", "").await;
    let typed = format!("email=ines@example.org&_also={}&_also={}", dates[1].slug, dates[2].slug);

    dates[0].try_rsvp("Ines", &typed).await.expect(201);

    let mail = office.smtp.mail("ines", 1).await;
    let parsed = mail.parsed();
    let parts = parsed.attachments().filter_map(|part| part.text_contents());
    let files: Vec<_> = parts.filter(|text| text.contains("BEGIN:VEVENT")).collect();
    assert_eq!(files.len(), 2);
    for (file, day) in files.iter().zip(["21310506", "21310520"]) {
        assert!(file.contains(&format!("DTSTART:{day}")) && file.contains("LOCATION:Cellar"), "{file}");
    }

    office.settle().await;
    save(&office.host().await, &dates[0], "venue=Garden&apply_to=following").await.expect(303);

    office.smtp.mail("ines", 3).await;
    office.settle().await;
    let subjects: Vec<_> = office.smtp.inbox("ines")[1..].iter().map(|mail| mail.subject()).collect();
    for day in ["(6 May 2131)", "(20 May 2131)"] {
        assert!(subjects.iter().any(|subject| subject.ends_with(day)), "{subjects:?}");
    }
}
