//! Checks a saved replay with nothing but the file and the rules.

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{
    replay::{FORMAT_VERSION, Transcript, with_cards_open},
    rerun::Rerun,
    stored::RULES_VERSION,
};
use crate::{
    cards::{Seeds, Shuffler},
    catalog::GameKind,
    engine::{MAX_LOG_ENTRIES, Time},
};

/// Paths in a Session that do not follow from the log. `[]` stands for every item of an array.
/// A field that is added to the Session goes here too, since replays saved earlier lack it.
const UNCHECKED: [&str; 3] = ["server_time", "seats[].name", "seats[].deleted"];

#[derive(Deserialize)]
struct Formats {
    format_version: u16,
    rules_version: i16,
    shuffle: String,
}

#[derive(Deserialize)]
struct Shown {
    id: Uuid,
    version: u32,
}

/// Gives a line that says what was checked, or the first mismatch.
pub fn verify(replay: &str) -> Result<String> {
    let file: Value = serde_json::from_str(replay).context("the file is not JSON")?;
    if let Some(detail) = file["detail"].as_str() {
        bail!("the file is the server's refusal, not a replay: {detail:?}");
    }
    check_formats(&read(&file).context("the file is not a replay")?)?;
    let transcript: Transcript = read(&file)?;
    ensure!(
        transcript.actions.len() <= MAX_LOG_ENTRIES as usize,
        "the log is too long to be real"
    );

    for (number, round) in (1..).zip(&transcript.rounds) {
        ensure!(
            round.server_seed.commitment() == round.commitment,
            "round {number}: the server seed does not match the commitment"
        );
    }
    let seeds = Seeds::Revealed(
        transcript
            .rounds
            .iter()
            .map(|round| round.server_seed)
            .collect(),
    );
    let rerun = Rerun::new(&transcript.options, &seeds, &transcript.actions)?;
    compare("rounds", &json!(transcript.rounds), &json!(rerun.rounds))?;

    let Shown { id, version } = read(&file["session"]).context("session")?;
    let mut computed = json!(with_cards_open(transcript.at(version, id, seeds)?));
    let mut shown = file["session"].clone();
    for path in unchecked_paths(transcript.options.options.game) {
        remove(&mut shown, &path);
        remove(&mut computed, &path);
    }
    if computed.get("commitment").is_none() {
        // It is that of a round which has not been dealt.
        computed["commitment"] = shown["commitment"].clone();
    }
    // Events first, since they name the earliest point at which the two part.
    compare("session.events", &shown["events"], &computed["events"])?;
    compare("session", &shown, &computed)?;
    let (actions, rounds) = (transcript.actions.len(), transcript.rounds.len());
    Ok(format!(
        "verified session {id}: rounds {rounds}, actions {actions}, shown at version {version}"
    ))
}

fn unchecked_paths(game: GameKind) -> impl Iterator<Item = String> {
    let in_view = game
        .added_to_view
        .iter()
        .map(move |path| format!("{game}.{path}"));
    UNCHECKED.map(str::to_owned).into_iter().chain(in_view)
}

fn remove(value: &mut Value, path: &str) {
    let Value::Object(fields) = value else { return };
    let Some((first, rest)) = path.split_once('.') else {
        fields.remove(path);
        return;
    };
    match (
        fields.get_mut(first.trim_end_matches("[]")),
        first.ends_with("[]"),
    ) {
        (Some(Value::Array(items)), true) => items.iter_mut().for_each(|item| remove(item, rest)),
        (Some(inner), false) => remove(inner, rest),
        _ => {}
    }
}

fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| anyhow::anyhow!("{error}"))
}

fn check_formats(
    Formats {
        format_version,
        rules_version,
        shuffle,
    }: &Formats,
) -> Result<()> {
    ensure!(
        (1..=FORMAT_VERSION).contains(format_version)
            && (1..=RULES_VERSION).contains(rules_version),
        "this cardroom does not know format_version {format_version} with rules_version {rules_version}"
    );
    ensure!(
        shuffle == Shuffler::NAME,
        "this cardroom does not know the shuffle {shuffle:?}"
    );
    Ok(())
}

fn compare(path: &str, shown: &Value, computed: &Value) -> Result<()> {
    match (shown, computed) {
        (Value::Object(ours), Value::Object(theirs)) => {
            let extra = ours.keys().filter(|field| !theirs.contains_key(*field));
            for field in theirs.keys().chain(extra) {
                let path = format!("{path}.{}", field.escape_debug());
                compare(&path, &shown[field], &computed[field])?;
            }
        }
        (Value::Array(ours), Value::Array(theirs)) => {
            for index in 0..ours.len().max(theirs.len()) {
                compare(&format!("{path}[{index}]"), &shown[index], &computed[index])?;
            }
        }
        _ if shown == computed => {}
        // Generated clients and PowerShell write the same instant in their own ways.
        _ if read::<Time>(shown).is_ok_and(|time| json!(time) == *computed) => {}
        _ => bail!("{path}: the file has {shown}, but the seeds and actions give {computed}"),
    }
    Ok(())
}
