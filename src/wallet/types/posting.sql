-- A wallet::Posting.
create type cardroom.posting as (
    player_id uuid, session_id uuid, tournament_id uuid, at timestamptz, amount bigint, in_play bigint,
    line_reasons text[], line_amounts bigint[], line_sums bigint[]
);
