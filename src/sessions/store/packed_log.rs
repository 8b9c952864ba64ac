//! A session's setup, actions and keys in a few hundred bytes. The rules give all the rest again.
//!
//! The bytes are the format's number, then [`Columns`] as JSON under raw DEFLATE, and then a
//! [`ShortKey`] for each action that came with a key.

use std::io::{self, Read, Write};

use chrono::TimeDelta;
use flate2::{Compress, Compression, Decompress, bufread::ZlibDecoder, write::ZlibEncoder};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    catalog::Setup,
    engine::{Action, Input, Source},
    error::{Error, Result},
    json,
    request_keys::ShortKey,
    sessions::{
        rerun::LogEntry,
        stored::{from_json, held_by_newer_server, opened_at},
    },
};

const FORMAT: u8 = 1;
/// DEFLATE starts out knowing this text. It is part of the format, so it never changes.
const DICTIONARY: &[u8] = include_bytes!("packed_log.txt");

/// Like values stand together, where they compress best. After the setup, for each entry: its
/// action; its seat, its source and whether it has a key; and the milliseconds since the one before.
#[derive(Serialize, Deserialize)]
struct Columns(
    Setup,
    Vec<Action>,
    Vec<(Option<usize>, Source, bool)>,
    Vec<i64>,
);

/// All that cannot be worked out again.
pub struct BareLog {
    pub setup: Setup,
    pub actions: Vec<LogEntry>,
    /// One for each action.
    pub keys: Vec<Option<ShortKey>>,
}

impl BareLog {
    pub fn pack(self, session_id: Uuid) -> io::Result<Vec<u8>> {
        let mut columns = Columns(self.setup, Vec::new(), Vec::new(), Vec::new());
        let Columns(_, actions, senders, gaps) = &mut columns;
        let mut time = opened_at(session_id);
        for (LogEntry { input, .. }, key) in self.actions.into_iter().zip(&self.keys) {
            actions.push(input.action);
            senders.push((input.seat, input.source, key.is_some()));
            gaps.push(input.at.ms_since(time));
            time = input.at;
        }
        let mut deflate = Compress::new(Compression::best(), false);
        deflate.set_dictionary(DICTIONARY)?;
        let mut encoder = ZlibEncoder::new_with_compress(vec![FORMAT], deflate);
        encoder.write_all(json::text(&columns).as_bytes())?;
        let mut bytes = encoder.finish()?;
        bytes.extend(self.keys.iter().flatten().flat_map(|key| key.0));
        Ok(bytes)
    }

    pub fn unpack(session_id: Uuid, bytes: &[u8]) -> Result<Self> {
        let damaged = || Error::internal(format_args!("session {session_id} is packed wrongly"));
        let (text, keys) = match bytes {
            [FORMAT, rest @ ..] => inflate(rest).map_err(|_| damaged())?,
            [format, ..] if *format > FORMAT => return Err(held_by_newer_server()),
            _ => return Err(damaged()),
        };
        let Columns(setup, actions, senders, gaps) = from_json(&text)?;
        let mut short_keys = keys.as_chunks().0.iter().copied().map(ShortKey);
        let mut log = Self {
            setup,
            actions: Vec::with_capacity(actions.len()),
            keys: Vec::with_capacity(actions.len()),
        };
        let mut time = opened_at(session_id).utc();
        for ((action, (seat, source, has_key)), gap) in actions.into_iter().zip(senders).zip(gaps) {
            let later =
                TimeDelta::try_milliseconds(gap).and_then(|gap| time.checked_add_signed(gap));
            time = later.ok_or_else(damaged)?;
            let key = has_key.then(|| short_keys.next().ok_or_else(damaged));
            log.keys.push(key.transpose()?);
            log.actions.push(LogEntry {
                version: log.keys.len() as u32,
                input: Input {
                    at: time.into(),
                    seat,
                    source,
                    action,
                },
            });
        }
        Ok(log)
    }
}

/// The text, and the bytes that follow it.
fn inflate(bytes: &[u8]) -> io::Result<(String, &[u8])> {
    let mut inflate = Decompress::new(false);
    inflate.set_dictionary(DICTIONARY)?;
    let mut decoder = ZlibDecoder::new_with_decompress(bytes, inflate);
    let mut text = String::new();
    decoder.read_to_string(&mut text)?;
    Ok((text, decoder.into_inner()))
}
