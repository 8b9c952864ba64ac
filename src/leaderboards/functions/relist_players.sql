-- Takes players off every board, or puts them back, after a change to what is_listed looks at. The
-- caller has locked their wallets, so that no settlement adds an entry that this would miss.
create function cardroom.relist_players(ids uuid[]) returns void language plpgsql as $$
begin
    with changed as (
        update board_entries set listed = not listed
        where player_id = any (ids) and listed <> cardroom.is_listed(player_id)
        returning board, key, listed
    )
    insert into rank_changes (board, vacated, taken)
    select board,
        case when listed then '{}' else array[key] end,
        case when listed then array[key] else '{}' end
    from changed;
end $$;
