-- Refunds the next `most` entrants of a cancelled tournament, and records how far it has come.
create function cardroom.refund_fees(cup tournaments, most integer, chips_board integer) returns void language plpgsql as $$
declare
    ids uuid[];
    fees bigint[];
begin
    select array_agg(player_id order by player_id), array_agg(fee order by player_id) into ids, fees
    from (
        select player_id, fee from entrants
        where tournament_id = cup.id and player_id > coalesce(cup.paid_player, '00000000-0000-0000-0000-000000000000')
        order by player_id
        limit most
    ) run;
    perform from wallets where player_id = any (ids) order by player_id for no key update;
    perform cardroom.post_chips(ids, fees, 'entry_refund', chips_board, of_tournament => cup.id);
    update entrants set fee = 0 where tournament_id = cup.id and player_id = any (ids);
    update tournaments
    set stage = case when ids[most] is null then 'cancelled' else 'refunding' end, paid_player = ids[most]
    where id = cup.id;
end $$;
