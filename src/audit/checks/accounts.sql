-- Every player has one wallet, and a deleted player has nothing that names them or signs them in.
select format('player %s has %s', coalesce(p.id, w.player_id),
    case when p.id is null then 'a wallet, but does not exist' else 'no wallet' end)
from players p full join wallets w on w.player_id = p.id
where p.id is null or w.player_id is null
union all
select format('player %s is deleted or missing, but has %s', held.player_id, held.what)
from (
    select id, 'a name' from players where name <> ''
    union all select player_id, 'a token' from tokens
    union all select player_id, 'a username' from credentials
    union all select player_id, 'an identity' from identities where player_id not in (select id from players where banned and deleted)
    union all select player_id, 'a message' from ledger_messages
    union all select player_id, 'a message' from sanctions where ban_message is not null
    union all select player_id, 'a report''s text' from reports where player_id is not null and coalesce(comment, reported_name) is not null
    union all select reporter_id, 'a report''s text' from reports where comment is not null
) held (player_id, what)
where not exists (select from players p where p.id = held.player_id and not p.deleted)
