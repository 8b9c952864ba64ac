-- For each request: who is asking, the session, and what its log says of their key and since
-- their last version. The events are left out where more than $6 entries have passed. $7 lists the
-- games whose results an answer shows, and $8 is today.
-- The log is read after the session and only up to its version, so the two agree on Citus too.
-- Only the games in $9 have a daily limit, and never in format 1. The rest of a player's day is for opening a table.
select
    tokens.player_id, tokens.expires_at, case when players.banned then cardroom.ban_of(players.id) end as ban,
    players.name, preferences.avatar, wallets.chips,
    s.game, s.status, s.rules_version, s.state_format, s.state, s.is_packed, s.packed_log,
    s.secret, s.deadline, s.invite_code, s.rematch_id,
    repeated.request_hash, coalesce(repeated.version - 1, asked.events_after) as events_after,
    case when s.players is distinct from array[tokens.player_id] then (
        select json_object_agg(id, json_build_array(name, (select avatar from preferences where player_id = id)))::text
        from players where id = any (s.players)
    ) end as others,
    case when not s.is_packed and s.version - coalesce(repeated.version - 1, asked.events_after) between 1 and $6 then
        cardroom.events_between(s.id, coalesce(repeated.version - 1, asked.events_after), s.version)
    end as events,
    case
        when s.status = 'cancelled' then cardroom.cancellation_of(s.id, s.version)::text
        when s.status = 'finished' and s.game = any ($7) then cardroom.ending_of(s.id)::text
    end as ending,
    case when s.state_format > 1 and s.game = any ($9) then (
        select amount from daily_counts where player_id = tokens.player_id and day = $8 and what = 'house'
    ) end as house,
    case when asked.session_id is null and tokens.player_id is not null then
        cardroom.player_day(tokens.player_id, $8)::text
    end as day
from unnest($1::uuid[], $2::bytea[], $3::uuid[], $4::uuid[], $5::integer[])
    with ordinality as asked (session_id, token, key_hash, other_key_hash, events_after, position)
left join tokens on tokens.hash = asked.token
left join players on players.id = tokens.player_id
left join wallets on wallets.player_id = tokens.player_id
left join preferences on preferences.player_id = tokens.player_id
left join cardroom.live_sessions(nullif(array_remove($1, null), '{}')) s on s.id = asked.session_id
left join lateral (
    select version, request_hash
    from cardroom.keys_used($1, $3 || $4)
    where asked.key_hash is not null and session_id = s.id and key_hash = any (array[asked.key_hash, asked.other_key_hash])
        and player_id = tokens.player_id
    limit 1
) repeated on repeated.version <= s.version
order by asked.position
