// Package circle keeps circles: the same people over many evenings, with their keys, their tables and their ledger.
//
// A circle belongs to no node. Each change loads it, and stores the next version unless another came first. Its tables
// read its roster before each input, so nothing need be sent to them for a change to hold.
package circle

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"hash/maphash"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/table"
)

// Service is safe for concurrent use. It is a runner.Circles.
type Service struct {
	// Nodes, if it is set before the first use, tells who is connected to other nodes.
	Nodes Nodes
	// Tables must be set before the first change. It reaches a table on whichever node runs it.
	Tables interface {
		Snapshot(id string, key table.Key) (table.Snapshot, error)
	}

	games engine.Catalog
	store circles.Store
	log   *slog.Logger
	// changing spares this node's changes of one circle from trying again, and sharing keeps its visits in order.
	changing, sharing locks
	// wake has the listeners told soon.
	wake chan struct{}

	mu         sync.Mutex
	loaded     map[string]*loaded
	gatherings map[string]*gathering
	closed     bool
}

// New makes a service. Nobody is told of changes until Tell runs.
func New(games engine.Catalog, store circles.Store, log *slog.Logger) *Service {
	return &Service{
		games: games, store: store, log: log, wake: make(chan struct{}, 1),
		loaded: map[string]*loaded{}, gatherings: map[string]*gathering{},
	}
}

// locks is a lock for each circle, which it may share with others.
type locks [64]sync.Mutex

var lockSeed = maphash.MakeSeed()

func (l *locks) lock(id string) (unlock func()) {
	mu := &l[maphash.String(lockSeed, id)%uint64(len(l))]
	mu.Lock()
	return mu.Unlock
}

// Caller is who asks something of a circle.
type Caller struct{ Circle, Key string }

// loaded is one version of a circle. Nothing in it changes.
type loaded struct {
	*state
	row    circles.Circle
	roster *table.Roster
}

// load asks the store each time, and reads the circle itself only if it has changed.
func (s *Service) load(ctx context.Context, id string) (_ *loaded, usedAt int64, err error) {
	s.mu.Lock()
	last := s.loaded[id]
	s.mu.Unlock()
	if last == nil {
		last = new(loaded)
	}
	row, err := s.store.Load(ctx, id, last.row.Version)
	switch {
	case err != nil:
		return nil, 0, s.fault(err)
	case row.Version == 0:
		return nil, 0, errNoCircle
	case row.Version == last.row.Version:
		return last, row.UsedAt, nil
	}
	fresh := &loaded{row: row}
	if err := json.Unmarshal(row.Data, &fresh.state); err != nil {
		return nil, 0, err
	}
	fresh.roster = fresh.state.roster()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.loaded[id] = fresh
	return fresh, row.UsedAt, nil
}

// fault makes damage final. Any other fault of the store may pass.
func (s *Service) fault(err error) error {
	if errors.Is(err, table.ErrDamaged) {
		s.log.Error("cannot read a circle", "error", err)
		return errDamaged
	}
	return err
}

// touchEvery is how often a circle that is only read is noted as in use.
const touchEvery = time.Hour

// open loads a circle for one of its members.
func (s *Service) open(ctx context.Context, caller Caller) (*loaded, *member, error) {
	c, usedAt, err := s.load(ctx, caller.Circle)
	if err != nil {
		return nil, nil, err
	}
	me, err := c.approved(table.KeyOf(caller.Key))
	if now := time.Now(); err == nil && now.Sub(time.Unix(usedAt, 0)) > touchEvery {
		// A full disk must not keep a circle from being read.
		_ = s.store.Touch(ctx, caller.Circle, now)
	}
	return c, me, err
}

// storeTime bounds a write, which is seen through whoever hangs up.
const storeTime = time.Minute

// change stores what edit makes of a circle. edit may run several times.
func (s *Service) change(ctx context.Context, id string, edit func(*state) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTime)
	defer cancel()
	defer s.changing.lock(id)()
	for {
		last, _, err := s.load(ctx, id)
		if err != nil {
			return err
		}
		next := &state{now: time.Now()}
		if err := json.Unmarshal(last.row.Data, next); err != nil {
			return err
		}
		if err := edit(next); err != nil {
			return err
		}
		row := circles.Circle{ID: id, Version: last.row.Version, UsedAt: next.now.Unix(), Erasing: next.erases, Data: encode(next)}
		if bytes.Equal(row.Data, last.row.Data) {
			return nil
		}
		if saved, err := s.store.Save(ctx, row); saved || err != nil {
			s.tellSoon()
			return err
		}
	}
}

// once reports whether a request's nonce is new, and notes it.
func (c *state) once(order, key, nonce string) bool {
	if nonce == "" {
		return true
	}
	receipt := table.KeyOf(order + " " + key + " " + nonce).Short()
	if slices.Contains(c.Receipts, receipt) {
		return false
	}
	c.Receipts = table.Latest(table.KeptNonces, c.Receipts, receipt)
	return true
}

// order is a member's change. With a nonce it counts once, and a repeat succeeds even if it has ended the member's key.
func (s *Service) order(ctx context.Context, caller Caller, name string, request table.Once, edit func(c *state, me *member) error) error {
	return s.change(ctx, caller.Circle, func(c *state) error {
		if !c.once(name, caller.Key, request.Nonce) {
			return nil
		}
		me, err := c.approved(table.KeyOf(caller.Key))
		if err != nil {
			return err
		}
		return edit(c, me)
	})
}

// ownerOrder is an order that only an owner may give.
func (s *Service) ownerOrder(ctx context.Context, caller Caller, name string, request table.Once, edit func(*state) error) error {
	return s.order(ctx, caller, name, request, func(c *state, me *member) error {
		if !me.Owner {
			return errNotOwner
		}
		return edit(c)
	})
}
