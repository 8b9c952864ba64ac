-- Puts an attempt on each of `boards` where it is the player's best, and gives those boards.
create function cardroom.keep_best(
    player uuid, boards bigint[], new_key bigint, new_score integer, attempt uuid, out improved_on bigint[]
) language plpgsql as $$
begin
    -- Most attempts improve on nothing, and finding that out costs far less than trying.
    perform from board_entries where player_id = player and board = any (boards) and key <= new_key
    offset cardinality(boards) - 1;
    if found then
        return;
    end if;
    with improved as (
        insert into board_entries as e (player_id, board, key, listed, score, session_id)
        select player, unnest(boards), new_key, listed, new_score, attempt
        from cardroom.is_listed(player) listed
        on conflict (player_id, board) do update
            set key = excluded.key, score = excluded.score, session_id = excluded.session_id
            where excluded.key < e.key
        returning board, listed
    ), noted as (
        -- The subquery still sees the entries as they were before this statement.
        insert into rank_changes (board, vacated, taken)
        select i.board, array(select key from board_entries e where e.player_id = player and e.board = i.board), array[new_key]
        from improved i
        where i.listed
    )
    select array_agg(board) into improved_on from improved;
end $$;
