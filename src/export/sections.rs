//! What an export holds. A new table with players' data gets a section here.

/// A query's first column is `position`, by which it is paged. It takes the player as `$1`, the last
/// position as the text `$2`, whether an operator asks as `$3`, and the boards' names by number as `$4`.
pub struct Section {
    pub name: &'static str,
    /// A position before every row.
    pub start: &'static str,
    pub query: &'static str,
}

const NO_ID: &str = "00000000-0000-0000-0000-000000000000";

pub const ACCOUNT: Section = Section {
    name: "player",
    start: "",
    query: "select id as position, id, name, username, cardroom.wire_time(created_at) as created_at, deleted,
            recovery_hash is not null as has_recovery_code, chips, in_play as chips_in_play,
            banned, ban_message, cardroom.wire_time(ban_ends_at) as ban_ends_at, off_boards, name_locked, avatar, emotes_muted, friend_code
        from players join wallets on player_id = id left join credentials using (player_id) left join sanctions using (player_id)
            left join preferences using (player_id)
        where id = $1",
};

pub const SECTIONS: &[Section] = &[
    Section {
        name: "identities",
        start: "",
        query: "select hash as position, coalesce(provider, 'device') as provider,
                exists (select from apple_grants where identity_hash = hash) as has_refresh_token
            from identities where player_id = $1 and hash > $2::bytea",
    },
    Section {
        name: "tokens",
        start: "",
        query: "select hash as position, cardroom.wire_time(expires_at) as expires_at from tokens where player_id = $1 and hash > $2::bytea",
    },
    Section {
        name: "ledger",
        start: "0",
        query: "select number as position, number, amount, balance_after, coalesce(later_reason, reason) as reason,
                session_id, tournament_id, message, cardroom.wire_time(at) as at,
            cardroom.game_of_line(session_id, tournament_id) as game,
            '/v1/sessions/' || session_id as session_url
            from ledger left join ledger_messages using (player_id, number) where player_id = $1 and number > $2::bigint",
    },
    Section {
        name: "sessions",
        start: NO_ID,
        query: "select session_id as position, session_id as id, s.game, s.status,
                case when s.status <> 'deleted' then '/v1/sessions/' || session_id || '/replay' end as replay_url,
                array(
                    select to_jsonb(r) - '{session_id, player_id, game, board}'::text[] || jsonb_build_object(
                        'at', cardroom.wire_time(at), 'voided_at', cardroom.wire_time(voided_at), 'board', $4 -> board::text
                    )
                    from results r where r.session_id = seats.session_id and player_id = $1 order by round
                ) as results,
                (select amount - due from voids v where v.session_id = seats.session_id and player_id = $1) as void_shortfall
            from seats, cardroom.sessions_among(array[session_id]) s
            where player_id = $1 and session_id > $2::uuid",
    },
    Section {
        name: "board_entries",
        start: "0",
        query: "select board as position, $4 -> (board / 100000000)::text as board, listed, score, session_id,
                (array['all_time', 'daily', 'weekly'])[period + 1] as period,
                case when period > 0 then date '0001-01-01' + (board % 10000000 * case period when 2 then 7 else 1 end)::integer end as date,
                case when score is null then -key else key >> 40 end as value
            from board_entries, lateral (select (board / 10000000 % 10)::integer as period) decoded
            where player_id = $1 and board > $2::bigint",
    },
    Section {
        name: "tournaments",
        start: NO_ID,
        query: "select id as position, id, name, fee, games_opened, disqualified, rank, prize, counted as session_ids, (
                    select case when score is null then -key else key >> 40 end from board_entries
                    where player_id = $1 and board = cardroom.board_id(-t.number)
                ) as standing
            from tournaments t
            left join lateral (select * from entrants where tournament_id = t.id and player_id = $1 offset 0) e on true,
            lateral (select array_agg(distinct session_id) as counted from tournament_results where tournament_id = t.id and player_id = $1) r
            where id > $2::uuid and (e.player_id is not null or counted is not null)",
    },
    Section {
        name: "grant_claims",
        start: "",
        query: "select kind as position, kind, day, claims from grant_claims where player_id = $1 and kind > $2",
    },
    Section {
        name: "daily_counts",
        start: "",
        query: "select day || what as position, day, what, amount from daily_counts where player_id = $1 and day || what > $2",
    },
    Section {
name: "relations",
start: "",
query: "select kind || other_id as position, kind, other_id as player_id, cardroom.wire_time(since) as since
            from relations where player_id = $1 and kind || other_id > $2",
},
Section {
name: "inbox",
start: "0",
query: "select number as position, id, type, cardroom.wire_time(at) as at, data
            from inbox where player_id = $1 and number > $2::bigint",
},
Section {
        name: "reports_sent",
        start: NO_ID,
        query: "select id as position, id, cardroom.wire_time(created_at) as created_at, player_id, session_id, category, comment
            from reports where reporter_id = $1 and id > $2::uuid",
    },
    Section {
        name: "reports_received",
        start: NO_ID,
        query: "select id as position, id, cardroom.wire_time(created_at) as created_at, category, status, reported_name,
                case when $3 then reporter_id end as reporter_id, case when $3 then session_id end as session_id,
                case when $3 then comment end as comment
            from reports where player_id = $1 and id > $2::uuid and ($3 or status <> 'open')",
    },
    Section {
        name: "admin_actions",
        start: NO_ID,
        query: "select id as position, cardroom.wire_time(at) as at, action, amount, outcome, case when $3 then reason end as reason
            from admin_actions where player_id = $1 and id > $2::uuid and ($3 or action !~ '^(get|list)_')",
    },
];
