-- Enters a player and takes the fee, or says why not. Entering again changes nothing.
create function cardroom.enter_tournament(of_tournament uuid, player uuid, chips_board integer) returns text
language plpgsql as $$
declare
    balance bigint;
    cup tournaments;
begin
    select chips into balance from wallets where player_id = player for no key update;
    if exists (select from entrants where tournament_id = of_tournament and player_id = player) then
        return null;
    end if;
    select * into cup from tournaments where id = of_tournament;
    if cardroom.scoring_board(of_tournament) is null or cup.ends_at <= clock_timestamp() then
        return 'not_open';
    elsif not cardroom.is_listed(player) then
        return 'off_boards';
    elsif balance < cup.entry_fee then
        return 'too_few_chips';
    end if;
    insert into entrants (tournament_id, player_id, fee) values (of_tournament, player, cup.entry_fee);
    perform cardroom.post_chips(array[player], array[-cup.entry_fee], 'entry_fee', chips_board, of_tournament => cup.id);
    return null;
end $$;
