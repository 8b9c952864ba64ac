-- The best game is the one with the fewest moves, but a quicker game with more moves may have scored more.
alter table memory_bests add column top_score integer;

create function keep_top_score() returns trigger language plpgsql as $$
begin
    update memory_bests set top_score = new.score
    where (player_id, formula_version, rows, cols) = (new.player_id, new.formula_version, new.rows, new.cols)
        and (top_score is null or top_score < new.score);
    return null;
end $$;

-- A trigger, so that games which the previous release settles count too.
create trigger keep_top_score after insert on results
    for each row when (new.game = 'memory') execute function keep_top_score();
