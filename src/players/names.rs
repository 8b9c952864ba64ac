//! Names and usernames, cleaned as people really type and paste them.

use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use crate::error::{Error, Result, refuse};

const MAX_NAME_CHARS: usize = 32;
const MAX_MESSAGE_CHARS: usize = 200;

/// What other players see: trimmed, in NFC, and safe to show beside other text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// The name of a player who gave none.
    pub fn for_guest(id: Uuid) -> Self {
        Self(format!("Guest {:04}", id.as_u128() % 10_000))
    }

    /// What can be shown of a nickname from elsewhere, which its owner cannot be asked to change.
    pub fn salvaged(nickname: &str) -> Option<Self> {
        let spaced = nickname.replace(|c: char| c.is_whitespace() && disturbs_layout(c), " ");
        let cleaned = tidy(&spaced.replace(disturbs_layout, ""));
        Self::try_from(cleaned.chars().take(MAX_NAME_CHARS).collect::<String>()).ok()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = Error;

    fn try_from(typed: String) -> Result<Self> {
        let name = tidy(&typed);
        check_text("a name", &name, MAX_NAME_CHARS)?;
        Ok(Self(name))
    }
}

fn tidy(typed: &str) -> String {
    let trimmed = typed.trim_matches(|c: char| c.is_whitespace() || is_paste_residue(c));
    trimmed.nfc().collect()
}

/// What a player logs in with. It follows the rules for a name, but a stored one may be invisible.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Username(String);

impl TryFrom<String> for Username {
    type Error = Error;

    fn try_from(typed: String) -> Result<Self> {
        let username = tidy(&typed);
        let as_stored = username.replace(is_kept_in_some_keys, "?");
        check_text("a name", &as_stored, MAX_NAME_CHARS)?;
        Ok(Self(username))
    }
}

impl Username {
    pub fn to_name(&self) -> Result<Name> {
        Name::try_from(self.0.clone())
    }

    /// The same for spellings that differ only in case, width or invisible characters.
    pub fn key(&self) -> String {
        fold(&self.0, is_invisible)
    }

    /// The keys that an account with this spelling may be stored under, the closest first.
    pub fn stored_keys(&self) -> [String; 2] {
        [
            fold(&self.0, |c| is_invisible(c) && !is_kept_in_some_keys(c)),
            self.key(),
        ]
    }
}

/// Text without case or width. By way of upper case, `ß` meets `ss` and a final `ς` meets `σ`.
pub(super) fn fold(text: &str, is_ignored: impl Fn(char) -> bool) -> String {
    (text.chars().filter(|&c| !is_ignored(c)))
        .nfkc()
        .flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .nfkc()
        .collect()
}

/// An operator's words to a player, trimmed.
pub fn check_message(typed: Option<&str>) -> Result<Option<&str>> {
    let check = |message| check_text("`message`", message, MAX_MESSAGE_CHARS).map(|()| message);
    typed.map(str::trim).map(check).transpose()
}

/// Checks one line of a person's text: it shows something, fits, and cannot disturb its neighbours.
pub fn check_text(what: &str, text: &str, max_chars: usize) -> Result<()> {
    if let Some(c) = text.chars().find(|&c| disturbs_layout(c)) {
        let code_point = u32::from(c);
        refuse!(
            InvalidRequest,
            "{what} cannot hold the control character U+{code_point:04X}"
        );
    }
    if text.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
        refuse!(InvalidRequest, "{what} needs a visible character");
    }
    let chars = text.chars().count();
    if chars > max_chars {
        refuse!(
            InvalidRequest,
            "{what} has at most {max_chars} characters, not {chars}"
        );
    }
    Ok(())
}

/// Controls, line breaks, and the bidirectional embeddings, overrides and isolates.
fn disturbs_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Zero-width spaces, direction marks and byte order marks, which come along with copied text.
fn is_paste_residue(c: char) -> bool {
    matches!(
        c,
        '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}'
    )
}

/// Characters that draw nothing alone. Emoji and some scripts need them between visible ones.
pub(super) fn is_invisible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    c == BLANK_BRAILLE || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Invisible characters that the keys of accounts from release 0.1 may hold. The SQL function
/// `visible_username_key` has the same list.
fn is_kept_in_some_keys(c: char) -> bool {
    matches!(c, '\u{FFF0}'..='\u{FFF8}' | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn key(typed: &str) -> String {
        Username::try_from(typed.to_owned()).unwrap().key()
    }

    #[test]
    fn a_username_ignores_case_width_and_invisible_characters() {
        for (one, other) in [
            ("Alice", "ａｌｉｃｅ"),
            ("alice", "AL\u{200D}ICE"),
            ("alice", "alice\u{1D173}"),
            ("Straße", "STRASSE"),
            ("ΟΔΟΣ", "οδος"),
            ("ｶｰﾄﾞ", "カード"),
            ("Zoë", "ZOE\u{308}"),
            ("\u{2764}\u{FE0F}", "\u{2764}"),
        ] {
            assert_eq!(key(one), key(other), "{one} and {other}");
        }
        assert_ne!(key("Zoë"), key("Zoe"));
    }

    #[test]
    fn every_key_that_release_0_1_stored_is_looked_for() {
        let was_ignored = |c: char| {
            matches!(c,
                '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
                | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{206F}'
                | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}'
                | '\u{E0000}'..='\u{E0FFF}')
        };
        for c in (char::MIN..=char::MAX).filter(|&c| !disturbs_layout(c)) {
            assert_eq!(
                is_invisible(c) && !is_kept_in_some_keys(c),
                was_ignored(c),
                "{c:?}"
            );
        }
    }

    proptest! {
        #[test]
        fn a_nickname_with_anything_to_show_gives_a_name(before in ".{0,9}", after in ".{0,60}") {
            let name = Name::salvaged(&format!("{before}明{after}"));
            prop_assert!(name.unwrap().0.contains('明'));
        }

        #[test]
        fn a_clean_name_is_left_alone(typed in "\\PC{0,40}") {
            if let Ok(name) = Name::try_from(typed) {
                prop_assert!(!Username(name.0.clone()).key().is_empty());
                prop_assert_eq!(Name::try_from(name.0.clone()), Ok(name));
            }
        }
    }
}
