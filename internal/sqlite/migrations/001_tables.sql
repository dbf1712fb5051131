-- +goose Up
-- 0x50726c72 is "Prlr": it tells Parlor's databases from other programs'.
PRAGMA application_id = 1349676146;

CREATE TABLE tables (
    number INTEGER PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE,
    code   TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE pages (
    table_number INTEGER NOT NULL,
    seq          INTEGER NOT NULL,
    match        INTEGER NOT NULL,
    written_at   INTEGER NOT NULL, -- Unix seconds
    data         BLOB NOT NULL,
    PRIMARY KEY (table_number, seq)
) STRICT, WITHOUT ROWID;
