-- The day's net winnings from the house, for each player among `outcomes`.
create function cardroom.house_winnings(outcomes jsonb) returns json language plpgsql stable as $$
begin
    return (
        select json_object_agg(c.player_id, amount)
        from jsonb_to_recordset(outcomes) as o (player_id uuid, day date)
        join daily_counts c on c.player_id = any (array[o.player_id]) and c.day = o.day and what = 'house'
    );
end $$;
