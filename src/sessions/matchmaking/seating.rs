//! Carries out one table of the chart.

use uuid::Uuid;

use super::{
    chart::{ChartedTable, is_present_at},
    fairness::Sitter,
    request::{MatchRequest, open_public_table},
};
use crate::{
    error::{Result, refuse},
    sessions::{draft::Draft, store::Lookup, usher::Usher},
};

/// Seats its arrivals one after another. If the one who should open it is refused, the next does.
pub async fn fill(usher: Usher, table: ChartedTable) {
    let mut session_id = table.is_open.then_some(table.id);
    for request in table.arrivals {
        let prepare = || draft_seat(&usher, &request, session_id, &table.sitters);
        let answer = usher.take_seat(request.token, request.key, prepare).await;
        if let Ok(answer) = &answer
            && !answer.replayed
        {
            session_id = Some(answer.body.id);
        }
        request.answer(answer);
    }
}

async fn draft_seat(
    usher: &Usher,
    request: &MatchRequest,
    session_id: Option<Uuid>,
    charted: &[Sitter],
) -> Result<Draft> {
    let Some(id) = session_id else {
        let caller = usher.writer.store.load_caller(request.token).await?;
        return open_public_table(usher, &request.options, caller);
    };
    let mut draft = usher
        .writer
        .draft(Lookup::session(id).by(request.token))
        .await?;
    let is_charted = |id: Uuid| charted.iter().any(|sitter| sitter.player_id == id);
    let is_as_charted = draft.takes_players() && draft.table().seats().player_ids().all(is_charted);
    if !is_as_charted && !is_present_at(&draft.loaded.session, request.player_id) {
        refuse!(TableFull, "the table has moved on");
    }
    draft.seat_caller(None)?;
    Ok(draft)
}
