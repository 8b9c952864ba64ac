-- Elo with K = 32: what each winner gains and each loser gives up, from the two sides' mean ratings.
create function cardroom.elo_gain(winners numeric, losers numeric) returns integer language sql immutable as $$
    select round(32 / (1 + 10 ^ ((winners - losers)::float8 / 400)))::integer
$$;
