-- Takes one step towards the end of a tournament that is due, unless another instance is doing so.
-- A step pays up to `most` players. Gives whether it took one.
create function cardroom.advance_tournament(of_tournament uuid, most integer, chips_board integer) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan set jit = off as $$
declare
    cup tournaments;
begin
    select * into cup from tournaments where id = of_tournament for no key update skip locked;
    if cup.stage = 'open' then
        perform cardroom.stop_scoring(cup.id, 'closed');
    elsif cup.stage = 'paying' or cup.stage = 'closed' and not cup.held then
        perform cardroom.pay_prizes(cup, most, chips_board);
    elsif cup.stage = 'refunding' then
        perform cardroom.refund_fees(cup, most, chips_board);
    else
        return false;
    end if;
    perform cardroom.add_event('tournament.' || stage, 'tournament_id', id)
    from tournaments where id = cup.id and stage in ('settled', 'cancelled');
    return true;
end $$;
