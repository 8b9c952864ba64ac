-- Fails, or waits, wherever a move would: on a standby, in a read-only database, on a full disk,
-- and while a synchronous standby is missing.
create function cardroom.probe_writes() returns void language plpgsql as $$
declare
    written tid;
begin
    insert into write_probes default values returning ctid into written;
    delete from write_probes where ctid = written;

    -- A table with free space in it still takes rows on a full disk. This one is emptied at each
    -- commit, so its file has to grow.
    if has_database_privilege(current_database(), 'temporary') then
        if to_regclass('pg_temp.space_probe') is null then
            create temporary table space_probe (filler integer) on commit delete rows;
        end if;
        insert into pg_temp.space_probe select generate_series(1, 500);
    end if;
end $$;
