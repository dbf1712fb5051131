// Package runner runs tables: it loads them when asked for, stores each change before anyone hears
// of it, keeps their time, and lets their bots think.
package runner

import (
	"context"
	"crypto/rand"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/table"
)

// The codes of a runner's refusals.
const (
	NoTable      = "no_table"
	BadCode      = "bad_code"
	TableStopped = "table_stopped"
	// DamagedRecord is final, like TableStopped.
	DamagedRecord = "damaged_record"
	// TryAgain is a passing fault. Sending the same again is safe.
	TryAgain = "try_again"
)

var (
	errNoTable  = game.Refuse(NoTable, "there is no such table")
	errStopped  = game.Refuse(TableStopped, "this table met a fault and has stopped; its moves so far are stored")
	errStore    = game.Refuse(TryAgain, "the server cannot use its storage just now; try again")
	errStopping = game.Refuse(TryAgain, "the server is stopping; try again")
)

// Runner is safe for concurrent use.
type Runner struct {
	// StudyTime, if it is set before the first use, is how long a record from outside may keep a core busy.
	StudyTime time.Duration
	// Circles, if it is set before the first use, lets tables belong to circles.
	Circles Circles

	env   table.Env
	store Store
	log   *slog.Logger
	pool  *pool

	stored, stops, thinking atomic.Int64
	// creating joins requests for one new table that arrive together.
	creating singleflight.Group

	mu     sync.Mutex
	tables map[string]*liveTable
	// broken is the tables that have stopped. They load again only when someone asks for them.
	broken map[string]bool
	closed bool
}

// New makes a runner with no table in memory.
func New(games engine.Catalog, store Store, log *slog.Logger) *Runner {
	return &Runner{
		env: table.Env{Games: games, Entropy: rand.Reader, Packs: store.Packs()}, store: store, log: log,
		pool: newPool(), tables: map[string]*liveTable{}, broken: map[string]bool{},
	}
}

// Stats is how a runner is doing.
type Stats struct {
	// Stored is exact as of the last Recount, and counts this runner's own changes since.
	Stored, InMemory, Thinking, Stops int
}

func (r *Runner) Stats() Stats {
	r.mu.Lock()
	defer r.mu.Unlock()
	return Stats{Stored: int(r.stored.Load()), InMemory: len(r.tables), Thinking: int(r.thinking.Load()), Stops: int(r.stops.Load())}
}

// Games is the games that it runs.
func (r *Runner) Games() engine.Catalog { return r.env.Games }

// Give has a table carry out an order, and returns its reply once all that follows from it at once is stored.
// The order is seen through, whoever hangs up.
func (r *Runner) Give(ctx context.Context, id string, key table.Key, order table.Order) (reply any, err error) {
	err = r.withKey(id, key, func(l *liveTable, who table.Identity) (err error) {
		if reply, err = order.Give(l.table, who.Key, time.Now()); err != nil {
			return err
		}
		if l.client == "" || !key.IsSpectator() {
			l.client = ClientOf(ctx)
		}
		return l.step()
	})
	return reply, err
}

// Snapshot is what a key's holder, or a spectator, may know of a table.
func (r *Runner) Snapshot(id string, key table.Key) (snapshot table.Snapshot, err error) {
	err = r.withKey(id, key, func(l *liveTable, who table.Identity) error {
		snapshot, err = l.table.Snapshot(who.Viewer)
		return err
	})
	return snapshot, err
}

// readFailed logs a fault of the store, which a client that hangs up is not.
func (r *Runner) readFailed(ctx context.Context, err error, about ...any) error {
	if ctx.Err() == nil {
		r.log.Error("cannot read the store", append(about, "error", err)...)
	}
	return errStore
}

// with runs work on a table, under its lock. The table is loaded, unless it is fresh.
func (r *Runner) with(id string, fresh *table.Table, work func(*liveTable) error) error {
	for {
		l := r.place(id, fresh)
		if l == nil {
			return errStopping
		}
		if ran, err := l.run(work); ran {
			return err
		}
	}
}

// place finds or makes a table's place in memory. It is nil once the runner has closed.
func (r *Runner) place(id string, fresh *table.Table) *liveTable {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return nil
	}
	if r.tables[id] == nil {
		r.tables[id] = &liveTable{runner: r, id: id, table: fresh, lastUsed: time.Now()}
	}
	return r.tables[id]
}

// Close waits for each table's write in progress, and refuses all that comes later.
func (r *Runner) Close() {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	r.Forget(errStopping)
}

// Forget takes every table out of memory, and tells its subscribers why.
func (r *Runner) Forget(why error) {
	r.mu.Lock()
	tables := slices.Collect(maps.Values(r.tables))
	r.mu.Unlock()
	for _, l := range tables {
		l.mu.Lock()
		l.retire(why)
		l.mu.Unlock()
	}
}

// tableAttr names a table in a log. A whole id is an invitation, so it is cut short.
func tableAttr(id string) slog.Attr { return slog.String("table", id[:min(len(id), 6)]) }
