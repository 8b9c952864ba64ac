-- For the daily totals.
create index results_by_time on results (at);
