-- +goose Up
-- One lease covers all of a node's tables, so renewing it is one write however many there are.
CREATE TABLE leases (
    node       text PRIMARY KEY,
    expires_at timestamptz NOT NULL
);

CREATE TABLE tables (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id     text NOT NULL UNIQUE,
    code   text NOT NULL UNIQUE,
    owner  text NOT NULL DEFAULT '',
    epoch  bigint NOT NULL DEFAULT 0
);

CREATE TABLE pages (
    table_number bigint NOT NULL,
    written_at   bigint NOT NULL, -- Unix seconds
    seq          integer NOT NULL,
    match        integer NOT NULL,
    data         bytea NOT NULL,
    PRIMARY KEY (table_number, seq)
);
