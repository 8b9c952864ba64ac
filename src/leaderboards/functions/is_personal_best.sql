create function cardroom.is_personal_best(of_session uuid) returns boolean language plpgsql stable as $$
begin
    return exists (select from results where session_id = of_session and personal_best);
end $$;
