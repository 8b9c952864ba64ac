//! Finds the folder that holds `postgres` and `initdb`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail};

const OLDEST_MAJOR: u32 = 14;
/// Each entry of these folders may be an installation: Debian's, Homebrew's and Red Hat's.
const INSTALL_ROOTS: [&str; 5] = [
    "/usr/lib/postgresql",
    "/opt/homebrew/opt",
    "/usr/local/opt",
    "/home/linuxbrew/.linuxbrew/opt",
    "/usr",
];
const INSTALL_HINT: &str = "install PostgreSQL (`apt install postgresql`, \
    `brew install postgresql@17`), or set DATABASE_URL";

struct Installation {
    major: u32,
    bin: PathBuf,
}

/// The programs for an existing cluster's major version, or the newest for a new cluster.
pub async fn find(wanted: Option<u32>, data_dir: &Path) -> Result<PathBuf> {
    let fetched = data_dir.join("programs");
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path)
        .chain(INSTALL_ROOTS.into_iter().flat_map(bin_folders))
        .chain([fetched.join("bin")]);
    let installed: Vec<Installation> = folders.filter_map(inspect).collect();
    if let Some(bin) = choose(&installed, wanted) {
        return Ok(bin.to_owned());
    }
    #[cfg(feature = "fetch-postgres")]
    if wanted.is_none_or(|major| major == super::fetch::MAJOR) {
        let fetch = super::fetch::pinned_build(&fetched).await;
        return fetch.with_context(|| format!("cannot fetch PostgreSQL; {INSTALL_HINT}"));
    }
    let Some(major) = wanted else {
        bail!("found no PostgreSQL {OLDEST_MAJOR} or later; {INSTALL_HINT}");
    };
    let mut majors: Vec<u32> = installed.iter().map(|found| found.major).collect();
    majors.sort_unstable();
    majors.dedup();
    bail!("its data needs PostgreSQL {major}, and the installed versions are {majors:?}")
}

fn choose(installed: &[Installation], wanted: Option<u32>) -> Option<&Path> {
    let newest = installed.iter().map(|found| found.major).max();
    let major = wanted.or(newest.filter(|&major| major >= OLDEST_MAJOR))?;
    let found = installed.iter().find(|found| found.major == major)?;
    Some(&found.bin)
}

fn bin_folders(root: &str) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(root).into_iter().flatten().flatten();
    entries.map(|entry| entry.path().join("bin"))
}

fn inspect(bin: PathBuf) -> Option<Installation> {
    if !bin.is_absolute() || !bin.join("initdb").is_file() {
        return None;
    }
    // It prints "postgres (PostgreSQL) 15.4".
    let output = Command::new(bin.join("postgres"))
        .arg("--version")
        .output()
        .ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    let major = numbers.find_map(|number| number.parse().ok())?;
    Some(Installation { major, bin })
}
