-- Looks at what a batch of commits needs of each player, before anything is written, so that a
-- refusal is a row in the answer and fails nobody else. The arrays are columns of
-- sessions::store::Claim, and `for_seats` is null for a claim that asks only for chips. No player
-- asks for anything twice.
-- It locks their wallets. Unless it `waits`, it skips those that are busy.
create function cardroom.check_claims(
    sessions uuid[], players uuid[], chips_needed bigint[], for_seats jsonb[], waits boolean, max_open integer,
    out refusals jsonb
) language plpgsql strict as $$
declare
    held uuid[];
    balances bigint[];
    balance bigint;
    refusal text;
begin
    if waits then
        perform from wallets where player_id = any (players) order by player_id for no key update;
    end if;
    select array_agg(player_id), array_agg(chips) into held, balances
    from (select player_id, chips from wallets where player_id = any (players) for no key update skip locked) free;

    for i in 1..cardinality(players) loop
        balance := balances[array_position(held, players[i])];
        refusal := case
            when balance is null then 'locked'
            when for_seats[i] is not null then cardroom.seat_refusal(for_seats[i], max_open)
        end;
        if refusal is null and balance < chips_needed[i] then
            refusal := 'outdated';
        end if;
        if refusal is not null then
            refusals := coalesce(refusals, '{}') || jsonb_build_object(sessions[i], refusal);
        end if;
    end loop;
end $$;
