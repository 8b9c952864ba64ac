-- Counts a relief grant in a player's day. Otherwise losing on purpose would make room under the
-- limits for nothing: it is won from the house, and makes good what was lost to newcomers.
create function cardroom.count_relief(player uuid, today date, chips bigint) returns void language plpgsql as $$
begin
    perform cardroom.add_to_day(player, today, 'house', chips);
    update daily_counts set amount = least(amount + chips, 0)
    where player_id = player and day = today and what = 'newcomers' and amount < 0;
end $$;
