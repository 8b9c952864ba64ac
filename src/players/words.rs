//! The words that players may not put in their names.

use std::collections::BTreeMap;

use icu_properties::{CodePointMapData, props::GeneralCategory};
use serde::{Deserialize, Serialize};
use sqlx::{PgExecutor, PgPool};
use utoipa::ToSchema;

use super::{
    Name,
    names::{fold, is_invisible},
};
use crate::error::{Code, Result, refuse};

const MAX_WORDS: i64 = 100_000;
const MAX_KEY_CHARS: usize = 32;

/// A `blocked` word is refused anywhere in a name. A `reserved` one is refused unless it is only
/// a part of a longer word or number, as `admin` is of `badminton`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum WordKind {
    Blocked,
    Reserved,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({"word": "官方客服", "kind": "reserved"})))]
pub struct Word {
    #[serde(skip)]
    pub key: String,
    word: String,
    kind: WordKind,
}

fn is_spacing(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | '_' | '.' | '·' | '・')
}

/// A modifier letter, such as `ˆ` or `ー`, passes for a symbol.
fn is_letter_or_digit(c: char) -> bool {
    c.is_alphanumeric()
        && CodePointMapData::<GeneralCategory>::new().get(c) != GeneralCategory::ModifierLetter
}

fn key_of(word: &str) -> String {
    fold(word, is_invisible).replace(is_spacing, "")
}

/// Whether two neighbours belong to one word or one number. Scripts with no case have no such test.
fn are_joined(one: Option<&char>, other: Option<&char>) -> bool {
    let both = |test: fn(char) -> bool| {
        one.zip(other)
            .is_some_and(|(&one, &other)| test(one) && test(other))
    };
    both(char::is_lowercase) || both(char::is_numeric)
}

/// Every key that a name holds, with or without its symbols, and whether it anywhere stands alone.
fn keys_in(name: &str) -> BTreeMap<String, bool> {
    let chars: Vec<char> = fold(name, is_invisible).chars().collect();
    let is_edge = |at: usize| {
        !are_joined(
            at.checked_sub(1).and_then(|before| chars.get(before)),
            chars.get(at),
        )
    };
    let mut keys = BTreeMap::new();
    for counts in [|c| !is_spacing(c), is_letter_or_digit] as [fn(char) -> bool; 2] {
        let places: Vec<usize> = (0..chars.len()).filter(|&at| counts(chars[at])).collect();
        for (index, &first) in places.iter().enumerate() {
            let mut key = String::new();
            for &last in places[index..].iter().take(MAX_KEY_CHARS) {
                key.push(chars[last]);
                *keys.entry(key.clone()).or_default() |= is_edge(first) && is_edge(last + 1);
            }
        }
    }
    keys
}

/// Looks up the name's parts, so the cost does not grow with the list. The refusal does not say
/// which word it was, since that would help to find a way round it.
pub(super) async fn check(db: impl PgExecutor<'_>, name: &Name) -> Result<()> {
    let keys = keys_in(name.as_str());
    let query = sqlx::query_as("select key, kind from words where key = any ($1)");
    let found: Vec<(String, WordKind)> = query
        .bind(Vec::from_iter(keys.keys()))
        .fetch_all(db)
        .await?;
    match found
        .iter()
        .find(|(key, kind)| *kind == WordKind::Blocked || keys.get(key) == Some(&true))
    {
        Some((_, WordKind::Blocked)) => refuse!(NameNotAllowed, "the name holds a blocked word"),
        Some((_, WordKind::Reserved)) => refuse!(NameNotAllowed, "the name holds a reserved word"),
        None => Ok(()),
    }
}

/// Gives how many the list then holds. A word that is there already takes the new kind. Blank
/// lines, which a pasted list has, are passed over.
pub async fn add(db: &PgPool, kind: WordKind, typed: Vec<String>) -> Result<i64> {
    let mut words = BTreeMap::new();
    for (index, word) in typed
        .into_iter()
        .enumerate()
        .filter(|(_, word)| !key_of(word).is_empty())
    {
        let refusal = |why: String| Code::InvalidRequest.because(format!("words[{index}]: {why}"));
        let word = Name::try_from(word)
            .map_err(|error| refusal(error.detail.replace("a name", "a word")))?;
        let key = key_of(word.as_str());
        if key.chars().count() > MAX_KEY_CHARS {
            return Err(refusal(format!(
                "written out, it has over {MAX_KEY_CHARS} characters"
            )));
        }
        words.insert(key, word);
    }
    if words.is_empty() {
        refuse!(
            InvalidRequest,
            "words: send at least one, with more in it than spacing"
        );
    }
    let mut tx = db
        .begin_with("begin; lock table words in exclusive mode")
        .await?;
    sqlx::query(
        "insert into words (key, word, kind) select unnest($1::text[]), unnest($2::text[]), $3
         on conflict (key) do update set word = excluded.word, kind = excluded.kind",
    )
    .bind(Vec::from_iter(words.keys()))
    .bind(Vec::from_iter(words.values().map(Name::as_str)))
    .bind(kind)
    .execute(&mut *tx)
    .await?;
    let total = sqlx::query_scalar("select count(*) from words")
        .fetch_one(&mut *tx)
        .await?;
    if total > MAX_WORDS {
        refuse!(LimitReached, "the list holds at most {MAX_WORDS} words");
    }
    tx.commit().await?;
    Ok(total)
}

pub async fn remove(db: &PgPool, word: &str) -> Result<()> {
    let delete = sqlx::query("delete from words where key = $1").bind(key_of(word));
    if delete.execute(db).await?.rows_affected() == 0 {
        refuse!(NotFound, "the list does not hold this word");
    }
    Ok(())
}

/// Up to `count` words that hold `part`, in order of their keys, from just after the key `after`.
pub async fn list(db: &PgPool, part: &str, after: Option<String>, count: i64) -> Result<Vec<Word>> {
    let query = sqlx::query_as(
        "select key, word, kind from words where key > $1 and strpos(key, $2) > 0 order by key limit $3",
    );
    Ok(query
        .bind(after.unwrap_or_default())
        .bind(key_of(part))
        .bind(count)
        .fetch_all(db)
        .await?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_found_through_case_width_and_spacing_and_stands_alone_between_other_kinds() {
        for (word, name, stands_alone) in [
            ("Bot 2", "ＢＯＴ２", Some(true)),
            ("Bot 2", "b.o.t\u{200D} - 2!", Some(true)),
            ("Bot 2", "Robot 2", Some(false)),
            ("Bot 2", "Bot 25", Some(false)),
            ("admin", "admin007", Some(true)),
            ("admin", "badminton", Some(false)),
            ("官方客服", "我是官 方🔥客*服小王", Some(true)),
            ("官方客服", "官ー方ˆ客服", Some(true)),
            ("Straße", "STRASSE", Some(true)),
            ("ｶｰﾄﾞ", "カード", Some(true)),
            ("дурак", "ДУ РАК", Some(true)),
            ("a$$", "A $ $", Some(true)),
            ("a$$", "Anna", None),
            ("🖕", "hi 🖕🏽", Some(true)),
        ] {
            assert_eq!(
                keys_in(name).get(&key_of(word)).copied(),
                stands_alone,
                "{word} in {name}"
            );
        }
    }
}
