-- Takes a player off every board, or puts them back, after a change to `banned` or `deleted`.
create function cardroom.relist_player(player uuid) returns void language plpgsql as $$
begin
    with changed as (
        update board_entries set listed = not listed
        where player_id = player and listed <> cardroom.is_listed(player)
        returning board, key, listed
    )
    insert into rank_changes (board, vacated, taken)
    select board,
        case when listed then '{}' else array[key] end,
        case when listed then array[key] else '{}' end
    from changed;
end $$;
