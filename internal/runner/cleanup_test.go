package runner_test

import (
	"context"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

const day = 24 * time.Hour

func (r *rig) cleanUp(keep time.Duration) (stop func()) {
	ctx, stop := context.WithCancel(r.Context())
	go r.CleanUp(ctx, keep)
	return stop
}

func TestOnlyAbandonedTablesAreDeleted(t *testing.T) {
	inBubble(t, func(r *rig) {
		defer r.cleanUp(3 * day)()
		abandoned, _ := r.seat(table.Human, table.Human)
		played, keys := r.seat(table.Human, table.Human)
		watched, _ := r.seat(table.Human, table.Human)
		r.listen(watched, table.Nobody)
		time.Sleep(3*day - time.Hour)
		code := r.see(abandoned, table.Nobody).Code
		r.ok(r.answerFirst(played, keys[0], "bid"))

		time.Sleep(3 * time.Hour)
		_, err := r.Snapshot(abandoned, table.Nobody)
		r.refused(runner.NoTable, err)
		_, err = r.Find(r.Context(), code)
		r.refused(runner.NoTable, err)
		r.see(played, keys[0])
		r.see(watched, table.Nobody)
		if stored := r.Stats().Stored; stored != 2 {
			r.Errorf("%d tables are stored, want 2", stored)
		}
	})
}

func TestKeepingForEver(t *testing.T) {
	inBubble(t, func(r *rig) {
		id, keys := r.seat(table.Human, table.Human)
		time.Sleep(1000 * day)
		defer r.cleanUp(0)()
		time.Sleep(2 * time.Hour)
		r.see(id, keys[0])
	})
}

func TestADamagedTableIsRefusedAlone(t *testing.T) {
	inBubble(t, func(r *rig) {
		// No step can come before a match.
		r.ok(r.store.Create(r.Context(), "damaged", "CODE00", table.Write{Entries: []table.Entry{{Data: []byte(`[{"step": {"events": [{}]}}]`)}}}))
		_, err := r.Record(r.Context(), "damaged", table.LatestMatch, table.WholeMatch)
		r.refused(runner.DamagedRecord, err)
		_, err = r.Snapshot("damaged", table.Nobody)
		r.refused(runner.TableStopped, err)
		r.seat(table.Human, table.Human)
	})
}

func TestPackingOldTablesWaitsWhileTheDiskIsFull(t *testing.T) {
	inBubble(t, func(r *rig) {
		lobby := table.Entry{Data: []byte(`[{"room": {"game": "toy", "seats": [{}, {}], "stage": "lobby"}}]`), Old: true}
		for _, id := range []string{"a", "b", "c"} {
			r.ok(r.store.Create(r.Context(), id, id, table.Write{Entries: []table.Entry{lobby}}))
		}
		r.store.broken.Store(true)
		defer r.cleanUp(0)()
		if time.Sleep(10 * time.Minute); r.store.reads.Load() != 2 || r.Stats().InMemory != 0 {
			r.Errorf("%d reads, and %d tables in memory", r.store.reads.Load(), r.Stats().InMemory)
		}
		r.store.broken.Store(false)
		time.Sleep(time.Hour)
		if left, err := r.store.Unpacked(r.Context()); len(left) > 0 || err != nil {
			r.Errorf("%v are left: %v", left, err)
		}
	})
}
