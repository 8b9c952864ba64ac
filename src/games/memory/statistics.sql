select jsonb_build_object('played', coalesce(sum(played), 0), 'bests', coalesce(
    jsonb_agg(b order by rows * cols, rows) filter (where formula_version = {formula_version}), '[]'
))
from memory_bests b
where b.player_id = $1
