//! A folder, a settings file and an empty database, all removed afterwards; and the processes that run on them.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Output, Stdio};

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::BigInt;
use headcount::config::Database;
use headcount::db::{Db, Role};
use tempfile::TempDir;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::eventually;

pub const ADMIN: &str = "host@example.org";
pub const PASSWORD: &str = "a long enough password";

/// Settings under which no test meets a rate limit by accident.
pub const UNLIMITED: &str = r#"
    [limits]
    store_timeout = "60s"
    submit = { min_interval = "0s", max = 100000 }
    edge = { max = 1000000 }
    api_key = { max = 100000 }
    sign_in_unknown = { max = 100000 }
    user = { max = 100000 }
    search = { max = 100000 }
    export = { max = 100000 }
    sign_in = { min_interval = "0s", max = 100000 }
"#;

/// Keeps the servers' connections within PostgreSQL's default of 100.
static INSTALLS: Semaphore = Semaphore::const_new(4);

pub struct Install {
    folder: TempDir,
    pub database: Database,
    /// The PostgreSQL server's URL, and the name of the database made on it.
    borrowed: Option<(String, String)>,
    _turn: Option<SemaphorePermit<'static>>,
}

impl Install {
    pub async fn new(settings: &str) -> Self {
        Self::make(settings, true, Some(INSTALLS.acquire().await.unwrap()))
    }

    /// Always on SQLite. It waits for no turn, so a test can have several.
    pub fn sqlite(settings: &str) -> Self {
        Self::make(settings, false, None)
    }

    fn make(settings: &str, may_borrow: bool, _turn: Option<SemaphorePermit<'static>>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("headcount.toml"), settings).unwrap();
        let Some(server) =
            std::env::var("HEADCOUNT_TEST_POSTGRES_URL").ok().filter(|url| may_borrow && !url.is_empty())
        else {
            let database = Database::Sqlite { data_dir: folder.path().join("data") };
            return Self { folder, database, borrowed: None, _turn };
        };
        let name = format!("headcount_test_{}", headcount::tokens::readable(12));
        let mut connection = PgConnection::establish(&server).expect("HEADCOUNT_TEST_POSTGRES_URL names a server");
        connection.batch_execute(&format!("CREATE DATABASE {name}")).unwrap();
        let mut url = url::Url::parse(&server).unwrap();
        url.set_path(&name);
        Self { folder, database: Database::Postgres { url: url.into() }, borrowed: Some((server, name)), _turn }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The binary, in this folder and deaf to the settings of whoever runs the tests.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_headcount"));
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("HEADCOUNT_")) {
            command.env_remove(name);
        }
        if let Database::Postgres { url } = &self.database {
            command.env("HEADCOUNT_DATABASE_URL", url);
        }
        command.current_dir(self.folder.path()).env("HEADCOUNT_LISTEN", "127.0.0.1:0").args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str], input: &str) -> Output {
        let mut command = self.command(arguments);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that refuses its arguments may end before it reads.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    }

    /// Adds a user, and returns an API key of theirs.
    pub fn add_user(&self, email: &str, flags: &[&str]) -> String {
        let added = self.run(&[&["user", "add", email], flags].concat(), &format!("{PASSWORD}\n"));
        assert!(added.status.success(), "{added:?}");
        let created = self.run(&["key", "create", email], "");
        assert!(created.status.success(), "{created:?}");
        String::from_utf8(created.stdout).unwrap().trim_end().to_string()
    }

    /// Starts a process, and waits for nothing.
    pub fn spawn(&self, command: &mut Command) -> Server {
        let name = headcount::tokens::readable(8);
        let (out, log) = (self.path(&format!("{name}.out")), self.path(&format!("{name}.log")));
        command.stdin(Stdio::null()).stdout(File::create(&out).unwrap()).stderr(File::create(&log).unwrap());
        Server { child: command.spawn().unwrap(), out, log }
    }

    /// Takes the lock of the writers or of the window, until the connection is dropped.
    pub fn lock(&self, role: Role) -> Db {
        Db::resume(&mut None, &self.database, role).unwrap()
    }

    /// Changes the database behind the server's back, in place of waiting.
    pub fn execute(&self, statements: &str) {
        Db::connect(&self.database, Role::Writer).unwrap().execute(statements).unwrap();
    }

    pub fn rows(&self, table: &str) -> i64 {
        let role = if table == "rate_limit_hits" { Role::Window } else { Role::Reader };
        let count = diesel::dsl::sql::<BigInt>(&format!("SELECT COUNT(*) FROM {table}"));
        match Db::connect(&self.database, role).unwrap() {
            Db::Sqlite(mut connection) => count.get_result(&mut connection).unwrap(),
            Db::Postgres(mut connection) => count.get_result(&mut connection).unwrap(),
        }
    }
}

impl Drop for Install {
    fn drop(&mut self) {
        if let Some((server, name)) = &self.borrowed
            && let Ok(mut connection) = PgConnection::establish(server)
        {
            let _ = connection.batch_execute(&format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

pub struct Server {
    child: Child,
    out: PathBuf,
    log: PathBuf,
}

impl Server {
    /// Waits for a URL on standard output that contains `part`.
    pub async fn printed_url(&mut self, part: &str) -> String {
        let mut found = None;
        eventually("the server prints its URL", async || {
            assert!(self.child.try_wait().unwrap().is_none(), "the server stopped");
            let out = self.out();
            let mut words = out.rsplit_once('\n').unwrap_or_default().0.split_whitespace();
            found = words.find(|word| word.starts_with("http") && word.contains(part)).map(String::from);
            found.is_some()
        })
        .await;
        found.unwrap()
    }

    pub fn out(&self) -> String {
        fs::read_to_string(&self.out).unwrap_or_default()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap_or_default()
    }

    /// The most memory that it has held so far, in MiB.
    #[cfg(target_os = "linux")]
    pub fn peak_memory(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse::<u64>().unwrap() >> 10
    }

    pub fn signal(&self, name: &str) {
        let sent = Command::new("sh").args(["-c", &format!("kill -s {name} {}", self.child.id())]).status();
        assert!(sent.unwrap().success());
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the process ends", async || self.child.try_wait().unwrap().is_some()).await;
        self.child.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}
