//! Fetches PostgreSQL for a machine that has none.

use std::{
    fs::{self, File, Permissions},
    io::{self, Cursor, Read},
    os::unix::fs::{FileExt, PermissionsExt},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use lzma_rust2::XzReader;
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;
use zip::ZipArchive;

use super::builds::Build;

const SILENCE_TIMEOUT: Duration = Duration::from_secs(30);

/// Unpacks this platform's build as the new folder `dir`.
pub async fn pinned_build(dir: &Path) -> Result<()> {
    let build = Build::for_this_platform().context("there is no build for this platform")?;
    let cache = dirs::cache_dir().map(|base| base.join("cardroom"));
    fetch(&build.url(), build.sha256, cache.as_deref(), dir).await
}

async fn fetch(url: &str, sha256: &str, cache: Option<&Path>, dir: &Path) -> Result<()> {
    let is_pinned = |jar: &[u8]| const_hex::encode(Sha256::digest(jar)) == sha256;
    // The cache serves other data folders, of which the tests make many. It may be unwritable.
    let copy = match cache.and_then(|cache| open_copy(cache, sha256).ok()) {
        Some(copy) => copy,
        None => tempfile::tempfile()?,
    };
    let (copy, mut jar) = spawn_blocking(|| lock_and_read(copy)).await??;
    if !is_pinned(&jar) {
        jar = download(url).await?;
        ensure!(is_pinned(&jar), "{url} does not have the pinned SHA-256");
        if let Err(error) = copy.set_len(0).and_then(|()| copy.write_all_at(&jar, 0)) {
            tracing::warn!(%error, "cannot keep the download for other data folders");
        }
    }
    drop(copy);
    let dir = dir.to_owned();
    spawn_blocking(move || unpack(&jar, &dir)).await?
}

fn open_copy(cache: &Path, sha256: &str) -> io::Result<File> {
    fs::create_dir_all(cache)?;
    File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(cache.join(format!("postgres-{sha256}.jar")))
}

/// The lock makes servers that start together wait for one download.
fn lock_and_read(mut copy: File) -> io::Result<(File, Vec<u8>)> {
    copy.lock()?;
    let mut bytes = Vec::new();
    copy.read_to_end(&mut bytes)?;
    Ok((copy, bytes))
}

async fn download(url: &str) -> Result<Vec<u8>> {
    tracing::info!(url, "found no PostgreSQL; fetching one");
    let client = crate::outbound::builder()
        .connect_timeout(SILENCE_TIMEOUT)
        .read_timeout(SILENCE_TIMEOUT)
        .build()?;
    let response = client.get(url).send().await?.error_for_status()?;
    Ok(response.bytes().await?.into())
}

/// Unpacks aside and renames, so that an interrupted start leaves no half of a build.
fn unpack(jar: &[u8], dir: &Path) -> Result<()> {
    let mut jar = ZipArchive::new(Cursor::new(jar))?;
    let index = jar
        .file_names()
        .position(|name| name.is_ok_and(|name| name.ends_with(".txz")));
    let tarball = jar.by_index(index.context("the download holds no .txz file")?)?;
    let draft = tempfile::tempdir_in(dir.parent().expect("it is in the data folder"))?;
    tar::Archive::new(XzReader::new(tarball, true)).unpack(&draft)?;
    open_folders(draft.path())?;
    Ok(fs::rename(draft.keep(), dir)?)
}

/// Under root another user runs the programs, and a strict umask would shut that user out.
fn open_folders(dir: &Path) -> io::Result<()> {
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            open_folders(&entry.path())?;
        }
    }
    fs::set_permissions(dir, Permissions::from_mode(0o755))
}

#[cfg(test)]
mod tests {
    use std::{
        io::Write,
        net::TcpListener,
        sync::{
            Arc,
            atomic::{AtomicUsize, Ordering},
        },
    };

    use actix_web::{App, HttpServer, web};
    use lzma_rust2::{XzOptions, XzWriter};
    use zip::{ZipWriter, write::SimpleFileOptions};

    use super::*;

    const SCRIPT: &[u8] = b"#!/bin/sh\n";

    /// An archive laid out as the published ones are, with a script for `postgres`.
    fn jar() -> Vec<u8> {
        let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
        for name in ["META-INF/MANIFEST.MF", "postgres-linux.txz"] {
            jar.start_file(name, SimpleFileOptions::default()).unwrap();
        }
        let xz = XzWriter::new(Vec::new(), XzOptions::with_preset(0)).unwrap();
        let (mut tarball, mut header) = (tar::Builder::new(xz), tar::Header::new_gnu());
        header.set_entry_type(tar::EntryType::Directory);
        header.set_mode(0o700);
        header.set_size(0);
        tarball
            .append_data(&mut header, "bin", io::empty())
            .unwrap();
        header.set_entry_type(tar::EntryType::Regular);
        header.set_mode(0o755);
        header.set_size(SCRIPT.len() as u64);
        tarball
            .append_data(&mut header, "bin/postgres", SCRIPT)
            .unwrap();
        jar.write_all(&tarball.into_inner().unwrap().finish().unwrap())
            .unwrap();
        jar.finish().unwrap().into_inner()
    }

    /// Serves a build on loopback.
    struct StandIn {
        url: String,
        sha256: String,
        downloads: Arc<AtomicUsize>,
    }

    impl StandIn {
        fn start() -> Self {
            let (jar, listener) = (jar(), TcpListener::bind("127.0.0.1:0").unwrap());
            let stand_in = Self {
                url: format!("http://{}/build.jar", listener.local_addr().unwrap()),
                sha256: const_hex::encode(Sha256::digest(&jar)),
                downloads: Arc::default(),
            };
            let downloads = stand_in.downloads.clone();
            let answer = move || {
                downloads.fetch_add(1, Ordering::SeqCst);
                std::future::ready(jar.clone())
            };
            let app = move || App::new().route("/build.jar", web::get().to(answer.clone()));
            let server = HttpServer::new(app).workers(1).disable_signals();
            actix_web::rt::spawn(server.listen(listener).unwrap().run());
            stand_in
        }

        async fn assert_fetches(&self, cache: &Path) {
            let data = tempfile::tempdir().unwrap();
            let dir = data.path().join("programs");
            fetch(&self.url, &self.sha256, Some(cache), &dir)
                .await
                .unwrap();
            let program = dir.join("bin/postgres");
            assert_eq!(fs::read(&program).unwrap(), SCRIPT);
            for path in [dir.join("bin"), dir, program] {
                assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o755);
            }
        }
    }

    #[actix_web::test]
    async fn a_build_is_downloaded_once_unless_its_copy_is_damaged_or_cannot_be_kept() {
        let (source, cache) = (StandIn::start(), tempfile::tempdir().unwrap());
        let downloads = || source.downloads.load(Ordering::SeqCst);
        let start = || source.assert_fetches(cache.path());
        tokio::join!(start(), start());
        assert_eq!(downloads(), 1);

        let copy = fs::read_dir(&cache).unwrap().next().unwrap().unwrap();
        fs::write(copy.path(), [0; 10_000]).unwrap();
        tokio::join!(start(), start());
        assert_eq!(downloads(), 2);

        source.assert_fetches(Path::new("/dev/null/cache")).await;
        assert_eq!(downloads(), 3);
    }

    #[actix_web::test]
    async fn another_or_a_missing_download_is_named_and_leaves_nothing() {
        let (source, data) = (StandIn::start(), tempfile::tempdir().unwrap());
        let moved = format!("{}/moved", source.url);
        for (url, cause) in [(&source.url, "SHA-256"), (&moved, "404")] {
            let error = fetch(url, &"0".repeat(64), None, &data.path().join("programs"))
                .await
                .unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
            assert_eq!(fs::read_dir(&data).unwrap().count(), 0);
        }
    }
}
