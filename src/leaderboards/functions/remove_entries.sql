create function cardroom.remove_entries(player uuid, boards bigint[]) returns void language plpgsql as $$
begin
    with removed as (
        delete from board_entries where player_id = player and board = any (boards) returning board, key, listed
    )
    insert into rank_changes (board, vacated) select board, array[key] from removed where listed;
end $$;
