-- How a session ended, as a sessions::store::Ending. `cancelled_at` is a cancelled one's last version.
create function cardroom.ending_of(of_session uuid, cancelled_at integer) returns json language plpgsql stable as $$
begin
    if cancelled_at is not null then
        return (
            select json_build_object('cancel_reason', event -> 'reason')
            from log, json_array_elements(events) event
            where session_id = of_session and version = cancelled_at and event ->> 'type' = 'cancelled'
        );
    end if;
    return json_build_object('results', array(
        select json_build_object(
            'player_id', player_id, 'won', won, 'net', net, 'withheld', withheld, 'personal_best', personal_best,
            'rating_before', rating_before, 'rating_change', rating_change, 'voided', voided_at is not null
        )
        from results where session_id = of_session and round = 1
    ));
end $$;
