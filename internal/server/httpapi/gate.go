package httpapi

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/runner"
)

// gateWait is shorter than the time that a request has to arrive in.
const gateWait = 20 * time.Second

var errBusy = game.Refuse(runner.TryAgain, "the server is busy with other records; try again")

// gate bounds the requests that hold a record in memory. The rest wait their turn.
type gate struct {
	perClient int64
	all       *semaphore.Weighted

	mu       sync.Mutex
	byClient map[string]*clientGate
}

type clientGate struct {
	*semaphore.Weighted
	users int
}

func newGate(perClient, all int64) *gate {
	return &gate{perClient: perClient, all: semaphore.NewWeighted(all), byClient: map[string]*clientGate{}}
}

// slots is what a request holds at gates.
type slots []func()

// leave must wait for the handler's end, since a client can end its request's context and still be owed a reply.
func (s *slots) leave() {
	for _, release := range *s {
		release()
	}
	*s = nil
}

// enter takes a slot at each gate in turn. What it has taken when it fails must be left too.
func (s *slots) enter(ctx context.Context, gates ...*gate) error {
	client := runner.ClientOf(ctx)
	ctx, cancel := context.WithTimeout(ctx, gateWait)
	defer cancel()
	for _, g := range gates {
		own := g.use(client, 1)
		*s = append(*s, func() { g.use(client, -1) })
		// Its own first, so that a client never has more than its share in the common queue.
		for _, free := range []*semaphore.Weighted{own.Weighted, g.all} {
			if free.Acquire(ctx, 1) != nil {
				return errBusy
			}
			*s = append(*s, func() { free.Release(1) })
		}
	}
	return nil
}

// use counts a client's requests, so that its entry lasts only while it has any.
func (g *gate) use(client string, change int) *clientGate {
	g.mu.Lock()
	defer g.mu.Unlock()
	own := g.byClient[client]
	if own == nil {
		own = &clientGate{Weighted: semaphore.NewWeighted(g.perClient)}
		g.byClient[client] = own
	}
	if own.users += change; own.users == 0 {
		delete(g.byClient, client)
	}
	return own
}
