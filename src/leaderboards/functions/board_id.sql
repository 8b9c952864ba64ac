-- One board in one period. `board` is its engine::Board::number, and `period` a leaderboards::Period:
-- 0 for all time, 1 for the day `day` and 2 for its week. Day 0 is a Monday, so weeks start on Mondays.
create function cardroom.board_id(board integer, period integer = 0, day date = null) returns bigint
language sql immutable as $$
    select board * 100000000::bigint + period * 10000000 + case period
        when 0 then 0
        when 1 then day - date '0001-01-01'
        when 2 then (day - date '0001-01-01') / 7
    end
$$;
