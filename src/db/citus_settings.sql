-- Adapts every build's functions to Citus. Each step skips those that it has done.
do $$
declare
    found record;
begin
    set local citus.enable_ddl_propagation = off;

    -- Switches on the lines that are marked for Citus. An SQL function also becomes plpgsql, so that
    -- it is not inlined into a statement that has other tables, and strict, so that a null asks no shard.
    for found in
        select p.oid, lanname = 'sql' as is_inlined, replace(prosrc, '-- On Citus: ', '') as body
        from pg_proc p join pg_language l on l.oid = prolang
        where proname ~ '^f[0-9a-f]{8}_' and prosrc like '%-- On Citus: %'
    loop
        execute format(
            'create or replace function %s(%s) returns %s language plpgsql %s as %L',
            found.oid::regproc, pg_get_function_arguments(found.oid), pg_get_function_result(found.oid),
            case when found.is_inlined then 'stable strict rows 1' end,
            case when found.is_inlined
                then format(E'#variable_conflict use_column\nbegin return query %s; end', found.body)
                else found.body
            end
        );
    end loop;

    -- Citus needs a statement's values to plan it, so these functions cannot keep to generic plans. Their
    -- statements are short, so one connection to each worker is quickest, with answers as text. Commits may
    -- share a shard, and `set local` must reach the workers. A function that only reads needs no transaction there.
    for found in
        select oid::regprocedure as name, provolatile = 'v' as writes from pg_proc
        where proname ~ '^f[0-9a-f]{8}_' and prosrc ~ '\m(from|join|into|update) (sessions|log|packed_sessions)\M'
            and 'plan_cache_mode=auto' <> all (coalesce(proconfig, '{}'))
    loop
        execute format(
            'alter function %s set plan_cache_mode = auto set citus.max_adaptive_executor_pool_size = 1
            set citus.enable_binary_protocol = off set citus.enable_deadlock_prevention = off
            set citus.propagate_set_commands = local set citus.select_opens_transaction_block = %s',
            found.name, found.writes::text
        );
    end loop;
end $$
