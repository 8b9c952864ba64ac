//! `cardroom verify`: checks a saved replay.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;

use crate::sessions;

/// Several times the longest replay, even indented and saved as UTF-16.
const MAX_FILE_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The saved answer of GET /v1/sessions/{id}/replay, or - for standard input
    file: PathBuf,
}

pub fn run(Args { file }: &Args) -> Result<()> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = match file.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(File::open(file)?),
        };
        let mut bytes = Vec::new();
        source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let bytes = read().with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(
        bytes.len() as u64 <= MAX_FILE_BYTES,
        "a replay is at most 64 MiB"
    );
    let summary = sessions::verify(&UTF_8.decode(&bytes).0)?;
    Ok(writeln!(io::stdout(), "{summary}")?)
}
