-- The session that now holds the invite code of a private table, or of the room that it is a hand of.
create function cardroom.latest_hand(hand uuid) returns uuid language plpgsql stable as $$
declare
    next_hand uuid;
begin
    loop
        select rematch_id into next_hand from cardroom.sessions_among(array[hand]) where invite_code is null;
        exit when next_hand is null;
        hand := next_hand;
    end loop;
    return hand;
end $$;
