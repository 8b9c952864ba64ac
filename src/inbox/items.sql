-- Up to $3 of player $1's items after the number $2, leaving out those that no longer hold.
select number, i.id, type, at, expires_at, d.game, coalesce(invited.id, d.session_id) as session_id, d.room_id, d.seat,
    d.sender_id, sender.name as sender_name, (select avatar from preferences where player_id = d.sender_id) as sender_avatar,
    invited.invite_code, d.emote, d.chips, d.tournament_id, d.rank,
    (select name from tournaments where id = d.tournament_id) as tournament_name,
    (select message from ledger_messages where player_id = $1 and number = d.ledger_number) as message
from inbox i
cross join json_to_record(data) as d (
    game text, session_id uuid, room_id uuid, version integer, seat integer, sender_id uuid, emote text,
    chips bigint, ledger_number bigint, tournament_id uuid, rank integer
)
left join lateral (select name, deleted from players where id = d.sender_id offset 0) sender on true
left join lateral (
    select id, invite_code, deadline from cardroom.sessions_among(array[cardroom.latest_hand(d.session_id)])
    where type = 'invitation.received'
    offset 0
) invited on true
cross join lateral (
    -- A new friendship brings back nothing from an old one.
    select array(
        select kind from relations
        where player_id = $1 and other_id = d.sender_id and (since <= at::timestamptz(3) or kind in ('blocked', 'muted'))
    ) as kinds
) standing
where player_id = $1 and number > $2 and expires_at > now() and sender.deleted is not true and case type
    when 'turn.started' then
        -- A clock that starts again brings an item of its own.
        (select deadline = expires_at from cardroom.sessions_among(array[d.session_id]))
        and exists (select from seats where player_id = $1 and session_id = d.session_id and open)
        and not cardroom.has_acted(d.session_id, d.seat, d.version)
    when 'invitation.received' then
        invited.deadline is not null and 'friend' = any (standing.kinds)
        and not exists (select from seats where player_id = $1 and session_id = invited.id and open)
    when 'friend_request.received' then 'incoming' = any (standing.kinds)
    when 'friend_request.accepted' then 'friend' = any (standing.kinds)
    when 'emote.received' then not standing.kinds && '{blocked, muted}'
    else true
end
order by number
limit $3
