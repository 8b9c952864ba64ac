-- What lets a new game settle with no migration of its own.

-- The player's rating as a rated game was settled. Release 0.1 leaves it null.
alter table results add column rating_before integer;

-- `counters` holds whatever else a game counts for a player, by name.
alter table statistics
    add column counters jsonb not null default '{}',
    alter column played_as_landlord set default 0,
    alter column won_as_landlord set default 0;
