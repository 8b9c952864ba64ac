-- A leaderboards::ResultRow.
create type cardroom.outcome as (
    session_id uuid, game text, round integer, player_id uuid, at timestamptz, day date, won boolean, net bigint,
    board integer, personal_best boolean, counters jsonb, rating_board integer, teams jsonb,
    series integer, moves integer, elapsed_ms bigint, score integer, key bigint,
    house_limit bigint, paid_by_house bigint, takings jsonb, from_house bigint, withheld bigint,
    own_function text, detail jsonb
);
