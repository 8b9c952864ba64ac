-- Half the size: one number stands for the player, the game and the ending.
drop index seats_filed;
create index seats_filed on seats (uuid_hash_extended(player_id, hashtext(game || ended_as)), session_id)
where ended_as is not null;
