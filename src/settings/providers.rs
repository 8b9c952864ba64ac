//! The settings of the sign-in providers. Each is off until its ids are set.

use std::{fs, net::IpAddr};

use clap::Args;
use jsonwebtoken::{Algorithm, EncodingKey, crypto};
use reqwest::Url;

use super::values::{Secret, folder};

#[derive(Args, Clone)]
pub struct ProviderSettings {
    /// Switches on signing in with Google: the OAuth client ids of your apps, with commas between
    #[arg(long, env = "CARDROOM_GOOGLE_CLIENT_IDS", value_delimiter = ',', value_parser = id)]
    pub google_client_ids: Vec<String>,

    /// Where Google's signing keys are
    #[arg(long, env = "CARDROOM_GOOGLE_KEYS_URL", value_parser = provider_url)]
    #[arg(default_value = "https://www.googleapis.com/oauth2/v3/certs")]
    pub google_keys_url: Url,

    /// Switches on signing in with Apple: your bundle ids and Services ids, with commas between
    #[arg(long, env = "CARDROOM_APPLE_CLIENT_IDS", value_delimiter = ',', value_parser = id)]
    pub apple_client_ids: Vec<String>,

    /// Your Apple team's id, for revoking deleted accounts at Apple
    #[arg(long, env = "CARDROOM_APPLE_TEAM_ID", value_parser = id)]
    pub apple_team_id: Option<String>,

    /// The id of your Sign in with Apple key
    #[arg(long, env = "CARDROOM_APPLE_KEY_ID", value_parser = id)]
    pub apple_key_id: Option<String>,

    /// The path of that key's .p8 file
    #[arg(
        long = "apple-key-file",
        env = "CARDROOM_APPLE_KEY_FILE",
        value_name = "APPLE_KEY_FILE"
    )]
    #[arg(value_parser = Secret(apple_key))]
    pub apple_key: Option<EncodingKey>,

    /// Apple's address
    #[arg(long, env = "CARDROOM_APPLE_URL", default_value = "https://appleid.apple.com", value_parser = provider_url)]
    pub apple_url: Url,

    /// Switches on signing in with WeChat: your mini-program's AppID
    #[arg(long, env = "CARDROOM_WECHAT_APP_ID", value_parser = id)]
    pub wechat_app_id: Option<String>,

    /// Its AppSecret
    #[arg(long, env = "CARDROOM_WECHAT_SECRET", value_parser = Secret(id))]
    pub wechat_secret: Option<String>,

    /// WeChat's address
    #[arg(long, env = "CARDROOM_WECHAT_URL", default_value = "https://api.weixin.qq.com", value_parser = provider_url)]
    pub wechat_url: Url,
}

fn id(text: &str) -> Result<String, String> {
    let id = text.trim();
    match !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_graphic()) {
        true => Ok(id.to_owned()),
        false => Err("copy it from the provider's console, with no space in it".into()),
    }
}

/// Whoever could change a provider's answers could sign in as anyone.
fn provider_url(text: &str) -> Result<Url, String> {
    let is_loopback = |host: &str| {
        host == "localhost"
            || host
                .trim_matches(['[', ']'])
                .parse()
                .is_ok_and(|ip: IpAddr| ip.is_loopback())
    };
    let is_safe = |url: &Url| {
        url.scheme() == "https" || url.scheme() == "http" && url.host_str().is_some_and(is_loopback)
    };
    Url::parse(text.trim())
        .ok()
        .filter(is_safe)
        .ok_or_else(|| "write an https:// address, or an http:// one on loopback".into())
}

fn apple_key(path: &str) -> Result<EncodingKey, String> {
    let pem = fs::read(folder(path)?).map_err(|error| format!("cannot read the file: {error}"))?;
    let key = EncodingKey::from_ec_pem(&pem).ok();
    key.filter(|key| crypto::sign(b"", key, Algorithm::ES256).is_ok())
        .ok_or_else(|| "the file is not a .p8 key from Apple".into())
}
