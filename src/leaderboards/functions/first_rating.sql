create function cardroom.first_rating() returns integer language sql immutable as $$
    select 1500
$$;
