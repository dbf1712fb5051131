-- +goose Up
ALTER TABLE tables
    -- A circle's table keeps what its circle's screen shows of it, as JSON, and until when in Unix seconds.
    ADD COLUMN circle text,
    ADD COLUMN listing text,
    ADD COLUMN listed_until bigint,
    -- The table is to be deleted by the node that runs it.
    ADD COLUMN marked boolean NOT NULL DEFAULT false,
    -- As sealed_epoch, this keeps a node of schema 2 from taking a circle's table, which it would open to anyone.
    ADD COLUMN circle_epoch bigint,
    ADD CONSTRAINT needs_a_parlor_with_circles CHECK (circle IS NULL OR circle_epoch = epoch);
CREATE INDEX circle_tables ON tables (circle, listed_until) WHERE circle IS NOT NULL;
CREATE INDEX marked_tables ON tables (id) WHERE marked;

CREATE TABLE circles (
    id      text PRIMARY KEY,
    version bigint NOT NULL,           -- counts the changes of data
    pulse   bigint NOT NULL DEFAULT 0, -- counts the changes of anything that its screen shows
    used_at bigint NOT NULL,           -- Unix seconds
    erasing boolean NOT NULL,          -- its tables may still hold an erased member's name
    data    bytea NOT NULL
);
CREATE INDEX erasing_circles ON circles (id) WHERE erasing;

CREATE TABLE results (
    circle    text NOT NULL REFERENCES circles ON DELETE CASCADE,
    id        text COLLATE "C" NOT NULL,
    game      text NOT NULL,
    source    text NOT NULL,   -- a table's id, or a score sheet's
    ended_at  bigint NOT NULL, -- Unix milliseconds
    voided_by text NOT NULL DEFAULT '',
    data      bytea NOT NULL,
    PRIMARY KEY (circle, id)
);
CREATE INDEX results_by_time ON results (circle, game, ended_at, id);
CREATE INDEX results_by_source ON results (circle, source);

-- A span is the results whose ended_at >> shift is its number. Its sums are a cache, which a change of a result clears.
CREATE TABLE spans (
    circle  text NOT NULL REFERENCES circles ON DELETE CASCADE,
    game    text NOT NULL,
    shift   integer NOT NULL,
    number  bigint NOT NULL,
    changes bigint NOT NULL DEFAULT 1,
    sums    bytea,
    PRIMARY KEY (circle, game, shift, number)
);

-- Who is connected to each node. A row counts only while its node's lease holds.
CREATE UNLOGGED TABLE visits (
    circle text NOT NULL,
    node   text NOT NULL,
    data   bytea NOT NULL,
    PRIMARY KEY (circle, node)
);

-- +goose StatementBegin
CREATE FUNCTION result_changed() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    -- First, so that a circle's results take turns at its spans.
    UPDATE circles SET pulse = pulse + 1, used_at = greatest(used_at, new.ended_at / 1000) WHERE id = new.circle;
    INSERT INTO spans (circle, game, shift, number)
        SELECT new.circle, new.game, shift, new.ended_at >> shift FROM generate_series(22, 38, 2) AS shift
        ON CONFLICT (circle, game, shift, number) DO UPDATE SET changes = spans.changes + 1, sums = NULL;
    RETURN NULL;
END $$;
CREATE FUNCTION pulse_circle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE circles SET pulse = pulse + 1 WHERE id = coalesce(new.circle, old.circle);
    RETURN NULL;
END $$;
CREATE FUNCTION mark_tables() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE tables SET marked = true WHERE circle = old.id;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER result_changed AFTER INSERT OR UPDATE ON results FOR EACH ROW EXECUTE FUNCTION result_changed();
CREATE TRIGGER table_opened AFTER INSERT ON tables FOR EACH ROW WHEN (new.circle IS NOT NULL) EXECUTE FUNCTION pulse_circle();
CREATE TRIGGER table_listed AFTER UPDATE OF listing ON tables FOR EACH ROW WHEN (old.listing <> new.listing) EXECUTE FUNCTION pulse_circle();
CREATE TRIGGER table_deleted AFTER DELETE ON tables FOR EACH ROW WHEN (old.circle IS NOT NULL) EXECUTE FUNCTION pulse_circle();
CREATE TRIGGER visits_changed AFTER INSERT OR UPDATE OR DELETE ON visits FOR EACH ROW EXECUTE FUNCTION pulse_circle();
CREATE TRIGGER circle_deleted AFTER DELETE ON circles FOR EACH ROW EXECUTE FUNCTION mark_tables();
