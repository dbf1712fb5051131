// Package cluster lets any node serve any table. The store decides which node owns a table, and
// this package carries each request there. It has no consensus and no list of members: a node
// learns of another only when the store names it as an owner.
package cluster

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/runner"
)

// Bus carries messages between nodes. It may lose any of them.
type Bus interface {
	Send(node string, message []byte) error
	// Listen calls receive for one message at a time, in the order that each sender sent them.
	Listen(node string, receive func(message []byte)) error
}

// Lease is a node's hold on all the tables that it has claimed from the store.
type Lease interface {
	// Node is a name that no other node has, or has had.
	Node() string
	// Renew holds the tables for a term, and says whether they had been held until now.
	Renew(ctx context.Context, term time.Duration) (unbroken bool, err error)
	Release(ctx context.Context) error
}

var (
	errLapsed = game.Refuse(runner.TryAgain, "the server cannot reach its database just now; try again")
	errCutOff = &game.Refusal{Code: runner.TryAgain, Message: "the server cannot reach this table just now; try again"}
)

// Node is a dispatch.Tables. It is safe for concurrent use.
type Node struct {
	runner *runner.Runner
	lease  Lease
	bus    Bus
	log    *slog.Logger

	// heldUntil is nil while the lease has lapsed.
	heldUntil atomic.Pointer[time.Time]
	stop      context.CancelFunc
	keepers   sync.WaitGroup

	mu sync.Mutex
	// links holds every open link by its id, and dialled this node's own by their peer.
	links, dialled map[string]*link
	// owners remembers what the store last said of tables that run elsewhere.
	owners map[string]string
}

// Start takes a lease, and serves a runner's tables to the other nodes.
func Start(ctx context.Context, tables *runner.Runner, lease Lease, bus Bus, log *slog.Logger) (*Node, error) {
	n := &Node{
		runner: tables, lease: lease, bus: bus, log: log,
		links: map[string]*link{}, dialled: map[string]*link{}, owners: map[string]string{},
	}
	if err := bus.Listen(lease.Node(), n.receive); err != nil {
		return nil, err
	}
	if err := n.renew(ctx); err != nil {
		return nil, err
	}
	// Close waits for a renewal in flight. One that was cancelled could still land after the release.
	lasting := context.WithoutCancel(ctx)
	ctx, n.stop = context.WithCancel(lasting)
	n.every(ctx, renewEvery, func() { n.keepLease(lasting) })
	n.every(ctx, beatEvery, n.beat)
	n.every(ctx, time.Minute, func() { n.forgetOwners(func(string, string) bool { return true }) })
	return n, nil
}

func (n *Node) every(ctx context.Context, period time.Duration, do func()) {
	n.keepers.Go(func() {
		for ticks := time.Tick(period); ; {
			select {
			case <-ticks:
				do()
			case <-ctx.Done():
				return
			}
		}
	})
}

// Close hands the node's tables over: whichever node is next asked for one loads it.
func (n *Node) Close() {
	n.stop()
	n.keepers.Wait()
	n.heldUntil.Store(nil)
	// In this order, so that a client that is told to come back finds the table free.
	if err := n.lease.Release(context.Background()); err != nil {
		n.log.Warn("cannot hand the tables over; they are free when the lease ends", "error", err)
	}
	n.runner.Close()
	for _, l := range n.openLinks() {
		l.hangUp()
	}
}
