-- At every level, the counts and the changes not yet folded into them add up to the listed entries.
with folded (board, key, entries) as (
    select board, key, sum(entries)
    from (
        select board, key, 1 from board_entries where listed
        union all select board, unnest(taken), -1 from rank_changes
        union all select board, unnest(vacated), 1 from rank_changes
    ) sides (board, key, entries)
    group by board, key
)
select format('board %s: slot %s of node %s at level %s counts %s entries, but should count %s',
    board, slot, node, level, sum(stored), sum(expected))
from (
    select board, level, node, counted.slot, counted.entries, 0
    from rank_counts c, unnest(c.slots, c.entries) counted (slot, entries)
    union all
    select board, level, node, slot, 0, entries from folded, cardroom.rank_path(key)
) sides (board, level, node, slot, stored, expected)
group by board, level, node, slot
having sum(stored) is distinct from sum(expected)
