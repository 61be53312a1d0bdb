//! Tickets that the server reads for a phone that cannot.

use headcount::qr::Qr;

use super::*;

/// Held as below, rqrr counts 33 squares a side in these instead of 29.
const AWKWARD: [&str; 4] = [
    "ticket:1-eoZrbGsl0o5LWyWmN5oorw",
    "ticket:1-A0AxEkqF-aNIohPU0Cj28r",
    "ticket:1-j4Q8Hg1kaFVl5ptiEKmm7X",
    "ticket:1-POpnWsWDSSkKvpkfCLTay_",
];

fn drawn(ticket: &str) -> GrayImage {
    image::load_from_memory(&Qr::of(ticket).unwrap().png(6).unwrap()).unwrap().into_luma8()
}

/// Tilted, dim, and lit from one side.
fn held(sharp: &GrayImage, tilt: f64) -> GrayImage {
    let (sine, cosine) = tilt.sin_cos();
    GrayImage::from_fn(480, 480, |x, y| {
        let (across, down) = (f64::from(x) - 240.0, f64::from(y) - 240.0);
        let from = (110.0 + across * cosine - down * sine, 110.0 + across * sine + down * cosine);
        let shade = sharp.get_pixel_checked(from.0 as u32, from.1 as u32).map_or(255, |pixel| pixel[0]);
        Luma([30 + shade / 2 + (x / 10) as u8])
    })
}

#[tokio::test]
async fn a_ticket_is_read_whatever_its_pattern_and_however_it_is_turned() {
    let others =
        (0..8).map(|seed| (format!("ticket:{seed}-{}", &tokens::hash(seed.to_string())[..22]), f64::from(seed)));

    for (ticket, tilt) in AWKWARD.into_iter().map(|ticket| (ticket.to_string(), 0.3)).chain(others) {
        let read = headcount::checkin::frames::read(jpeg(&held(&drawn(&ticket), tilt))).await.unwrap();
        assert_eq!(read, Some(ticket));
    }
}

#[tokio::test]
async fn the_server_reads_a_camera_frame_and_refuses_what_is_not_a_small_one() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let (ines, door) = (event.rsvp("Ines", "").await, Door::of_host(&app, &event).await);
    let frame = |bytes: Vec<u8>| door.request("POST", "/frame").body("image/jpeg", bytes);
    let sharp = picture_of(&ines).await;
    // Nine hundred of the squares that mark a code's corners.
    let corners = GrayImage::from_fn(480, 480, |x, y| sharp[(18 + x % 16 * 3, 18 + y % 16 * 3)]);

    assert_eq!(frame(jpeg(&held(&drawn(AWKWARD[0]), 0.3))).await.expect(200).json()["text"], AWKWARD[0]);
    for blank in [corners, GrayImage::new(1, 1), GrayImage::new(480, 1)] {
        assert_eq!(frame(jpeg(&blank)).await.expect(200).json()["text"], Value::Null);
    }
    frame(jpeg(&GrayImage::new(481, 8))).await.expect(422).says("at most 480 pixels");
    frame(b"no picture".into()).await.expect(422);
    frame(vec![0; (128 << 10) + 1]).await.expect(413);
    assert_eq!(door.counts().await, (0, 1));
}
