-- +goose Up
-- 0x50726c72 is "Prlr": it tells Parlor's databases from other programs'.
PRAGMA application_id = 1349676146;

CREATE TABLE tables (
    number INTEGER PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE,
    code   TEXT NOT NULL UNIQUE
) STRICT;

-- Pages lie in the order written, each pointing to the one before it in its match. An index by
-- table would make every move of a commit rewrite a different block of the file.
CREATE TABLE pages (
    number     INTEGER PRIMARY KEY,
    previous   INTEGER NOT NULL, -- 0 for a match's first
    seq        INTEGER NOT NULL,
    written_at INTEGER NOT NULL, -- Unix seconds
    data       BLOB NOT NULL
) STRICT;

CREATE TABLE matches (
    table_number INTEGER NOT NULL,
    match        INTEGER NOT NULL,
    last_page    INTEGER NOT NULL,
    last_seq     INTEGER NOT NULL,
    PRIMARY KEY (table_number, match)
) STRICT, WITHOUT ROWID;
