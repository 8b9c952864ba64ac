-- The game that a line of the ledger comes from, if any.
create function cardroom.game_of_line(of_session uuid, of_tournament uuid) returns text language sql stable as $$
    select coalesce(
        (select game from cardroom.sessions_among(array[of_session])),
        (select game from tournaments where id = of_tournament)
    )
$$;
