//! The demo has something of everything to see, and leaves nothing behind.

use std::fs;

use crate::support::*;

struct Demo {
    server: Server,
    install: Install,
}

impl Demo {
    /// Among settings that all lead to real data, or would stop a real start.
    async fn start() -> Self {
        let install = Install::new("data_dir = 'from-the-file'\nno_such_setting = 1").await;
        fs::create_dir(install.path("temporary")).unwrap();
        let mut command = install.command(&["demo", "--data-dir", "from-the-flag"]);
        command.env("TMPDIR", install.path("temporary")).env("HEADCOUNT_SMTP_URL", "not a URL");
        let mut server = install.spawn(&mut command);
        server.printed_url("/door").await;
        Self { server, install }
    }

    /// The last word of the line that holds `words`.
    fn printed(&self, words: &str) -> String {
        let out = self.server.out();
        out.lines().find(|line| line.contains(words)).unwrap().rsplit(' ').next().unwrap().into()
    }

    fn folders(&self) -> usize {
        fs::read_dir(self.install.path("temporary")).unwrap().count()
    }
}

#[tokio::test]
async fn every_printed_link_shows_what_it_promises_and_the_password_works() {
    let mut demo = Demo::start().await;

    for (sight, words) in [
        ("The home page", "Thursday hack night"),
        ("A wedding invitation", "Dear Hannah Berg and Felix Berg"),
        ("A household’s own page", "Zuri Okafor"),
        ("The caterer’s list", "Peanuts"),
        ("A rota", "Welcome desk, 10:00–12:30 Full"),
        ("A weekly meetup", "More dates"),
        ("A place on its waitlist", "You are number 1 in line"),
        ("Its door", "Thursday hack night"),
    ] {
        get(&demo.printed(sight)).await.expect(200).says(words);
    }
    let changes = get(&demo.printed("The caterer’s list")).await.link("/changes");
    get(&changes).await.says("Sent to the caterer").says("Shellfish");
    let url = demo.printed("serving at");
    let typed = Fields::from_iter([("email", ADMIN.to_string()), ("password", demo.printed("password"))]);
    let host = Host::from(&url, post(&format!("{url}/sign-in")).form(&typed).await);
    host.get("/host").await.says("Maya & Tomás").says("Repair café helpers");
    host.get("/host/forms/3/export.csv").await.expect(200).says("Front door");

    assert_eq!(demo.folders(), 1);
    demo.server.signal("INT");
    assert!(demo.server.exit().await.success());
    assert_eq!(demo.folders(), 0);
    assert!(["data", "from-the-file", "from-the-flag"].iter().all(|name| !demo.install.path(name).exists()));
    assert!(!demo.server.log().contains("ERROR"), "{}", demo.server.log());
}

#[tokio::test]
async fn closing_the_terminal_deletes_it_too() {
    let mut demo = Demo::start().await;

    demo.server.signal("HUP");
    demo.server.exit().await;

    assert_eq!(demo.folders(), 0);
}
