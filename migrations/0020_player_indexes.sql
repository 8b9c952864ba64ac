-- A name without case, width, accents or spacing. `lower` is held to ASCII, since what else it folds
-- depends on the database's locale.
create function searchable_name(name text) returns text language sql immutable strict
return translate(
    lower(regexp_replace(
        normalize(name, nfkd), '[ ._·・\u00AD\u0300-\u036F\u200B-\u200F\u2060-\u206F\uFE00-\uFE0F\uFEFF-]', '', 'g'
    ) collate "C"),
    'ÆØÞÐĐŁŒẞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩςАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЂЄЅІЈЉЊЋЏҐ',
    'æøþðđłœßαβγδεζηθικλμνξοπρστυφχψωσабвгдежзиклмнопрстуфхцчшщъыьэюяђєѕіјљњћџґ'
);

-- An operator's search for any part of a name looks up its characters and pairs of characters. The
-- index is whole, since the planner has no statistics for a partial one.
create function name_grams(name text) returns text[] language sql immutable strict
return array(
    select substr(folded, start, size)
    from searchable_name(name) folded, generate_series(1, 2) size, generate_series(1, length(folded) - size + 1) start
);

create index players_by_grams on players using gin ((name_grams(name) collate "C"))
with (gin_pending_list_limit = 128);

-- For the daily totals.
create index players_by_age on players (created_at);
