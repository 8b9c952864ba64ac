-- The oldest tables in a queue that wait for players.
create function cardroom.waiting_tables(in_queue text, most bigint) returns setof uuid language plpgsql stable as $$
begin
    return query select id from sessions where queue = in_queue and status = 'waiting' order by id limit most;
end $$;
