-- Takes back what wins, already added to their players' days, have put over the daily limit.
-- Of one player's wins, the one under the lowest limit counts as the last.
create function cardroom.withhold_excess(inout outcomes cardroom.outcome[], chips_board integer) language plpgsql as $$
declare
    n integer;
    win cardroom.outcome;
begin
    for n in select ordinality from unnest(outcomes) with ordinality where from_house > 0 order by house_limit, ordinality desc loop
        win := outcomes[n];
        select least(amount - win.house_limit, win.from_house) into win.withheld
        from daily_counts
        where player_id = win.player_id and day = win.day and what = 'house';
        continue when win.withheld <= 0;
        outcomes[n] := win;
        perform cardroom.add_to_day(win.player_id, win.day, 'house', -win.withheld);
        perform cardroom.post_chips(array[win.player_id], array[-win.withheld], 'over_limit', chips_board, win.session_id, at => win.at);
    end loop;
end $$;
