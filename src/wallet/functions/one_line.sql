-- A posting of one movement between a player and the house.
create function cardroom.one_line(player uuid, amount bigint, reason text, of_session uuid, of_tournament uuid, at timestamptz)
returns cardroom.posting language sql immutable as $$
    select (player, of_session, of_tournament, at, amount, 0, array[reason], array[amount], array[amount])::cardroom.posting
$$;
