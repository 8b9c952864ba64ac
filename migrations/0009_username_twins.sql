-- A key stored by release 0.1 may hold invisible characters that new keys leave out. Such keys stay
-- as they are, so that their owners can log in, and this finds them when someone picks a look-alike.
create function visible_username_key(key text) returns text language sql immutable
return regexp_replace(key, '[\uFFF0-\uFFF8\U0001BCA0-\U0001BCA3\U0001D173-\U0001D17A]', '', 'g');

create index credentials_with_invisibles on credentials (visible_username_key(username_key))
where visible_username_key(username_key) <> username_key;
