-- A policy::PlayerDay.
create function cardroom.player_day(player uuid, today date) returns json language plpgsql stable as $$
begin
    return (
        select json_build_object(
            'assurance', (array['anyone', 'registered', 'verified'])[cardroom.assurance(player) + 1],
            'house', coalesce(min(amount) filter (where what = 'house'), 0),
            'attempts', coalesce(json_object_agg(split_part(what, ':', 2), amount) filter (where what like 'attempts:%'), '{}')
        )
        from daily_counts
        where player_id = player and day = today and what not like 'from:%'
    );
end $$;
