-- Adds each seat's results to the event that ends a session. Earlier commits may have settled
-- rounds, so only the database has them all. It gives a table so that PostgreSQL can inline it.
create function cardroom.with_results(data jsonb) returns setof json language sql stable as $$
    select jsonb_set(data, '{seats}', coalesce(jsonb_agg(seat || jsonb_strip_nulls(to_jsonb(summed))), '[]'))::json
    from jsonb_array_elements(data -> 'seats') seat, lateral (
        select nullif(count(*), 0) as rounds, case when count(won) > 1 then sum(net) > 0 else bool_or(won) end as won,
            sum(net - coalesce(withheld, 0)) as net, sum(rating_change) as rating_change,
            min(moves) as moves, min(elapsed_ms) as elapsed_ms, max(score) as score
        from results
        where session_id = (data ->> 'session_id')::uuid and player_id = (seat ->> 'player_id')::uuid
    ) summed
$$;
