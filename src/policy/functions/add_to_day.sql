-- Adds to one of a player's daily counts, and gives its new amount.
create function cardroom.add_to_day(player uuid, today date, counted text, added bigint, out total bigint)
language plpgsql as $$
begin
    insert into daily_counts as c (player_id, day, what, amount) values (player, today, counted, added)
    on conflict (player_id, day, what) do update set amount = c.amount + added
    returning amount into total;
end $$;
