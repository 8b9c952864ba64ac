-- In plpgsql, which keeps its plans. An SQL function with a subquery is planned at every use.
create function cardroom.is_listed(player uuid) returns boolean language plpgsql stable as $$
begin
    return (
        select not (banned or deleted) and (assurance = 0 or cardroom.assurance(player) >= assurance)
            and not exists (select from sanctions where player_id = player and off_boards)
        from players, listing
        where id = player and is_only_row
    );
end $$;
