package runner

import (
	"context"
	"time"
)

// Whenever is a time for Store.Delete that spares no table.
var Whenever = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// delete removes the table from the store and from memory, whether or not it has been loaded.
func (l *liveTable) delete() error {
	deleted, err := l.runner.store.Delete(context.Background(), l.id, Whenever)
	if err != nil {
		l.runner.log.Error("cannot delete a table", tableAttr(l.id), "error", err)
	}
	if !deleted {
		l.retire(errStore)
		return errStore
	}
	l.retire(errNoTable)
	l.runner.stored.Add(-1)
	l.runner.log.Info("a table was deleted", tableAttr(l.id))
	return nil
}

// deleteMarked deletes the tables that a command, or the end of their circle, has marked.
func (r *Runner) deleteMarked(ctx context.Context) {
	// A store that cannot be read is logged by the moves that it fails.
	ids, _ := r.store.Marked(ctx)
	for _, id := range ids {
		if ctx.Err() != nil {
			return
		}
		l := r.place(id, nil)
		if l == nil {
			return
		}
		l.mu.Lock()
		if !l.retired {
			// The mark stays for the next try.
			_ = l.delete()
		}
		l.mu.Unlock()
	}
}
