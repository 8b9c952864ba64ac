-- As commit.sql, for a batch that touches nothing but its own sessions.
select cardroom.write_sessions(
    $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19::json, $20, null
), null::jsonb, null::json
