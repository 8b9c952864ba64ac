-- An engine::Assurance, as its place in that enum.
create function cardroom.assurance(player uuid) returns integer language plpgsql stable as $$
begin
    return case
        when exists (select from identities where player_id = player and provider is not null) then 2
        when exists (select from credentials where player_id = player) then 1
        else 0
    end;
end $$;
