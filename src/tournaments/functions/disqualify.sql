-- Takes a player out of a tournament's standings for good, or says why not.
create function cardroom.disqualify(of_tournament uuid, player uuid) returns text language plpgsql as $$
declare
    cup tournaments;
begin
    select * into cup from tournaments where id = of_tournament and stage in ('open', 'closed') for share;
    if not found then
        return 'not_open';
    end if;
    perform from wallets where player_id = player for no key update;
    if found and cup.games is null then
        insert into entrants (tournament_id, player_id) values (of_tournament, player) on conflict do nothing;
    end if;
    update entrants set disqualified = true where tournament_id = of_tournament and player_id = player;
    if not found then
        return 'not_entered';
    end if;
    perform cardroom.remove_entries(player, array[cardroom.board_id(-cup.number)]);
    return null;
end $$;
