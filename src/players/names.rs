//! Names and usernames, cleaned as people really type and paste them.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use crate::error::{Error, Result, refuse};

const MAX_NAME_CHARS: usize = 32;

/// What other players see: trimmed, in NFC, and safe to show beside other text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// The name of a player who gave none.
    pub fn for_guest(id: Uuid) -> Self {
        Self(format!("Guest {:04}", id.as_u128() % 10_000))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = Error;

    fn try_from(typed: String) -> Result<Self> {
        let trimmed = typed.trim_matches(|c: char| c.is_whitespace() || is_paste_residue(c));
        let name: String = trimmed.nfc().collect();
        check_text("a name", &name, MAX_NAME_CHARS)?;
        Ok(Self(name))
    }
}

/// What a player logs in with. It follows the rules for a name.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Username(Name);

impl Username {
    pub fn as_name(&self) -> &Name {
        &self.0
    }

    /// The same for spellings that differ only in case, width or invisible characters.
    pub fn key(&self) -> String {
        let visible = self.0.0.chars().filter(|&c| !is_invisible(c));
        // By way of upper case, `ß` meets `ss` and a final `ς` meets `σ`.
        visible
            .nfkc()
            .flat_map(char::to_lowercase)
            .flat_map(char::to_uppercase)
            .flat_map(char::to_lowercase)
            .nfkc()
            .collect()
    }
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
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
        | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{206F}'
        | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}'
        | '\u{E0000}'..='\u{E0FFF}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn key(typed: &str) -> String {
        Username(Name::try_from(typed.to_owned()).unwrap()).key()
    }

    #[test]
    fn a_username_ignores_case_width_and_invisible_characters() {
        for (one, other) in [
            ("Alice", "ａｌｉｃｅ"),
            ("alice", "AL\u{200D}ICE"),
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

    proptest! {
        #[test]
        fn a_clean_name_is_left_alone(typed in "\\PC{0,40}") {
            if let Ok(name) = Name::try_from(typed) {
                prop_assert!(!Username(name.clone()).key().is_empty());
                prop_assert_eq!(Name::try_from(name.0.clone()), Ok(name));
            }
        }
    }
}
