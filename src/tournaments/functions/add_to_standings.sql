-- Counts results of one tournament, unless it has closed. The caller has locked their players' wallets.
-- It gives the gains that the caller must add to the boards.
create function cardroom.add_to_standings(results tournament_results[]) returns board_gain[] language plpgsql as $$
declare
    standings bigint := cardroom.scoring_board((results[1]).tournament_id);
    gains board_gain[];
    stored record;
begin
    if standings is null then
        return null;
    end if;
    for stored in
        insert into tournament_results as kept
        select * from unnest(results) r
        -- Of a game's result and its forfeit, which is of round 1, the first stands.
        where round > 1 or (
            select true from tournament_results t
            where (t.tournament_id, t.player_id, t.session_id, t.round) = (r.tournament_id, r.player_id, r.session_id, 1)
        ) is null
        returning *, (select disqualified from entrants e where (e.tournament_id, e.player_id) = (kept.tournament_id, kept.player_id))
    loop
        continue when stored.disqualified;
        if stored.score is null then
            gains := gains || (stored.player_id, standings, -stored.key)::board_gain;
        else
            perform cardroom.keep_best(stored.player_id, array[standings], stored.key, stored.score, stored.session_id);
        end if;
    end loop;
    return gains;
end $$;
