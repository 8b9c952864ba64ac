-- Moves up to `most` committed events to the end of the feed. Callers take turns, and each commits
-- before the next begins, so no reader ever sees a number before a lower one.
-- An event of a type in `for_inboxes` is copied to its player's inbox, until its `ends_at` or for 30 days.
create function cardroom.number_events(most integer, for_inboxes text[], out head bigint, out numbered integer)
language plpgsql
set enable_bitmapscan = off set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
begin
    numbered := 0;
    if (select min(serial) from unnumbered_events) is null then
        select number into head from feed_head where is_only_row;
        return;
    end if;
    select number into head from feed_head where is_only_row for no key update;
    with taken as (
        delete from unnumbered_events
        where ctid = any (array(select ctid from unnumbered_events order by serial limit most))
        returning *, case when type in ('session.finished', 'session.cancelled') then data::jsonb end as ending
    )
    insert into events (number, id, at, type, data)
    select head + row_number() over (order by serial), gen_random_uuid(), at, type,
        case when ending is null then data else (select * from cardroom.with_results(ending)) end
    from taken;
    get diagnostics numbered = row_count;
    insert into inbox (player_id, number, id, at, expires_at, type, data)
    select (data ->> 'player_id')::uuid, number, id, at, coalesce((data ->> 'ends_at')::timestamptz, at + interval '30 days'), type, data
    from events
    where number > head and type = any (for_inboxes);
    update feed_head set number = number + numbered where is_only_row returning number into head;
end $$;
