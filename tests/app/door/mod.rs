//! Check-in at the door.

mod afterwards;
mod checking_in;
mod frames;
mod lists;
mod tickets;
mod undoing;
mod volunteers;
mod walk_ins;

use headcount::tokens;
use image::{GrayImage, Luma};

use crate::support::*;

/// The door page of a host or of a volunteer, as its script uses it.
#[derive(Clone)]
struct Door {
    url: String,
    cookie: String,
}

impl Door {
    async fn of_host(app: &TestApp, event: &Form) -> Self {
        Self { url: app.at(&event.host_path("/door")), cookie: app.host().await.cookie }
    }

    /// With the only link of the event.
    async fn of_volunteer(host: &Host, event: &Form, typed: &str) -> Self {
        let link = fields(&format!("{typed}&label=Side door&expires=2131-05-08T00:00"));
        host.post(&event.host_path("/day/links/new"), &link).await.expect(303);
        let url = host.get(&event.host_path("/day")).await.link("/h/");
        Self { url: format!("{}/door", url.trim_end_matches("/door")), cookie: String::new() }
    }

    fn request(&self, method: &str, rest: &str) -> Request {
        Request::new(method, &format!("{}{rest}", self.url)).header("Cookie", &self.cookie).accept_json()
    }

    fn send(&self, act: &Value) -> Request {
        self.request("POST", "/acts").json(act)
    }

    async fn act(&self, act: &Value) -> Value {
        self.send(act).await.expect(200).json()
    }

    async fn list(&self, cursor: &Value) -> Value {
        let number = |name: &str| cursor[name].as_i64().unwrap_or_default();
        let query = format!("/list?response={}&change={}", number("response"), number("change"));
        self.request("GET", &query).await.expect(200).json()
    }

    /// Arrived and expected.
    async fn counts(&self) -> (i64, i64) {
        let counts = &self.list(&Value::Null).await["counts"];
        (counts["arrived"].as_i64().unwrap(), counts["expected"].as_i64().unwrap())
    }

    /// The first name of each party found.
    async fn find(&self, typed: &str) -> Vec<Value> {
        let found = self.request("GET", &format!("/search?q={typed}")).await.expect(200).json();
        found["parties"].as_array().unwrap().iter().map(|party| party["people"][0]["name"].clone()).collect()
    }
}

/// With a fresh id, and the keys of `more`.
fn act(deed: &str, more: Value) -> Value {
    with(&json!({"id": tokens::random(), "do": deed}), more)
}

fn with(act: &Value, more: Value) -> Value {
    act.as_object().unwrap().clone().into_iter().chain(more.as_object().unwrap().clone()).collect()
}

fn scan(ticket: &str) -> Value {
    act("scan", json!({"ticket": ticket}))
}

async fn arrive(guest: &Guest, people: &[u32]) -> Value {
    act("arrive", json!({"party": guest.stored().await["id"], "people": people}))
}

fn walk_in(name: &str, size: u32) -> Value {
    act("walk_in", json!({"name": name, "size": size}))
}

fn undo(earlier: &Value) -> Value {
    act("undo", json!({"of": earlier["id"]}))
}

/// The ticket on their private page, drawn from its strokes.
async fn picture_of(guest: &Guest) -> GrayImage {
    let page = guest.page().await.text();
    let strokes = page.split("class=\"ticket\"").nth(1).expect("a ticket").split(" d=\"").nth(1).unwrap();
    let mut squares = GrayImage::from_pixel(48, 48, Luma([255]));
    for stroke in strokes.split('"').next().unwrap().split('M').skip(1) {
        let numbers: Vec<_> = stroke.split([' ', 'h']).map(|number| number.parse::<f64>().unwrap() as u32).collect();
        (0..numbers[2]).for_each(|step| squares.put_pixel(numbers[0] + step, numbers[1], Luma([0])));
    }
    GrayImage::from_fn(288, 288, |x, y| squares[(x / 6, y / 6)])
}

fn read_code(picture: &GrayImage) -> String {
    rqrr::PreparedImage::prepare(picture.clone()).detect_grids()[0].decode().unwrap().1
}

pub async fn ticket_of(guest: &Guest) -> String {
    read_code(&picture_of(guest).await)
}

fn jpeg(picture: &GrayImage) -> Vec<u8> {
    let mut file = Vec::new();
    image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, 30).encode_image(picture).unwrap();
    file
}
