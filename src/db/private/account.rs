//! The user that PostgreSQL runs as, since it refuses to run as root.

use std::{
    ffi::OsStr,
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown},
        process::CommandExt,
    },
    path::Path,
    process::Command,
};

use anyhow::{Context, Result, ensure};
use nix::unistd::{Uid, User};

#[derive(Clone, Copy)]
pub enum Account {
    Ours,
    Unprivileged { uid: u32, gid: u32 },
}

pub fn is_root() -> bool {
    Uid::effective().is_root()
}

impl Account {
    /// For root: the cluster's owner, or for a new cluster `postgres`, else `nobody`.
    pub fn choose(cluster: &Path) -> Result<Self> {
        if !is_root() {
            return Ok(Self::Ours);
        }
        if let Ok(existing) = cluster.metadata() {
            let (uid, gid) = (existing.uid(), existing.gid());
            ensure!(
                uid != 0,
                "PostgreSQL refuses files that root owns; run `chown -R nobody {}`",
                cluster.display()
            );
            return Ok(Self::Unprivileged { uid, gid });
        }
        let user = ["postgres", "nobody"]
            .into_iter()
            .find_map(|name| User::from_name(name).ok().flatten())
            .context("PostgreSQL refuses root, and there is no user `postgres` or `nobody`")?;
        Ok(Self::Unprivileged {
            uid: user.uid.as_raw(),
            gid: user.gid.as_raw(),
        })
    }

    /// A command with none of our environment, which holds secrets and perhaps `PG…` variables.
    pub fn command(self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("LC_ALL", "C")
            .env("PATH", "/usr/bin:/bin")
            .current_dir("/");
        if let Self::Unprivileged { uid, gid } = self {
            command.uid(uid).gid(gid);
        }
        command
    }

    /// Makes a folder private to this account.
    pub fn take(self, dir: &Path) -> Result<()> {
        fs::set_permissions(dir, Permissions::from_mode(0o700))?;
        if let Self::Unprivileged { uid, gid } = self {
            chown(dir, Some(uid), Some(gid))?;
        }
        Ok(())
    }

    /// Lets this account pass through the data folder. The folders above it are not ours to open.
    pub fn let_into(self, data_dir: &Path) -> Result<()> {
        if let Self::Unprivileged { uid, .. } = self {
            let mode = data_dir.metadata()?.mode();
            fs::set_permissions(data_dir, Permissions::from_mode(mode | 0o011))?;
            ensure!(
                self.command("test")
                    .arg("-x")
                    .arg(data_dir)
                    .status()?
                    .success(),
                "PostgreSQL refuses root, so it runs as user {uid}, who cannot reach that folder; \
                 choose one that is not inside a private folder, such as /var/lib/cardroom"
            );
        }
        Ok(())
    }
}
