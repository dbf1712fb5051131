-- +goose Up
-- A deal is cut into parts. Whole, it would often be just over half a block of the file, and waste the rest.
CREATE TABLE deals (
    table_number INTEGER NOT NULL,
    match        INTEGER NOT NULL,
    number       INTEGER NOT NULL,
    part         INTEGER NOT NULL,
    data         BLOB NOT NULL,
    UNIQUE (table_number, match, number, part)
) STRICT;

-- The chains of pages that packing has replaced, until they are deleted.
CREATE TABLE replaced (
    last_page INTEGER PRIMARY KEY,
    last_seq  INTEGER NOT NULL
) STRICT;

-- The table plays on with nobody at it.
ALTER TABLE tables ADD COLUMN running INTEGER NOT NULL DEFAULT 0;
CREATE INDEX running_tables ON tables (id) WHERE running;

-- The table still has pages of schema 1. The server packs these once it has started.
ALTER TABLE tables ADD COLUMN unpacked INTEGER NOT NULL DEFAULT 1;
