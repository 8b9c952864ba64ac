-- For the walk that deletes old sessions. The rows of deleted ones stay for good, and it must not pass them again.
create index packed_sessions_undeleted on packed_sessions (id) where status <> 'deleted';
