//! Guest lists, access and calendar files, on a server with no mail set.

mod approval;
mod calendars;
mod cancelling;
mod households;
mod importing;
mod links;
mod privacy;
mod telling;

use crate::support::*;

/// One household of three, with one extra guest and a tag.
const OKAFORS: &str = "Household,Name,Email,Phone,Extra guests,Tags\n\
    Okafor,Ada Okafor,ada@example.org,+44 7700 900123,1,Brunch\n\
    Okafor,Ben Okafor,,,,\n\
    Okafor,Chi Okafor,,,,\n";

/// One entry of a guest list, as it stood when it was read.
struct Invitation {
    event: Form,
    listed: Value,
    url: String,
    code: String,
}

impl Form {
    /// The import's report.
    async fn import(&self, file: &str) -> Value {
        self.api("POST", "/invitations/import").body("text/csv", file).await.expect(200).json()
    }

    async fn invitations(&self) -> Vec<Invitation> {
        let page = self.api("GET", "/invitations?limit=1000").await.expect(200).json();
        let invitation = |listed: &Value| {
            let [url, code] = ["url", "code"].map(|key| listed[key].as_str().unwrap().to_string());
            Invitation { event: self.clone(), listed: listed.clone(), url, code }
        };
        page["items"].as_array().unwrap().iter().map(invitation).collect()
    }

    /// These keys of each invitation, in the list's order.
    async fn listed(&self, keys: &[&str]) -> Value {
        let row = |invitation: &Invitation| Value::from_iter(keys.iter().map(|key| invitation.listed[key].clone()));
        self.invitations().await.iter().map(row).collect()
    }

    /// Imports a file that holds one invitation.
    async fn add(&self, file: &str) -> Invitation {
        assert_eq!(self.import(file).await, json!({"added": 1, "skipped": []}));
        self.invitations().await.pop().unwrap()
    }

    async fn add_person(&self, name: &str) -> Invitation {
        self.add(&format!("Name,Email\n{name},{}@example.org\n", name.to_lowercase())).await
    }

    async fn announce(&self, mailing: &str) {
        self.api("POST", "/messages").form(&fields(mailing)).await.expect(201);
    }
}

impl Invitation {
    async fn page(&self) -> Page {
        get(&self.url).await.expect(200)
    }

    fn try_reply(&self, body: &str) -> Request {
        post(&self.url).form(&fields(body)).accept_json()
    }

    /// Sends the served form, with the fields of `typed` changed.
    async fn reply(&self, typed: &str) -> Guest {
        self.event.guest(post(&self.url).form(&self.page().await.filled(typed)).await.expect(303))
    }

    fn host_path(&self, rest: &str) -> String {
        self.event.host_path(&format!("/guests/{}{rest}", self.listed["id"]))
    }
}

impl Host {
    async fn page(&self, path: &str) -> Page {
        self.get(path).await.expect(200)
    }

    /// Presses a button on an invitation's page.
    async fn press(&self, invitation: &Invitation, button: &str) {
        let (path, button) = (invitation.host_path(""), format!("do={button}"));
        self.post(&path, &self.page(&path).await.edited(&button, &button)).await.expect(303);
    }

    /// Presses a button on a reply's page.
    async fn decide(&self, event: &Form, guest: &Guest, button: &str) -> Page {
        let (page, button) = (self.page(&guest.host_path("").await).await, format!("do={button}"));
        self.post(&event.host_path("/responses"), &page.edited(&button, &button)).await
    }

    /// The list of people to tell, once it is this long.
    async fn people_to_tell(&self, event: &Form, length: usize) -> Page {
        let path = event.host_path("/messages/tell");
        let holds = async || self.page(&path).await.text().matches("name=\"told\"").count() == length;
        eventually(&format!("there are {length} people to tell"), holds).await;
        self.page(&path).await
    }
}

/// The parameters of a link's query string.
fn query(link: &str) -> Fields {
    fields(link.split_once('?').unwrap().1)
}
