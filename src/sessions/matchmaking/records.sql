-- For each player in $1 and game in $2: what they have netted from whom on the day $3, and who else
-- sits at their unfinished public tables of that game.
select
    cardroom.is_newcomer(asked.player_id, asked.game) as is_newcomer,
    coalesce((select in_play from wallets where player_id = asked.player_id), 0) as in_play,
    coalesce((
        select amount from daily_counts where player_id = asked.player_id and day = $3 and what = 'newcomers'
    ), 0) as from_newcomers,
    (
        select coalesce(json_object_agg(split_part(what, ':', 2), amount), '{}')
        from daily_counts
        where player_id = asked.player_id and day = $3 and what like 'from:%'
    ) as from_opponents,
    (
        select coalesce(json_agg(json_build_object(
            'table_id', session_id, 'player_id', other, 'is_newcomer', cardroom.is_newcomer(other, asked.game)
        )), '[]')
        from seats, unnest((
            select players from cardroom.sessions_among(array[session_id]) where game = asked.game and queue is not null
        )) other
        where player_id = asked.player_id and open and other <> player_id
    ) as company
from unnest($1::uuid[], $2::text[]) with ordinality as asked (player_id, game, position)
order by position
