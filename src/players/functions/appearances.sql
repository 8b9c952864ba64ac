-- Each player's players::Appearance, by id.
create function cardroom.appearances(ids uuid[]) returns json language plpgsql stable as $$
begin
    return (
        select json_object_agg(id, json_build_array(name, (select avatar from preferences where player_id = id)))
        from players where id = any (ids)
    );
end $$;
