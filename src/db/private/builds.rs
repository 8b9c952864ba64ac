//! The PostgreSQL builds that can be fetched. They are Zonky's, which bundle their libraries.

use std::env::consts::{ARCH, OS};

use super::FETCHED_MAJOR;

const REPOSITORY: &str = "https://repo.maven.apache.org/maven2/io/zonky/test/postgres";
/// The newest that is published for every platform below. Change it and the digests together.
const MINOR: u32 = 11;

pub struct Build {
    platform: &'static str,
    pub sha256: &'static str,
}

impl Build {
    pub fn for_this_platform() -> Option<Self> {
        let is_musl = cfg!(target_env = "musl");
        let (platform, sha256) = match (OS, ARCH, is_musl) {
            ("linux", "x86_64", false) => (
                "linux-amd64",
                "0dd7b72b6f335b8ecfb355fa24c5781e8a93edd09880bb77eb52ebbf29b3e96d",
            ),
            ("linux", "x86_64", true) => (
                "linux-amd64-alpine",
                "ace9a6f95b1c98ce84c9841267cd04ebee5d7de5dc7b8fea148ead44f145afbd",
            ),
            ("linux", "aarch64", false) => (
                "linux-arm64v8",
                "8b042e0ea418b1927d95399207950da0734d27fe01e29503ade3bdc464ad4c2b",
            ),
            ("macos", "x86_64", _) => (
                "darwin-amd64",
                "d464ff178e9860ba204662ac23fa547504b7fd392392ff2fb92e3fd73b5bdb64",
            ),
            ("macos", "aarch64", _) => (
                "darwin-arm64v8",
                "a1c2786acb0c398f9b2d76806fc52f5dc8b222cbc8e9383a9b9702084daaf3a5",
            ),
            _ => return None,
        };
        Some(Self { platform, sha256 })
    }

    pub fn url(&self) -> String {
        let artifact = format!("embedded-postgres-binaries-{}", self.platform);
        let version = format!("{FETCHED_MAJOR}.{MINOR}.0");
        format!("{REPOSITORY}/{artifact}/{version}/{artifact}-{version}.jar")
    }
}
