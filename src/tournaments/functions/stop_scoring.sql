-- Moves a tournament to a stage in which no entry or result counts, once those under way have
-- committed. Play waits meanwhile, so it soon gives up.
create function cardroom.stop_scoring(of_tournament uuid, next_stage text) returns void language plpgsql
set lock_timeout = '150ms' as $$
begin
    perform pg_advisory_xact_lock('tournaments'::regclass::integer, hashtext(of_tournament::text));
    update tournaments set stage = next_stage, closed_at = coalesce(closed_at, clock_timestamp()) where id = of_tournament;
end $$;
