-- How a finished session ended, as a sessions::store::Ending.
create function cardroom.ending_of(of_session uuid) returns json language plpgsql stable as $$
begin
    return json_build_object('results', array(
        select json_build_object(
            'player_id', player_id, 'won', won, 'net', net, 'withheld', withheld, 'personal_best', personal_best,
            'rating_before', rating_before, 'rating_change', rating_change, 'voided', voided_at is not null
        )
        from results where session_id = of_session and round = 1
    ));
end $$;
