-- The entries that a tournament's payment drops.
create index hidden_standings on board_entries (board) where board < 0 and not listed;
