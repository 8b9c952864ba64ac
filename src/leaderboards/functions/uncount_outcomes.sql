-- Takes a session whose results have just been voided out of statistics and boards.
-- The caller has locked its players' wallets.
create function cardroom.uncount_outcomes(of_session uuid, outcomes cardroom.outcome[]) returns void language plpgsql as $$
declare
    rating_board integer := (select max(o.rating_board) from unnest(outcomes) o);
    own record;
begin
    perform cardroom.add_counters(o, -1) from unnest(outcomes) o where counters is not null;
    for own in
        select player_id, game, count(won) as played, count(*) filter (where won) as won,
            coalesce(sum(net - coalesce(withheld, 0)) filter (where won is not null and board is not null), 0) as net
        from results where session_id = of_session group by 1, 2
    loop
        update statistics set played = played - own.played, won = won - own.won, net = net - own.net
        where player_id = own.player_id and game = own.game collate "C";
        delete from statistics where player_id = own.player_id and game = own.game collate "C" and played = 0;
        perform cardroom.uncount_entries(own.player_id, of_session, own.game, rating_board);
    end loop;
end $$;
