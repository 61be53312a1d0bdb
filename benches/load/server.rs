//! The release binary on a fresh SQLite database, with an admin, an API key and every limit at its default.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use headcount::config::Database;
use headcount::db::{Db, Role};
use reqwest::header::{COOKIE, SET_COOKIE};
use reqwest::{Client, RequestBuilder, Response};
use serde_json::Value;
use tempfile::TempDir;

use crate::forms::Form;
use crate::generator::Load;
use crate::guests::Guests;
use crate::process::{Process, folder_on_disk};
use crate::{Result, sqlite};

const EMAIL: &str = "host@example.org";
const PASSWORD: &str = "a password for the benchmark";

pub struct Server {
    pub process: Process,
    folder: TempDir,
    flags: Vec<String>,
    client: Client,
    key: String,
    cookie: String,
}

impl Server {
    pub fn start() -> Result<Self> {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Result<Self> {
        let flags: Vec<_> = flags.iter().map(ToString::to_string).collect();
        let folder = folder_on_disk()?;
        run(folder.path(), &["user", "add", EMAIL, "--admin"], PASSWORD)?;
        let key = run(folder.path(), &["key", "create", EMAIL], "")?;
        let client = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
        let client = client.timeout(Duration::from_secs(120)).build()?;
        Ok(Self { process: serve(folder.path(), &flags)?, folder, flags, client, key, cookie: String::new() })
    }

    pub fn restart(&mut self) -> Result<()> {
        self.process.kill();
        self.process = serve(self.folder.path(), &self.flags)?;
        Ok(())
    }

    /// Returns the form's id.
    pub async fn publish(&self, form: &Form) -> Result<i64> {
        let request = self.client.post(self.url(&format!("/api/v1/{}", form.collection))).bearer_auth(&self.key);
        let created: Value = expect(201, request.json(&form.definition())).await?.json().await?;
        Ok(created["id"].as_i64().ok_or("a new form has no id")?)
    }

    /// Returns the import's report.
    pub async fn import(&self, form: &Form, file: String) -> Result<Value> {
        let request = self.client.post(self.url(&format!("{}/invitations/import", form.api_path())));
        Ok(expect(200, request.bearer_auth(&self.key).body(file)).await?.json().await?)
    }

    pub async fn sign_in(&mut self) -> Result<()> {
        let request = self.client.post(self.url("/sign-in")).form(&[("email", EMAIL), ("password", PASSWORD)]);
        let response = expect(303, request).await?;
        let cookie = response.headers().get(SET_COOKIE).ok_or("signing in set no cookie")?.to_str()?;
        self.cookie = cookie.split(';').take(1).collect();
        Ok(())
    }

    /// Asks as a script, a host or a guest, whichever the path is for.
    pub async fn get(&self, path: &str) -> Result<Response> {
        let request = self.client.get(self.url(path));
        let request = match path.split('/').nth(1) {
            Some("api") => request.bearer_auth(&self.key),
            Some("host") => request.header(COOKIE, &self.cookie),
            _ => request,
        };
        expect(200, request).await
    }

    /// As the signed-in host's page does.
    pub async fn post(&self, path: &str, body: &Value) -> Result<Value> {
        Ok(expect(200, self.client.post(self.url(path)).header(COOKIE, &self.cookie).json(body)).await?.json().await?)
    }

    pub fn visits(&self, form: &Form) -> Load {
        Load::of(Guests::looking(self.process.address, &form.path()))
    }

    pub fn replies(&self, form: &Form) -> Load {
        Load::of(Guests::replying(self.process.address, &form.path(), form.answers()))
    }

    /// Fails unless each acknowledged reply is one row, has its seat, and went through the limiter's window.
    pub async fn expect_stored(&self, form: &Form, acknowledged: u64) -> Result<()> {
        let described: Value = self.get(&form.api_path()).await?.json().await?;
        self.expect_rows(&format!("responses WHERE form_id = {}", described["id"]), acknowledged)?;
        if form.is_event() && described["counts"]["going"] != acknowledged {
            return Err(format!("{acknowledged} guests replied, but the counts are {}", described["counts"]).into());
        }
        // A window that failed open would flatter the rate.
        match sqlite::count(&self.folder.path().join("limits.db"), "rate_limit_hits")? {
            hits if hits < acknowledged => Err(format!("the window saw {hits} of {acknowledged} replies").into()),
            _ => Ok(()),
        }
    }

    /// `rows` is a table, perhaps with a condition.
    pub fn expect_rows(&self, rows: &str, expected: u64) -> Result<()> {
        sqlite::expect_rows(&self.folder.path().join("headcount.db"), rows, expected)
    }

    /// Of the database's pages in use.
    pub fn stored_bytes(&self) -> Result<u64> {
        let database = Database::Sqlite { data_dir: self.folder.path().into() };
        Ok(Db::connect(&database, Role::Reader)?.stored_bytes()?)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.process.address)
    }
}

async fn expect(status: u16, request: RequestBuilder) -> Result<Response> {
    let response = request.send().await?;
    if response.status() == status {
        return Ok(response);
    }
    let problem = format!("{} answered {}", response.url(), response.status());
    Err(format!("{problem}:\n{:.4000}", response.text().await?).into())
}

fn serve(folder: &Path, flags: &[String]) -> Result<Process> {
    Process::start(headcount(folder).args(["--listen", "127.0.0.1:0", "--trusted-proxies", "127.0.0.1"]).args(flags))
}

fn run(folder: &Path, arguments: &[&str], input: &str) -> Result<String> {
    let mut command = headcount(folder);
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("a command has no input")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err(format!("`{}` said: {}", arguments.join(" "), String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().to_string())
}

/// The developer's own settings, which may name a real database, do not reach it.
pub fn headcount(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_headcount"));
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("HEADCOUNT_")) {
        command.env_remove(name);
    }
    command.current_dir(folder).arg("--data-dir").arg(folder);
    command
}
