-- Adds each seat's results to the event that ends a session. Earlier commits may have settled
-- rounds, so only the database has them all. It gives a table so that PostgreSQL can inline it.
create function cardroom.with_results(data jsonb) returns setof json language sql stable as $$
    select jsonb_set(data, '{seats}', to_jsonb(array(
        select case when not seat ? 'player_id' then seat else seat || (
            select jsonb_strip_nulls(jsonb_build_object(
                'rounds', nullif(count(*), 0), 'won', case when count(won) > 1 then sum(net) > 0 else bool_or(won) end,
                'net', sum(net - coalesce(withheld, 0)), 'rating_change', sum(rating_change),
                'moves', min(moves), 'elapsed_ms', min(elapsed_ms), 'score', max(score)
            ))
            from results
            where session_id = (data ->> 'session_id')::uuid and player_id = (seat ->> 'player_id')::uuid
        ) end
        from jsonb_array_elements(data -> 'seats') seat
    )))::json
$$;
