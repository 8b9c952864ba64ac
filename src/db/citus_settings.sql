-- Citus needs a statement's values to plan it, so these functions cannot keep to generic plans. Their
-- statements are short, so one connection to each worker is quickest. Commits may share a shard, and
-- `set local` must reach the workers. A function that only reads needs no transaction there.
do $$
declare
    found record;
begin
    set local citus.enable_ddl_propagation = off;
    for found in
        select oid::regprocedure as name, provolatile = 'v' as writes from pg_proc
        where proname ~ '^f[0-9a-f]{8}_' and prosrc ~ '\m(from|join|into|update) (sessions|log|packed_sessions)\M'
            and 'plan_cache_mode=auto' <> all (coalesce(proconfig, '{}'))
    loop
        execute format(
            'alter function %s set plan_cache_mode = auto set citus.max_adaptive_executor_pool_size = 1
            set citus.enable_deadlock_prevention = off set citus.propagate_set_commands = local
            set citus.select_opens_transaction_block = %s',
            found.name, found.writes::text
        );
    end loop;
end $$
