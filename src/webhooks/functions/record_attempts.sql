-- Applies a JSON array of webhooks::attempt::Attempted. A receiver that answers 410 is sent no more.
create function cardroom.record_attempts(attempted jsonb) returns void language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    tally record;
begin
    -- Webhooks are locked in order of id, and before their deliveries.
    for tally in
        select webhook_id, count(failure) as failures, count(*) > count(failure) as got_through, bool_or(http_status = 410) as is_gone
        from jsonb_to_recordset(attempted) as (webhook_id uuid, failure text, http_status integer)
        group by webhook_id
        order by webhook_id
    loop
        update webhooks
        set failures_in_a_row = case when tally.got_through then 0 else failures_in_a_row + tally.failures end,
            status = case when tally.is_gone and status = 'active' then 'gone' else status end
        where id = tally.webhook_id;
    end loop;
    update deliveries d
    set attempted_at = now(), took_ms = a.took_ms, http_status = a.http_status, failure = a.failure,
        due_at = now() + make_interval(secs => a.retry_seconds)
    from jsonb_to_recordset(attempted) as a (
        webhook_id uuid, number bigint, took_ms integer, http_status integer, failure text, retry_seconds float8
    )
    where d.webhook_id = any (array[a.webhook_id]) and d.number = any (array[a.number]);
end $$;
