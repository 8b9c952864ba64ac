//! Starts, restarts and stops PostgreSQL's main process.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    os::unix::{net::UnixStream, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Result, bail, ensure};

use super::{PORT, account::Account};

/// Becomes the program in its arguments, beside a watcher that asks it to stop once standard input
/// closes, which it does however we die. The watcher stays in the program's process group, so
/// that id cannot pass to another process. It then removes `$0`, an emptied socket folder.
const STOP_WITH_PARENT: &str = r#"
exec 3<&0
( (read -r _ <&3; kill -INT $$; [ -z "$0" ] || { sleep 2; rmdir "$0"; }) >/dev/null 2>&1 & )
exec "$@" </dev/null 3<&-
"#;
/// A socket's whole path must fit in about 100 bytes.
const MAX_SOCKET_DIR_BYTES: usize = 80;
const PREDECESSOR_TIMEOUT: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(25);

pub struct Postmaster {
    cluster: PathBuf,
    program: PathBuf,
    account: Account,
    parameters: Vec<String>,
    pub socket_dir: PathBuf,
}

impl Postmaster {
    pub fn new(cluster: &Path, programs: &Path, account: Account, extra: &[&str]) -> Result<Self> {
        let socket_dir = if cluster.as_os_str().len() <= MAX_SOCKET_DIR_BYTES {
            cluster.to_owned()
        } else {
            let dir = tempfile::Builder::new()
                .prefix("cardroom-")
                .tempdir_in("/tmp")?;
            account.take(dir.path())?;
            dir.keep()
        };
        let quoted_dir = socket_dir.to_string_lossy().replace('"', "\"\"");
        let mut parameters = vec![
            "listen_addresses=".to_owned(),
            format!("port={PORT}"),
            format!("unix_socket_directories=\"{quoted_dir}\""),
            // Refused statements are routine, and their lines would hold players' data.
            "log_min_messages=log".to_owned(),
            "log_checkpoints=off".to_owned(),
        ];
        parameters.extend(extra.iter().map(|&parameter| parameter.to_owned()));
        Ok(Self {
            cluster: cluster.to_owned(),
            program: programs.join("postgres"),
            account,
            parameters,
            socket_dir,
        })
    }

    fn spawn(&self) -> Result<Child> {
        let log = self.lock_log()?;
        self.remove_stale_pid_files()?;
        let temporary = Some(&self.socket_dir).filter(|&dir| *dir != self.cluster);
        let mut command = self.account.command("/bin/sh");
        command
            .args(["-c", STOP_WITH_PARENT])
            .arg(temporary.cloned().unwrap_or_default());
        command.arg(&self.program).arg("-D").arg(&self.cluster);
        command.args(
            self.parameters
                .iter()
                .flat_map(|parameter| ["-c", parameter]),
        );
        // In a group of its own, Ctrl-C does not stop it before our last writes.
        command.process_group(0);
        Ok(command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(log)
            .spawn()?)
    }

    fn log_path(&self) -> PathBuf {
        self.cluster.with_extension("log")
    }

    /// Every PostgreSQL process inherits the log and with it this lock. So getting the lock proves
    /// that the last server has gone, with no trust in a process id.
    fn lock_log(&self) -> Result<File> {
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.log_path())?;
        let started = Instant::now();
        while log.try_lock().is_err() {
            let patient = started.elapsed() < PREDECESSOR_TIMEOUT;
            ensure!(
                patient,
                "the last PostgreSQL on that folder has not stopped"
            );
            thread::sleep(POLL);
        }
        Ok(log)
    }

    /// PostgreSQL would refuse to start if another process had since been given the id in them.
    fn remove_stale_pid_files(&self) -> Result<()> {
        let started_by_hand = live_socket_dir(&self.cluster).is_some();
        ensure!(
            !started_by_hand,
            "another PostgreSQL is running on that folder"
        );
        remove_if_present(&self.cluster.join("postmaster.pid"))?;
        Ok(remove_if_present(
            &self.socket_dir.join(format!(".s.PGSQL.{PORT}.lock")),
        )?)
    }
}

fn remove_if_present(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// The socket folder named in the cluster's pid file, if a server answers there.
pub fn live_socket_dir(cluster: &Path) -> Option<PathBuf> {
    let pid_file = fs::read_to_string(cluster.join("postmaster.pid")).ok()?;
    let mut lines = pid_file.lines().skip(3);
    let (port, dir) = (lines.next()?, Path::new(lines.next()?));
    UnixStream::connect(dir.join(format!(".s.PGSQL.{port}"))).ok()?;
    Some(dir.to_owned())
}

/// Keeps a postmaster running until dropped.
pub struct Supervisor {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
    exits: std::sync::Mutex<Receiver<()>>,
    log_path: PathBuf,
}

impl Supervisor {
    pub fn start(postmaster: Postmaster) -> Result<Self> {
        let child = postmaster.spawn()?;
        let log_path = postmaster.log_path();
        let (stop, stop_asked) = mpsc::channel();
        let (exited, exits) = mpsc::sync_channel(1);
        let on_exit = move || exited.try_send(()).unwrap_or_default();
        let thread = thread::spawn(move || supervise(&postmaster, child, &stop_asked, on_exit));
        Ok(Self {
            stop,
            thread: Some(thread),
            exits: exits.into(),
            log_path,
        })
    }

    /// Fails with the end of the log if the postmaster has exited since the last check.
    pub fn check(&self) -> Result<()> {
        if self
            .exits
            .lock()
            .expect("no holder panics")
            .try_recv()
            .is_err()
        {
            return Ok(());
        }
        let log = fs::read(&self.log_path)?;
        let log = String::from_utf8_lossy(&log);
        let lines: Vec<&str> = log.lines().collect();
        bail!(
            "it stopped with:\n{}",
            lines[lines.len().saturating_sub(4)..].join("\n")
        )
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn supervise(postmaster: &Postmaster, mut child: Child, stop: &Receiver<()>, on_exit: impl Fn()) {
    let pause = |duration| stop.recv_timeout(duration) == Err(RecvTimeoutError::Timeout);
    while pause(Duration::from_millis(200)) {
        let Ok(Some(status)) = child.try_wait() else {
            continue;
        };
        on_exit();
        if !pause(Duration::from_secs(1)) {
            break;
        }
        tracing::error!(%status, "the private PostgreSQL exited; starting it again");
        match postmaster.spawn() {
            Ok(successor) => child = successor,
            Err(error) => tracing::error!(%error, "cannot start the private PostgreSQL"),
        }
    }
    // Waiting closes its standard input first.
    let _ = child.wait();
}
