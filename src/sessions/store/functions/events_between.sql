-- As JSON, the version, time and events of each entry after one version and up to another.
create function cardroom.events_between(of_session uuid, after integer, until integer) returns text language plpgsql stable as $$
declare
    entries text;
begin
    select json_agg(json_build_array(version, at, events) order by version)::text into entries
    from log where session_id = of_session and version > after and version <= until;
    return entries;
end $$;
