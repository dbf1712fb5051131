// Package admin lists and deletes tables and circles for whoever runs a server, whether or not it is serving.
package admin

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/store/postgres"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/table"
)

type store interface {
	runner.Store
	io.Closer
	Circles() circles.Store
	DatedEntries(ctx context.Context, id string, match int) ([]runner.DatedEntry, error)
}

// Admin has a store open.
type Admin struct {
	games engine.Catalog
	store store
	// served says that a server has the data folder, and so must do the deleting.
	served bool
}

// Open opens a data folder, or the PostgreSQL database at a URL if that is given.
func Open(ctx context.Context, games engine.Catalog, folder, url string) (a *Admin, err error) {
	if a = (&Admin{games: games}); url != "" {
		a.store, err = postgres.Open(ctx, url)
	} else {
		a.store, a.served, err = sqlite.OpenBeside(ctx, folder)
	}
	return a, err
}

func (a *Admin) Close() error { return a.store.Close() }

// Table is one line of the list of tables.
type Table struct {
	ID   string `json:"id"`
	Code string `json:"code"`
	Game string `json:"game"`
	// Status is a snapshot's, or "damaged".
	Status    string    `json:"status"`
	ChangedAt time.Time `json:"changed_at"`
	Circle    string    `json:"circle,omitempty"`
}

// source is a table.Source that notes when the table last changed.
type source struct {
	ctx   context.Context
	store store
	*Table
}

func (s source) Entries(match int) ([]table.Entry, error) {
	entries, err := s.store.DatedEntries(s.ctx, s.ID, match)
	if len(entries) > 0 {
		s.ChangedAt = time.Unix(entries[len(entries)-1].WrittenAt, 0).UTC()
	}
	return runner.Undated(entries, err)
}

func (s source) Deals(match, number int) ([]table.Deal, error) {
	return s.store.Deals(s.ctx, s.ID, match, number)
}

// Tables lists every table, the oldest first. It loads one at a time, and takes none from its server.
func (a *Admin) Tables(ctx context.Context) ([]Table, error) {
	ids, err := a.store.Circles().TableIDs(ctx)
	tables := []Table{}
	for i := 0; err == nil && i < len(ids); i++ {
		line := Table{ID: ids[i], Status: "damaged"}
		var loaded *table.Table
		loaded, err = table.Load(table.Env{Games: a.games, Entropy: rand.Reader}, source{ctx, a.store, &line})
		if err == nil {
			var seen table.Snapshot
			seen, err = loaded.Snapshot(table.Nobody)
			line.Code, line.Game, line.Status, line.Circle = seen.Code, seen.Game, string(seen.Status), loaded.Circle()
		}
		if errors.Is(err, table.ErrNotStored) {
			// It has just been deleted.
			err = nil
		} else if tables = append(tables, line); errors.Is(err, table.ErrDamaged) {
			err = nil
		}
	}
	return tables, err
}

// Circles lists every circle. A damaged one has no name.
func (a *Admin) Circles(ctx context.Context) ([]circle.Summary, error) {
	ids, err := a.store.Circles().IDs(ctx)
	all := []circle.Summary{}
	for i := 0; err == nil && i < len(ids); i++ {
		var summary circle.Summary
		// A service of its own for each, so that none stays in memory.
		summary, err = circle.New(a.games, a.store.Circles(), slog.New(slog.DiscardHandler)).Summary(ctx, ids[i])
		if _, unreadable := errors.AsType[*game.Refusal](err); unreadable {
			err = nil
		}
		all = append(all, summary)
	}
	return all, err
}

// DeleteTable takes an id or a short code, and returns the id once the table is gone.
func (a *Admin) DeleteTable(ctx context.Context, named string) (string, error) {
	id, err := a.store.Find(ctx, strings.ToUpper(named))
	if id == "" {
		id = strings.ToLower(named)
	}
	found := false
	if err == nil {
		found, err = a.store.Circles().MarkTable(ctx, id)
	}
	if err != nil {
		return "", err
	} else if !found {
		return "", fmt.Errorf("there is no table %.40q", named)
	}
	return id, a.deleteMarked(ctx)
}

// DeleteCircle returns the id once the circle and its tables are gone.
func (a *Admin) DeleteCircle(ctx context.Context, named string) (string, error) {
	id := strings.ToLower(named)
	if found, err := a.store.Circles().Delete(ctx, id); err != nil {
		return "", err
	} else if !found {
		return "", fmt.Errorf("there is no circle %.40q", named)
	}
	return id, a.deleteMarked(ctx)
}

// patience is how long a server may delete none of the marked tables.
const patience = 15 * time.Second

// deleteMarked deletes the marked tables that no server runs, and waits for the servers to delete the rest.
func (a *Admin) deleteMarked(ctx context.Context) error {
	for before, since := 0, time.Now(); ; time.Sleep(50 * time.Millisecond) {
		ids, err := a.store.Marked(ctx)
		for i := 0; err == nil && !a.served && i < len(ids); i++ {
			_, err = a.store.Delete(ctx, ids[i], runner.Whenever)
		}
		if err != nil {
			return err
		}
		switch left, err := a.store.Circles().CountMarked(ctx); {
		case err != nil || left == 0:
			return err
		case left != before:
			before, since = left, time.Now()
		case time.Since(since) > patience:
			return fmt.Errorf("the server has yet to delete %d marked tables; it will once it answers again", left)
		}
	}
}
