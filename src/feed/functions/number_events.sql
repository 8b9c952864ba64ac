-- Moves up to `most` committed events to the end of the feed. Callers take turns, and each commits
-- before the next begins, so no reader ever sees a number before a lower one.
create function cardroom.number_events(most integer, out head bigint, out numbered integer) language plpgsql as $$
begin
    numbered := 0;
    if not exists (select from unnumbered_events) then
        select number into head from feed_head;
        return;
    end if;
    select number into head from feed_head for no key update;
    with taken as (
        delete from unnumbered_events
        where ctid = any (array(select ctid from unnumbered_events order by serial limit most))
        returning *
    )
    insert into events (number, id, at, type, data)
    select head + row_number() over (order by serial), gen_random_uuid(), at, type,
        case when type in ('session.finished', 'session.cancelled') then cardroom.with_results(data::jsonb) else data end
    from taken;
    get diagnostics numbered = row_count;
    update feed_head set number = number + numbered returning number into head;
end $$;
