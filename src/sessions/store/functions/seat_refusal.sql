-- Why the seat that a sessions::store::Claim asks for cannot be given, if it cannot. The caller has
-- locked the player's wallet.
create function cardroom.seat_refusal(claim jsonb, max_open integer) returns text language plpgsql as $$
declare
    player uuid := claim ->> 'player_id';
    keys uuid[] := array[claim #>> '{key_hashes, 0}', claim #>> '{key_hashes, 1}'];
begin
    if claim ? 'key_hashes' then
        perform from request_keys where player_id = player and key_hash = any (keys);
        if found then return 'key_used'; end if;
    end if;
    if claim -> 'takes_seat' = 'true' then
        perform from seats where player_id = player and open offset max_open - 1;
        if found then return 'too_many_sessions'; end if;
    end if;
    if claim ? 'follows' then
        if not cardroom.lock_for_rematch((claim ->> 'follows')::uuid, (claim ->> 'replaces')::uuid) then
            return 'outdated';
        end if;
    end if;
    if claim ? 'invite_code' then
        -- The lock stands in for the unique index, which a distributed table cannot have.
        if not pg_try_advisory_xact_lock('sessions'::regclass::integer, hashtext(claim ->> 'invite_code'))
            or cardroom.invited_to(claim ->> 'invite_code') is not null
        then
            return 'outdated';
        end if;
    end if;
    if claim ? 'count' then
        perform from daily_counts
        where player_id = player and day = (claim #>> '{count, day}')::date
            and what = (claim #>> '{count, what}') collate "C" and amount >= (claim #>> '{count, limit}')::bigint;
        if found then return 'outdated'; end if;
    end if;
    if claim ? 'tournament_game' then
        perform from entrants
        where tournament_id = (claim #>> '{tournament_game, 0}')::uuid and player_id = player
            and games_opened + 1 = (claim #>> '{tournament_game, 1}')::integer and not disqualified;
        if not found then return 'outdated'; end if;
    end if;
    return null;
end $$;
