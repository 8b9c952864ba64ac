-- Erases all that names player $1 or signs them in. A banned player's identities stay, as the hashes
-- that they always were, so that they cannot start a new account while the ban lasts.
with tokens as (delete from tokens where player_id = $1),
    credentials as (delete from credentials where player_id = $1),
    identities as (delete from identities where player_id = $1 and not (select banned from players where id = $1)),
    reasons as (update admin_actions set reason = null where player_id = $1),
    void_reasons as (
        update admin_actions a set reason = null
        where action = 'void_session' and reason is not null
            and exists (select from seats where player_id = $1 and session_id = a.session_id offset 0)
    ),
    ban as (update sanctions set ban_message = null where player_id = $1),
    messages as (delete from ledger_messages where player_id = $1),
    preferences as (delete from preferences where player_id = $1),
    relations as (delete from relations where player_id = $1 or other_id = $1),
    inbox as (delete from inbox where player_id = $1 or data ->> 'sender_id' = $1::text),
    reports as (
        update reports set comment = null, reported_name = case when player_id <> $1 then reported_name end
        where player_id = $1 or reporter_id = $1
    )
update players set name = '', deleted = true where id = $1
