-- The earliest time by which the ledger, the results or the players have `skipped` rows and one more,
-- counting from `since`. Null if that is not before `until`.
create function cardroom.time_of_row(since timestamptz, until timestamptz, skipped bigint)
returns timestamptz language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off as $$
begin
    return least(
        (select at from ledger where at >= since and at < until order by at offset skipped limit 1),
        (select at from results where at >= since and at < until order by at offset skipped limit 1),
        (select created_at from players where created_at >= since and created_at < until order by created_at offset skipped limit 1)
    );
end $$;
