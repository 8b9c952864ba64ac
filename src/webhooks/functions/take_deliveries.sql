-- Records a JSON array of webhooks::attempt::Attempted, and leases more deliveries to the caller, so
-- that with those `under_way` (by webhook) it has `at_once` for each. New events go before retries.
-- A receiver that keeps failing is offered one a second, until one gets through.
create function cardroom.take_deliveries(attempted jsonb, under_way jsonb, at_once integer, lease interval)
returns table (
    webhook_id uuid, url text, secrets text[], attempts integer, number bigint, id uuid, type text, at timestamptz, data json
) language plpgsql
set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set plan_cache_mode = force_generic_plan as $$
#variable_conflict use_column
declare
    failures_tolerated constant integer := 100;
    events_a_look constant integer := 10000;
    head bigint := (select number from feed_head);
    hook webhooks;
    room integer;
    fresh bigint[];
    retried bigint[];
    looked_until bigint;
begin
    -- If a crash undoes this, events are only delivered again.
    perform set_config('synchronous_commit', 'off', true);
    perform cardroom.record_attempts(attempted) where attempted <> '[]';

    for hook in
        select * from webhooks w
        where status = 'active' and (failures_in_a_row < failures_tolerated or probe_at <= now())
            and (taken_until < head or (select min(due_at) from deliveries where webhook_id = w.id) <= now())
        order by w.id
        for no key update skip locked
    loop
        room := least(
            at_once - coalesce((under_way ->> hook.id::text)::integer, 0),
            case when hook.failures_in_a_row >= failures_tolerated then 1 end
        );
        continue when room <= 0;
        looked_until := greatest(hook.taken_until, (select min(number) - 1 from events));
        fresh := array(
            select number from events
            where number between looked_until + 1 and least(head, looked_until + events_a_look)
                and type = any (coalesce(hook.types, array[type]))
            order by number limit room
        );
        looked_until := coalesce(fresh[room], greatest(looked_until, least(head, looked_until + events_a_look)));
        retried := array(
            select number from deliveries
            where webhook_id = hook.id and due_at <= now()
            order by due_at limit room - cardinality(fresh)
        );
        update webhooks set taken_until = looked_until, probe_at = now() + interval '1 second' where id = hook.id;
        return query
            with leased as (
                insert into deliveries as d (webhook_id, number, due_at, attempts)
                select hook.id, unnest(fresh || retried), now() + lease, 1
                on conflict (webhook_id, number) do update set due_at = excluded.due_at, attempts = d.attempts + 1
                returning number, attempts
            )
            select hook.id, hook.url,
                array[hook.secret] || case when hook.previous_secret_until > now() then array[hook.previous_secret] end,
                attempts, number, id, type, at, data
            from leased join lateral (select id, type, at, data from events where number = leased.number limit 1) event on true
            order by number;
    end loop;
end $$;
