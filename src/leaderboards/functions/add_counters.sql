-- Adds the counters among `outcomes` to their players' statistics.
create function cardroom.add_counters(outcomes jsonb, times integer = 1) returns void language plpgsql as $$
declare
    counted record;
begin
    for counted in
        select player_id, game, name, times * amount::bigint as amount
        from jsonb_to_recordset(outcomes) as (player_id uuid, game text, counters jsonb),
            jsonb_each_text(counters) as counter (name, amount)
        where amount <> '0'
    loop
        update statistics
        set counters = counters
            || jsonb_build_object(counted.name, coalesce((counters ->> counted.name)::bigint, 0) + counted.amount)
        where player_id = counted.player_id and game = counted.game;
    end loop;
end $$;
