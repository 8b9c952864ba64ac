-- Counts results of one tournament, unless it has closed. The caller has locked their players' wallets.
create function cardroom.add_to_standings(results tournament_results[]) returns void language plpgsql as $$
declare
    standings bigint := cardroom.scoring_board((results[1]).tournament_id);
    gains board_gain[];
begin
    if standings is null then
        return;
    end if;
    -- Of a game's result and its forfeit, the first stands.
    with stored as (
        insert into tournament_results as r select * from unnest(results) on conflict do nothing returning r
    )
    select array_agg(r) into results from stored
    where (select disqualified from entrants e where (e.tournament_id, e.player_id) = ((r).tournament_id, (r).player_id)) is not true;
    if (results[1]).score is not null then
        perform cardroom.keep_best(player_id, array[standings], key, score, session_id) from unnest(results);
    elsif cardinality(results) > 0 then
        gains := array(select (player_id, standings, -sum(key))::board_gain from unnest(results) group by player_id);
        perform cardroom.add_to_boards(gains);
    end if;
end $$;
