-- Counts results of one tournament, unless it has closed. The caller has locked their players' wallets.
-- It gives the gains that the caller must add to the boards.
create function cardroom.add_to_standings(results tournament_results[]) returns board_gain[] language plpgsql as $$
declare
    standings bigint := cardroom.scoring_board((results[1]).tournament_id);
    gains board_gain[];
    attempts tournament_results[];
begin
    if standings is null then
        return null;
    end if;
    with stored as (
        insert into tournament_results
        select * from unnest(results) r
        -- Of a game's result and its forfeit, which is of round 1, the first stands.
        where round > 1 or (
            select true from tournament_results t
            where (t.tournament_id, t.player_id, t.session_id, t.round) = (r.tournament_id, r.player_id, r.session_id, 1)
        ) is null
        returning *
    ), counted as (
        select * from stored r
        where (select disqualified from entrants e where (e.tournament_id, e.player_id) = (r.tournament_id, r.player_id)) is not true
    )
    select array(select (player_id, standings, -sum(key))::board_gain from counted where score is null group by player_id),
        array(select counted::tournament_results from counted where score is not null)
    into gains, attempts;
    if attempts <> '{}' then
        perform cardroom.keep_best(player_id, array[standings], key, score, session_id) from unnest(attempts);
    end if;
    return gains;
end $$;
