//! A server in a process of its own, which ends when this is dropped.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

use crate::Result;

pub struct Process {
    pub address: SocketAddr,
    child: Running,
    /// Kept open, so that the server can go on printing.
    _output: BufReader<ChildStdout>,
}

struct Running(Child);

/// A folder under `target`, since the system's temporary one may be in memory, where a durable commit costs nothing.
pub fn folder_on_disk() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

impl Process {
    /// Waits for the first line of output, which ends in the server's URL.
    pub fn start(command: &mut Command) -> Result<Self> {
        let mut child = Running(command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?);
        let mut output = BufReader::new(child.0.stdout.take().ok_or("a server has no output")?);
        let mut line = String::new();
        output.read_line(&mut line)?;
        let (_, address) = line.split_once("http://").ok_or_else(|| format!("{command:?} did not start"))?;
        Ok(Self { address: address.trim().trim_end_matches('/').parse()?, child, _output: output })
    }

    pub fn kill(&mut self) {
        self.child.kill();
    }

    /// Resident bytes now. Only Linux tells.
    pub fn memory(&self) -> Option<f64> {
        status(self.child.0.id(), "VmRSS:")
    }

    /// The most resident bytes since the start.
    pub fn peak_memory(&self) -> Option<f64> {
        status(self.child.0.id(), "VmHWM:")
    }
}

/// Returns the most resident bytes that the command was seen to hold.
pub fn run_to_end(command: &mut Command) -> Result<Option<f64>> {
    let (mut child, mut peak) = (Running(command.stdout(Stdio::null()).spawn()?), None);
    loop {
        peak = status(child.0.id(), "VmHWM:").or(peak);
        match child.0.try_wait()? {
            Some(status) if status.success() => return Ok(peak),
            Some(status) => return Err(format!("{command:?} ended with {status}").into()),
            None => std::thread::sleep(std::time::Duration::from_millis(5)),
        }
    }
}

pub fn own_memory() -> Option<f64> {
    status(std::process::id(), "VmRSS:")
}

fn status(process: u32, name: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once(name)?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0)
}

impl Running {
    fn kill(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.kill();
    }
}
