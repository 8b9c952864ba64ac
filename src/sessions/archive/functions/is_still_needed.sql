-- Whether a session is behind an entry on a board, a personal best or an open report, or counts in a
-- season that is not over or that paid its player.
create function cardroom.is_still_needed(session uuid, ended_at timestamptz, people uuid[]) returns boolean
language plpgsql stable as $$
begin
    return exists (select from board_entries where player_id = any (people) and session_id = session)
        or exists (select from results where session_id = session and personal_best)
        or exists (select from reports where session_id = session and status = 'open')
        or exists (
            select from tournaments t, lateral (
                select player_id from tournament_results
                where tournament_id = t.id and player_id = any (people) and session_id = session
                offset 0
            ) counted
            where starts_at <= ended_at and ends_at >= cardroom.opened_at(session) and (
                stage not in ('settled', 'cancelled')
                or exists (select from entrants where tournament_id = t.id and player_id = counted.player_id and prize is not null)
            )
        );
end $$;
