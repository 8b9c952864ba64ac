//! `cardroom bot`: a Dou Dizhu engine that answers one JSON position a line.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, ensure};
use serde_json::json;

use crate::{
    engine::BotLevel,
    games::dou_dizhu::{
        Choice,
        bots::{self, Notation},
    },
};

/// The longest game takes about 1,000.
const MAX_LINE_BYTES: usize = 16 * 1024;

#[derive(clap::Args)]
#[command(
    after_help = r#"In:  {"seat": 1, "hand": "3455TT2B", "kitty": "39K", "plays": ["44"]}
Out: {"play": "55"}

Seat 0 is the landlord, `plays` is every turn since the opening lead, and "" is a pass."#
)]
pub struct Args {
    /// How well to play
    #[arg(long, default_value = "hard", ignore_case = true)]
    level: BotLevel,
    /// The same seed and position give the same play
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    converse(args, io::stdin().lock(), io::stdout().lock())
}

/// A bad line is answered with its error, so that questions and answers stay in step.
fn converse(args: &Args, mut input: impl BufRead, mut output: impl Write) -> Result<()> {
    let (mut line, mut refused) = (Vec::new(), 0);
    while input
        .by_ref()
        .take(MAX_LINE_BYTES as u64)
        .read_until(b'\n', &mut line)?
        > 0
    {
        if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        if !line.trim_ascii().is_empty() {
            let answer = play(args, &line).map(|play| json!({ "play": play }));
            refused += u64::from(answer.is_err());
            let answer = answer.unwrap_or_else(|error| json!({ "error": error.to_string() }));
            writeln!(output, "{answer}")?;
        }
        line.clear();
    }
    ensure!(
        refused == 0,
        "{refused} of the lines held no valid position"
    );
    Ok(())
}

fn play(args: &Args, line: &[u8]) -> Result<String> {
    ensure!(
        line.len() < MAX_LINE_BYTES,
        "a line is under {MAX_LINE_BYTES} bytes"
    );
    let text = str::from_utf8(line)?.trim_start_matches('\u{feff}');
    let notation: Notation =
        serde_path_to_error::deserialize(&serde_json::from_str::<serde_json::Value>(text)?)?;
    Ok(
        match bots::choose(args.level, &notation.position()?, args.seed) {
            Choice::Play(play) => play.ranks().to_string(),
            _ => String::new(),
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUESTION: &str = r#"{"seat": 1, "hand": "3455TT2B", "kitty": "39K", "plays": ["44"]}"#;

    fn answers(level: BotLevel, input: &str) -> (bool, Vec<String>) {
        let mut output = Vec::new();
        let ending = converse(&Args { level, seed: 0 }, input.as_bytes(), &mut output);
        (
            ending.is_ok(),
            String::from_utf8(output)
                .unwrap()
                .lines()
                .map(str::to_owned)
                .collect(),
        )
    }

    #[test]
    fn a_file_saved_on_windows_is_answered_line_by_line() {
        let unbeatable = QUESTION.replace("44", "aa");
        let (ok, lines) = answers(
            BotLevel::Medium,
            &format!("\u{feff}{QUESTION}\r\n\r\n{unbeatable}"),
        );
        assert!(ok);
        assert_eq!(lines, [r#"{"play":"55"}"#, r#"{"play":""}"#]);
    }

    #[test]
    fn a_bad_line_gets_its_error_and_the_next_its_play() {
        let wrong_type = QUESTION.replace('1', "\"one\"");
        let input = format!("{wrong_type}\n{}\n{{\n{QUESTION}\n", "[".repeat(40_000));
        let (ok, lines) = answers(BotLevel::Hard, &input);
        let starts = [
            r#"{"error":"seat: "#,
            r#"{"error":"a line is under"#,
            r#"{"error":"EOF"#,
            r#"{"play":"#,
        ];
        assert!(!ok);
        assert_eq!(lines.len(), starts.len());
        for (line, start) in lines.iter().zip(starts) {
            assert!(line.starts_with(start), "{line}");
        }
    }
}
