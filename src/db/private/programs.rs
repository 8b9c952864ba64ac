//! Finds the folder that holds `postgres` and `initdb`.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use super::{FETCHED_MAJOR, account::Account};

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
pub async fn find(wanted: Option<u32>, data_dir: &Path, account: Account) -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(INSTALL_ROOTS.into_iter().flat_map(bin_folders));
    find_among(
        folders.collect(),
        &data_dir.join("programs"),
        wanted,
        account,
    )
    .await
}

async fn find_among(
    folders: Vec<PathBuf>,
    fetched: &Path,
    wanted: Option<u32>,
    account: Account,
) -> Result<PathBuf> {
    let installed: Vec<Installation> = folders
        .into_iter()
        .chain([fetched.join("bin")])
        .filter(|bin| bin.is_absolute() && bin.join("initdb").is_file())
        .filter_map(|bin| inspect(bin, wanted, account).ok())
        .collect();
    if let Some(bin) = choose(&installed, wanted) {
        return Ok(bin.to_owned());
    }
    if wanted.is_none_or(|major| major == FETCHED_MAJOR) {
        #[cfg(feature = "fetch-postgres")]
        if !fetched.exists() {
            let fetch = super::fetch::pinned_build(fetched).await;
            fetch.with_context(|| format!("cannot fetch PostgreSQL; {INSTALL_HINT}"))?;
        }
        if fetched.exists() {
            return check_fetched(fetched, wanted, account);
        }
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

/// Programs that fail are kept, since fetching them again would give the same ones.
fn check_fetched(fetched: &Path, wanted: Option<u32>, account: Account) -> Result<PathBuf> {
    match inspect(fetched.join("bin"), wanted, account) {
        Ok(found) => Ok(found.bin),
        Err(error) => bail!(
            "the fetched PostgreSQL does not run here: {error:#}\n\
             To go on, {INSTALL_HINT}. If {} is damaged or from an earlier cardroom, \
             delete that folder to have it fetched again.",
            fetched.display()
        ),
    }
}

/// Runs the programs that are needed as they will be run later, which finds a missing library.
fn inspect(bin: PathBuf, wanted: Option<u32>, account: Account) -> Result<Installation> {
    let major = major_version(&bin.join("postgres"), account)?;
    if wanted.is_none() {
        major_version(&bin.join("initdb"), account)?;
    }
    Ok(Installation { major, bin })
}

fn major_version(program: &Path, account: Account) -> Result<u32> {
    let name = program.display();
    let output = account.command(program).arg("--version").output();
    let output = output.with_context(|| format!("cannot run {name}"))?;
    ensure!(
        output.status.success(),
        "{name} failed ({}): {}",
        output.status,
        String::from_utf8_lossy(&output.stderr).trim()
    );
    // It prints "postgres (PostgreSQL) 15.4".
    String::from_utf8_lossy(&output.stdout)
        .split(|c: char| !c.is_ascii_digit())
        .find_map(|number| number.parse().ok())
        .with_context(|| format!("{name} gave no version"))
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    const RUNS: &str = "echo 'postgres (PostgreSQL) 17.5'";
    const LACKS_A_LIBRARY: &str = "echo 'libxml2.so.2: cannot open shared object' >&2; exit 127";

    /// A shell writes the scripts. Had we opened one, another test's child could keep it busy.
    fn install(dir: &Path, postgres: &str, initdb: &str) -> PathBuf {
        const WRITE: &str = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
        let bin = dir.join("bin");
        fs::create_dir_all(&bin).unwrap();
        for (name, script) in [("postgres", postgres), ("initdb", initdb)] {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", WRITE]).arg(bin.join(name)).arg(script);
            assert!(shell.status().unwrap().success());
        }
        bin
    }

    #[tokio::test]
    async fn fetched_programs_that_fail_show_why_and_are_not_fetched_again() {
        for (postgres, initdb, wanted) in [
            (LACKS_A_LIBRARY, RUNS, None),
            (LACKS_A_LIBRARY, RUNS, Some(17)),
            (RUNS, LACKS_A_LIBRARY, None),
        ] {
            let fetched = tempfile::tempdir().unwrap();
            install(fetched.path(), postgres, initdb);
            let found = find_among(Vec::new(), fetched.path(), wanted, Account::Ours).await;
            let error = found.unwrap_err().to_string();
            assert!(error.contains("libxml2.so.2"), "{error}");
            assert!(error.contains(INSTALL_HINT), "{error}");
        }
    }

    #[tokio::test]
    async fn programs_that_run_are_used_whether_installed_or_fetched_earlier() {
        let [good, bad] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let good_bin = install(good.path(), RUNS, RUNS);
        let bad_bin = install(bad.path(), LACKS_A_LIBRARY, RUNS);
        for wanted in [None, Some(17)] {
            for (installed, fetched) in [(&bad_bin, &good), (&good_bin, &bad)] {
                let folders = vec![installed.clone()];
                let found = find_among(folders, fetched.path(), wanted, Account::Ours).await;
                assert_eq!(found.unwrap(), good_bin);
            }
        }
    }
}
