//! What an operator can do to a tournament until its payment begins.

use uuid::Uuid;

use super::{
    Tournament, Tournaments,
    stored::{Objection, StoredTournament},
};
use crate::{db, error::Result};

impl Tournaments {
    /// Releasing one that is being paid changes nothing, so that the request can be repeated.
    pub async fn set_held(&self, id: Uuid, held: bool) -> Result<Tournament> {
        let objection = sqlx::query_scalar(
            "with changed as (update tournaments set held = $2 where id = $1 and stage in ('open', 'closed') returning 1)
            select case when not exists (select from changed) and $2 then 'not_open' end",
        );
        let objection = objection.bind(id).bind(held).fetch_one(&self.db).await?;
        self.unless(objection, id).await
    }

    pub async fn disqualify(&self, id: Uuid, player_id: Uuid) -> Result<Tournament> {
        let objection = sqlx::query_scalar(db::sql!("select cardroom.disqualify($1, $2)"));
        let objection = objection
            .bind(id)
            .bind(player_id)
            .fetch_one(&self.db)
            .await?;
        self.unless(objection, id).await
    }

    pub async fn cancel(&self, id: Uuid) -> Result<Tournament> {
        let objection = sqlx::query_scalar(db::sql!("select cardroom.cancel_tournament($1)"));
        let objection = objection.bind(id).fetch_one(&self.db).await?;
        self.unless(objection, id).await
    }

    /// That there is no such tournament outranks any objection.
    async fn unless(&self, objection: Option<Objection>, id: Uuid) -> Result<Tournament> {
        let stored = StoredTournament::read(&self.db, id, None).await?;
        objection.map_or(Ok(stored.into()), |objection| Err(objection.into()))
    }
}
