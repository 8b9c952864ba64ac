-- Whether a result that came `at` this time belongs in a season's window.
create function cardroom.is_in_season(season tournaments, session uuid, at timestamptz) returns boolean
language sql stable as $$
    select tstzrange(season.starts_at, greatest(season.starts_at, season.ends_at))
        @> case when season.counts_by_opening then cardroom.opened_at(session) else at end
$$;
