-- +goose Up
-- A circle's table keeps what its circle's screen shows of it, as JSON, and until when in Unix seconds.
ALTER TABLE tables ADD COLUMN circle TEXT;
ALTER TABLE tables ADD COLUMN listing TEXT;
ALTER TABLE tables ADD COLUMN listed_until INTEGER;
CREATE INDEX circle_tables ON tables (circle, listed_until) WHERE circle IS NOT NULL;

-- The table is to be deleted by the server that runs it.
ALTER TABLE tables ADD COLUMN marked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX marked_tables ON tables (id) WHERE marked;

CREATE TABLE circles (
    id      TEXT PRIMARY KEY,
    version INTEGER NOT NULL,           -- counts the changes of data
    pulse   INTEGER NOT NULL DEFAULT 0, -- counts the changes of anything that its screen shows
    used_at INTEGER NOT NULL,           -- Unix seconds
    erasing INTEGER NOT NULL,           -- its tables may still hold an erased member's name
    data    BLOB NOT NULL
) STRICT;
CREATE INDEX erasing_circles ON circles (id) WHERE erasing;

CREATE TABLE results (
    circle    TEXT NOT NULL,
    id        TEXT NOT NULL,
    game      TEXT NOT NULL,
    source    TEXT NOT NULL,    -- a table's id, or a score sheet's
    ended_at  INTEGER NOT NULL, -- Unix milliseconds
    voided_by TEXT NOT NULL DEFAULT '',
    data      BLOB NOT NULL,
    PRIMARY KEY (circle, id)
) STRICT;
CREATE INDEX results_by_time ON results (circle, game, ended_at, id);
CREATE INDEX results_by_source ON results (circle, source);

-- A span is the results whose ended_at >> shift is its number. Its sums are a cache, which a change of a result clears.
CREATE TABLE spans (
    circle  TEXT NOT NULL,
    game    TEXT NOT NULL,
    shift   INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    changes INTEGER NOT NULL DEFAULT 1,
    sums    BLOB,
    UNIQUE (circle, game, shift, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    UPDATE circles SET pulse = pulse + 1, used_at = max(used_at, new.ended_at / 1000) WHERE id = new.circle;
    INSERT INTO spans (circle, game, shift, number)
        SELECT new.circle, new.game, column1, new.ended_at >> column1 FROM (VALUES (22), (24), (26), (28), (30), (32), (34), (36), (38)) WHERE true
        ON CONFLICT DO UPDATE SET changes = changes + 1, sums = NULL;
END;
CREATE TRIGGER result_changed AFTER UPDATE ON results BEGIN
    UPDATE circles SET pulse = pulse + 1 WHERE id = new.circle;
    UPDATE spans SET changes = changes + 1, sums = NULL WHERE circle = new.circle AND game = new.game AND (shift, number) IN (
        SELECT column1, new.ended_at >> column1 FROM (VALUES (22), (24), (26), (28), (30), (32), (34), (36), (38)));
END;
CREATE TRIGGER table_listed AFTER UPDATE OF listing ON tables WHEN old.listing IS NOT new.listing BEGIN
    UPDATE circles SET pulse = pulse + 1 WHERE id = new.circle;
END;
CREATE TRIGGER table_deleted AFTER DELETE ON tables WHEN old.circle IS NOT NULL BEGIN
    UPDATE circles SET pulse = pulse + 1 WHERE id = old.circle;
END;
CREATE TRIGGER circle_deleted AFTER DELETE ON circles BEGIN
    DELETE FROM results WHERE circle = old.id;
    DELETE FROM spans WHERE circle = old.id;
    UPDATE tables SET marked = true WHERE circle = old.id;
END;
-- +goose StatementEnd
