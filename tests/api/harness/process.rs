//! A `cardroom` process whose output is kept.

use std::{
    fs,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
    thread,
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::NamedTempFile;

use super::eventually;

/// Becomes its arguments, which are killed when standard input closes, however the tests end.
const DIE_WITH_PARENT: &str = r#"
exec 3<&0
( (read -r _ <&3; kill -KILL $$) >/dev/null 2>&1 & )
exec "$@" </dev/null 3<&-
"#;

/// The binary on a free port, away from the developer's own settings and `.env`. `CARDROOM` may
/// name another build to test, such as an installed one.
pub fn cardroom() -> Command {
    cardroom_after(":")
}

/// The same after a shell command, such as `ulimit`.
pub fn cardroom_after(preparation: &str) -> Command {
    let binary = std::env::var("CARDROOM").unwrap_or(env!("CARGO_BIN_EXE_cardroom").into());
    command_for(&binary, preparation)
}

/// Which `cardroom` a server runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    New,
    /// The one that `CARDROOM_RELEASED` names.
    Released,
}

impl Build {
    pub(super) fn command(self) -> Command {
        match self {
            Self::New => cardroom(),
            Self::Released => {
                let binary = std::env::var("CARDROOM_RELEASED");
                command_for(
                    &binary.expect("tests/release/run sets CARDROOM_RELEASED"),
                    ":",
                )
            }
        }
    }
}

fn command_for(binary: &str, preparation: &str) -> Command {
    let script = format!("{preparation}{DIE_WITH_PARENT}");
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &script, "sh", binary]);
    command
        .env_clear()
        .envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    command
        .env("CARDROOM_LISTEN", "127.0.0.1:0")
        .current_dir("/")
        .process_group(0);
    command
}

pub struct Process {
    child: Child,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

#[derive(Debug)]
pub struct Finished {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let [stdout, stderr] = [(); 2].map(|()| NamedTempFile::new().unwrap());
        command
            .stdout(stdout.reopen().unwrap())
            .stderr(stderr.reopen().unwrap());
        let child = command.stdin(Stdio::piped()).spawn().unwrap();
        Self {
            child,
            stdout,
            stderr,
        }
    }

    /// Waits for the URL that a server prints when it is ready.
    pub async fn serving_url(&mut self) -> String {
        eventually("the server is ready", async || {
            assert!(
                self.child.try_wait().unwrap().is_none(),
                "the server exited"
            );
            let printed = fs::read_to_string(&self.stdout).unwrap();
            Some(printed.strip_suffix('\n')?.rsplit(' ').next()?.to_owned())
        })
        .await
    }

    /// What it has written to standard error.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.stderr).unwrap()).into_owned()
    }

    /// The most memory that it has had resident.
    #[cfg(target_os = "linux")]
    pub fn peak_memory_mib(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let mut words = status
            .split_whitespace()
            .skip_while(|&word| word != "VmHWM:");
        words.nth(1).unwrap().parse::<u64>().unwrap() / 1024
    }

    /// Asks for a graceful stop.
    pub fn terminate(&self) {
        kill(Pid::from_raw(self.child.id() as i32), Signal::SIGTERM).unwrap();
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// Waits for it to exit by itself.
    pub async fn finish(&mut self) -> Finished {
        let status = eventually("the process exits", async || self.child.try_wait().unwrap()).await;
        Finished {
            code: status.code(),
            stdout: fs::read_to_string(&self.stdout).unwrap(),
            stderr: self.log(),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if thread::panicking() {
            let log = self.log();
            let lines: Vec<&str> = log.lines().collect();
            eprintln!(
                "cardroom's log ends:\n{}",
                lines[lines.len().saturating_sub(30)..].join("\n")
            );
        }
    }
}
