-- +goose Up
CREATE TABLE deals (
    table_number bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    match        integer NOT NULL,
    number       integer NOT NULL,
    data         bytea NOT NULL,
    PRIMARY KEY (table_number, match, number)
);

ALTER TABLE tables
    -- The table plays on with nobody at it.
    ADD COLUMN running boolean NOT NULL DEFAULT false,
    -- The table still has pages of schema 1. A node packs these once no older node is left.
    ADD COLUMN unpacked boolean NOT NULL DEFAULT true,
    -- The last page that `parlor migrate` copied, which packing may since have replaced.
    ADD COLUMN imported_seq integer,
    -- A node of schema 1 may still be serving during an upgrade. It raises only the epoch when it
    -- claims, so this keeps it from taking a table that it could no longer read.
    ADD COLUMN sealed_epoch bigint,
    ADD CONSTRAINT needs_a_newer_parlor CHECK (sealed_epoch = epoch);

-- The schema that a node was written for.
ALTER TABLE leases ADD COLUMN schema integer NOT NULL DEFAULT 1;

CREATE INDEX running_tables ON tables (owner) WHERE running;

-- The scripts and styles of the latest releases' pages, so that any node can serve any of them.
CREATE TABLE assets (
    name      text PRIMARY KEY,
    stored_at timestamptz NOT NULL,
    data      bytea NOT NULL
);
