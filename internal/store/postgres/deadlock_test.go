package postgres

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/table"
)

func circlesDeletionOutlivesADeadlock(t *testing.T, url string) {
	deadlock(t, url, "DELETE ON circles", deleteCircle, relistTable)
}

func tablesWriteOutlivesADeadlock(t *testing.T, url string) {
	deadlock(t, url, "UPDATE OF listing ON tables", relistTable, deleteCircle)
}

func listed(seq int) table.Write {
	return table.Write{Entries: []table.Entry{entry(seq, 0)}, Listing: &table.Listing{Circle: "club", Data: fmt.Sprint(seq), Until: 1}}
}

func relistTable(n node) error { return n.store.Append(n.Context(), "a", 0, listed(1)) }

func deleteCircle(n node) error {
	deleted, err := n.store.Circles().Delete(n.Context(), "club")
	if err == nil && !deleted {
		n.Error("the circle was not found")
	}
	return err
}

// deadlock wants both writes to succeed. A trigger on the victim's event holds it between its two locks until the other
// waits for it, so the victim closes the cycle, and PostgreSQL undoes it.
func deadlock(t *testing.T, url, event string, victim, other func(node) error) {
	url += "?deadlock_timeout=200ms"
	ctx, n := t.Context(), openNode(t, url)
	_, err := n.store.Circles().Create(ctx, circles.Circle{ID: "club", Version: 1})
	n.Check(err)
	n.Check(n.store.Create(ctx, "a", "A", listed(0)))

	gate, err := pgx.Connect(ctx, url)
	n.Check(err)
	defer gate.Close(ctx)
	// Triggers fire in the order of their names.
	_, err = gate.Exec(ctx, `
		CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END $$;
		CREATE TRIGGER a_pause AFTER `+event+` FOR EACH ROW EXECUTE FUNCTION pause();
		SELECT pg_advisory_lock(1)`)
	n.Check(err)

	done := make(chan error, 2)
	for started, write := range []func(node) error{victim, other} {
		go func() { done <- write(n) }()
		for waiting := 0; waiting <= started; time.Sleep(5 * time.Millisecond) {
			if len(done) > 0 {
				t.Fatalf("a write did not wait: %v", <-done)
			}
			n.Check(gate.QueryRow(ctx, `
				SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`).Scan(&waiting))
		}
	}
	// Each wait looks for a deadlock once, after deadlock_timeout. The other's look must come before there is one.
	_, err = gate.Exec(ctx, `SELECT pg_sleep_for(current_setting('deadlock_timeout')::interval * 2), pg_advisory_unlock(1)`)
	n.Check(err)
	n.Check(<-done)
	n.Check(<-done)

	n.WantEntries("a", 0, entry(0, 0), entry(1, 0))
	if marked, err := n.store.Marked(ctx); err != nil || !slices.Equal(marked, []string{"a"}) {
		t.Errorf("the tables to delete are %v (%v)", marked, err)
	}
}
