-- What keeps one caller's refusals and long history from costing the others.

-- Looks at what a batch of commits needs of each player, before anything is written, so that a
-- refusal is a row in the answer and fails nobody else. `claims` is an array of
-- sessions::store::Claim, and no player asks for chips, a seat or a key in two of them.
-- `held` lists the wallets that it has locked. Unless it `waits`, it skips those that are busy.
create function check_claims(claims jsonb, waits boolean, max_open integer, out held uuid[], out refusals jsonb)
language plpgsql strict as $$
declare
    players uuid[] := array(select (claim ->> 'player_id')::uuid from jsonb_array_elements(claims) claim);
begin
    if waits then
        perform from wallets where player_id = any (players) order by player_id for no key update;
    end if;
    held := array(select player_id from wallets where player_id = any (players) for no key update skip locked);

    select jsonb_object_agg(session_id, refusal) filter (where refusal is not null) into refusals
    from (
        select c.session_id, case
            when c.player_id <> all (held) then 'locked'
            when c.key_hashes is not null and exists (
                select from request_keys k where k.player_id = c.player_id and k.key_hash = any (c.key_hashes) offset 0
            ) then 'key_used'
            when c.chips > 0 and c.chips > (select chips from wallets w where w.player_id = c.player_id)
                then 'outdated'
            when c.takes_seat and (select count(*) from seats s where s.player_id = c.player_id and open) >= max_open
                then 'too_many_sessions'
            when c.follows is not null and not exists (
                select from sessions where id = c.follows and rematch_id is not distinct from c.replaces
                for no key update skip locked
            ) then 'outdated'
            when c.invite_code is not null and exists (
                select from sessions where invite_code = c.invite_code offset 0
            ) then 'outdated'
        end as refusal
        from jsonb_to_recordset(claims) as c (
            session_id uuid, player_id uuid, chips bigint, takes_seat boolean, key_hashes uuid[],
            follows uuid, replaces uuid, invite_code text
        )
        -- `offset 0` keeps each subquery as it is written: one lookup for each claim, made once.
        offset 0
    ) checked;
end $$;

-- Applies the effects of the commits that `landed`, under the locks that check_claims has taken.
create function apply_claimed(effects jsonb, held uuid[], sent uuid[], landed uuid[], max_open integer)
returns json language plpgsql strict as $$
begin
    if effects ? 'rematches' then
        update sessions set rematch_id = rematch.session_id
        from jsonb_to_recordset(effects -> 'rematches') as rematch (session_id uuid, follows uuid)
        where id = any (array[rematch.follows]) and rematch.session_id = any (landed);
    end if;
    return apply_effects((effects - 'rematches') || jsonb_build_object('players', held), sent, landed, max_open);
end $$;

-- Copied from the session some seconds after it is over, so that a filter on a player's history is
-- a range of an index. Until then a seat is "unfiled", and the filter looks its session up.
alter table seats add column game text, add column ended_as text;

create index seats_filed on seats (player_id, game, ended_as, session_id) where ended_as is not null;
create index seats_unfiled on seats (player_id, session_id) where ended_as is null and not open;
