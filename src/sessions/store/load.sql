-- For each request: who is asking, the session, and what its log says of their key and since
-- their last version. The events are left out where more than $6 entries have passed. $7 lists the
-- games whose results an answer shows, and $8 is today.
-- The log is read after the session and only up to its version, so the two agree on Citus too.
-- Only the games in $9 have a daily limit, and never in format 1.
-- Starting the statement is much of its cost, and subqueries and `unnest` start fastest in a select list.
select
    asked.position, tokens.player_id, tokens.expires_at,
    case when players.banned then cardroom.ban_of(players.id) end as ban, players.name,
    (select avatar from preferences where player_id = tokens.player_id),
    (select chips from wallets where player_id = tokens.player_id),
    s.game, s.status, s.rules_version, s.state_format, s.state, s.is_packed, s.packed_log,
    s.secret, s.deadline, s.invite_code, s.rematch_id,
    repeated.request_hash, coalesce(repeated.version - 1, asked.events_after) as events_after,
    case when s.players <> array[tokens.player_id] then cardroom.appearances(s.players) end as others,
    case when not s.is_packed and s.version - coalesce(repeated.version - 1, asked.events_after) between 1 and $6 then
        cardroom.events_between(s.id, coalesce(repeated.version - 1, asked.events_after), s.version)
    end as events,
    case
        when s.status = 'cancelled' then cardroom.cancellation_of(s.id, s.version)
        when s.status = 'finished' and s.game = any ($7) then cardroom.ending_of(s.id)
    end as ending,
    case when asked.session_id is null or s.state_format > 1 and s.game = any ($9) then (
        select amount from daily_counts where player_id = tokens.player_id and day = $8 and what = 'house'
    ) end as house,
    case when asked.whole_day and tokens.player_id is not null then cardroom.player_day(tokens.player_id, $8) end as day
from (
    select unnest($1::uuid[]), unnest($2::bytea[]), unnest($3::uuid[]), unnest($4::uuid[]), unnest($5::integer[]),
        unnest($10::boolean[]), unnest($11::integer[])
) asked (session_id, token, key_hash, other_key_hash, events_after, whole_day, position)
left join tokens on tokens.hash = asked.token
left join players on players.id = tokens.player_id
left join cardroom.live_sessions(nullif(array_remove($1, null), '{}')) s on s.id = asked.session_id
left join lateral (
    select version, request_hash
    from cardroom.keys_used($1, $3 || $4)
    where asked.key_hash is not null and session_id = s.id and key_hash = any (array[asked.key_hash, asked.other_key_hash])
        and player_id = tokens.player_id
    limit 1
) repeated on repeated.version <= s.version
