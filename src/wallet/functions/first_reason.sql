-- A reason, if release 0.1 knows it. That release reads any other as 'operator'.
create function cardroom.first_reason(reason text) returns text language sql immutable as $$
    select case when reason in ('bet', 'payout', 'buy_in', 'refund', 'opening', 'daily', 'relief', 'operator') then reason end
$$;
