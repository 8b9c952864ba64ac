-- Copied from the session some seconds after it is over, so that a filter on a player's history is
-- a range of an index. Until then a seat is "unfiled", and the filter looks its session up.
alter table seats add column game text, add column ended_as text;

create index seats_filed on seats (player_id, game, ended_as, session_id) where ended_as is not null;
create index seats_unfiled on seats (player_id, session_id) where ended_as is null and not open;
