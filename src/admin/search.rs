//! Finding a player.

use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    db,
    engine::Time,
    error::{Ban, Result},
    players::{self, Identity, Name, Username},
};

/// A player, as an operator sees them.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({
    "id": "7c9e6679-7425-40de-944b-e07fc1f90ae7", "name": "小明", "username": "xiaoming",
    "providers": ["wechat"], "chips": 520, "chips_in_play": 480, "banned": false, "deleted": false,
    "off_boards": false, "name_locked": false,
    "created_at": "2026-03-02T08:15:00.480Z",
})))]
pub struct AdminPlayer {
    id: Uuid,
    /// Empty once the player is deleted.
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    username: Option<String>,
    /// The outside providers whose identities sign this player in.
    providers: Vec<String>,
    chips: i64,
    chips_in_play: i64,
    banned: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[sqlx(json(nullable))]
    ban: Option<Ban>,
    off_boards: bool,
    name_locked: bool,
    deleted: bool,
    #[schema(value_type = String, format = DateTime)]
    created_at: Time,
}

pub enum Search {
    /// Names that start with this, ignoring case, in alphabetical order.
    Name(Name),
    /// Names that hold this, ignoring case, width, accents and spacing, in the same order.
    PartOfName(Name),
    Username(Username),
    Identity(Identity),
}

/// A player's name and id.
pub type SearchPosition = (String, Uuid);

impl AdminPlayer {
    pub fn position(&self) -> SearchPosition {
        (self.name.clone(), self.id)
    }
}

pub async fn get(db: &PgPool, id: Uuid) -> Result<AdminPlayer> {
    let found = describe(db, &[id]).await?.pop();
    found.ok_or_else(|| players::no_such_player(id))
}

pub async fn find(
    db: &PgPool,
    search: &Search,
    after: Option<SearchPosition>,
    count: i64,
) -> Result<Vec<AdminPlayer>> {
    let ids = match search {
        Search::Name(start) => {
            let (after_name, after_id) =
                after.unwrap_or_else(|| (start.as_str().into(), Uuid::nil()));
            // A range, since a prepared LIKE cannot use the index. U+10FFFF is the last character.
            sqlx::query_scalar(
                r#"select id from players
                   where not deleted and (lower(name) collate "C", id) > (lower($2), $3)
                      and lower(name) collate "C" between lower($1) and lower($1) || U&'\+10FFFF'
                   order by lower(name) collate "C", id limit $4"#,
            )
            .bind(start.as_str())
            .bind(after_name)
            .bind(after_id)
            .bind(count)
            .fetch_all(db)
            .await?
        }
        Search::PartOfName(part) => {
            let (after_name, after_id) = after.unwrap_or_default();
            // Planned anew each time, since a common part is best found by reading names in order.
            sqlx::query_scalar(
                r#"select id from players
                   where not deleted and (lower(name) collate "C", id) > (lower($2), $3)
                      and name_grams(name) collate "C" @> name_grams($1)
                      and strpos(searchable_name(name), searchable_name($1)) > 0 and searchable_name($1) <> ''
                   order by lower(name) collate "C", id limit $4"#,
            )
            .persistent(false)
            .bind(part.as_str())
            .bind(after_name)
            .bind(after_id)
            .bind(count)
            .fetch_all(db)
            .await?
        }
        Search::Username(username) => {
            sqlx::query_scalar("select player_id from credentials where username_key = any ($1)")
                .bind(username.stored_keys())
                .fetch_all(db)
                .await?
        }
        Search::Identity(identity) => Vec::from_iter(identity.owner(db).await?),
    };
    describe(db, &ids).await
}

async fn describe(db: &PgPool, ids: &[Uuid]) -> Result<Vec<AdminPlayer>> {
    let players = sqlx::query_as(db::sql!(
        "select p.id, p.name, p.created_at, p.banned, p.deleted, case when p.banned then cardroom.ban_of(p.id) end as ban,
            s.off_boards is true as off_boards, s.name_locked is true as name_locked, c.username, w.chips, w.in_play as chips_in_play, array(
            select distinct provider from identities
            where player_id = p.id and provider is not null order by 1
         ) as providers
         from unnest($1::uuid[]) with ordinality wanted (id, position)
         join players p using (id)
         join wallets w on w.player_id = p.id
         left join credentials c on c.player_id = p.id
         left join sanctions s on s.player_id = p.id
         order by position"
    ));
    Ok(players.bind(ids).fetch_all(db).await?)
}
