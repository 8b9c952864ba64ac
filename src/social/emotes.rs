//! Emotes and quick phrases. They go by the inbox and never touch the session, so they cannot make
//! a move stale.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::PgPool;
use strum::{IntoStaticStr, VariantArray};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    clock,
    engine::Time,
    error::{Result, refuse},
    feed::{FeedData, FeedType, NewEvent},
    players,
    request_keys::{self, Answer, RequestKey},
    sessions::Company,
};

const LIFETIME: Duration = Duration::from_secs(30);
/// Time to say "well played", and no more.
const AFTER_THE_END: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Emote {
    Smile,
    Laugh,
    Cry,
    Surprise,
    Think,
    ThumbsUp,
    Flower,
    Tea,
    Hello,
    GoodLuck,
    WellPlayed,
    Thanks,
    Sorry,
    YourTurn,
    OneMore,
    Goodbye,
}

/// An emote, which has an `emoji`, or a quick phrase.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"id": "thumbs_up", "emoji": "👍", "text_en": "Thumbs up", "text_zh": "点赞"})))]
pub struct EmoteInfo {
    id: Emote,
    emoji: Option<&'static str>,
    text_en: &'static str,
    text_zh: &'static str,
}

impl From<Emote> for EmoteInfo {
    fn from(id: Emote) -> Self {
        let (emoji, text_en, text_zh) = match id {
            Emote::Smile => (Some("😀"), "Smile", "微笑"),
            Emote::Laugh => (Some("😂"), "Laugh", "大笑"),
            Emote::Cry => (Some("😭"), "Cry", "大哭"),
            Emote::Surprise => (Some("😮"), "Surprise", "惊讶"),
            Emote::Think => (Some("🤔"), "Thinking", "思考"),
            Emote::ThumbsUp => (Some("👍"), "Thumbs up", "点赞"),
            Emote::Flower => (Some("🌹"), "A flower", "送花"),
            Emote::Tea => (Some("🍵"), "A cup of tea", "倒茶"),
            Emote::Hello => (None, "Hello, everyone!", "大家好！"),
            Emote::GoodLuck => (None, "Good luck!", "祝你好运！"),
            Emote::WellPlayed => (None, "Well played!", "打得好！"),
            Emote::Thanks => (None, "Thank you!", "谢谢！"),
            Emote::Sorry => (None, "Sorry, my mistake.", "抱歉，我打错了。"),
            Emote::YourTurn => (None, "We are waiting for you.", "就等你啦。"),
            Emote::OneMore => (None, "One more?", "再来一局？"),
            Emote::Goodbye => (None, "I have to go. Bye!", "我先走了，再见！"),
        };
        Self {
            id,
            emoji,
            text_en,
            text_zh,
        }
    }
}

/// Everyone at the table gets it, the sender too, unless they have muted it or a block parts them.
pub async fn send(
    db: &PgPool,
    session_id: Uuid,
    table: &Company,
    emote: Emote,
    key: Option<RequestKey>,
) -> Result<Answer<EmoteInfo>> {
    let (sender_id, now) = (table.player_id, Time::from(clock::now()));
    let mut tx = db.begin().await?;
    players::lock(&mut tx, sender_id).await?;
    let sent = request_keys::once(&mut tx, sender_id, key, async |tx| {
        if table.ended_at.is_some_and(|end| end + AFTER_THE_END < now) {
            refuse!(SessionOver, "the session ended too long ago");
        }
        let query = sqlx::query_scalar(include_str!("listeners.sql"));
        let listeners: Vec<Uuid> = query
            .bind(&table.present)
            .bind(sender_id)
            .fetch_all(&mut *tx)
            .await?;
        for listener in listeners {
            let data = FeedData {
                player_id: Some(listener),
                sender_id: Some(sender_id),
                session_id: Some(session_id),
                game: Some(table.game),
                seat: Some(table.seat as i32),
                emote: Some(emote.into()),
                ends_at: Some(now + LIFETIME),
                ..FeedData::default()
            };
            NewEvent::new(FeedType::EmoteReceived, &data)
                .write(tx)
                .await?;
        }
        Ok(emote)
    })
    .await?;
    tx.commit().await?;
    Ok(Answer {
        body: sent.body.into(),
        replayed: sent.replayed,
    })
}
